import type { Handlers } from '@/lib/backend/access/handler';
import { Failure } from '@/lib/backend/platform/core/failure';
import { ourIds } from '@/lib/backend/records/our-company/ids';
import type { holdingCalls } from '@/lib/contract/holdings';
import { HOLDING_KINDS } from '@/lib/domain/holdings';
import { formatDay } from '@/lib/domain/time';
import { recordFor, selectHoldings } from './record';
import { exportRecord, importRecord } from './sheet';
import { changeRecord, entryOf, identityOf, saveEntries } from './write';

export const holdingHandlers: Handlers<typeof holdingCalls> = {
  'GET /workbenches/holding/list': async (_input, { db, now }) => {
    const [all, us, named] = await Promise.all([
      selectHoldings(db),
      ourIds(db, 'own'),
      db.selectFrom('ourCompanies').select('companyId').where('kind', '=', 'own').execute(),
    ]);
    const { size, standing } = recordFor(all, false);
    const rows = HOLDING_KINDS.flatMap((kind) =>
      all
        .filter((row) => row.kind === kind)
        .map((row) => ({
          ...row,
          kind,
          sample: row.sample === 1,
          expired: row.expiresOn !== null && row.expiresOn < formatDay(now),
        })),
    );
    return { size, standing, rows, ourIds: us.length > 0 ? named.map(({ companyId }) => companyId) : [] };
  },

  'POST /workbenches/holding/add': async (fields, context) => {
    await changeRecord(context, async (tx) => {
      if ((await saveEntries(tx, [entryOf(fields)])) === 0)
        throw new Failure('conflict', { key: 'holdings.errors.twice', values: { name: fields.name } }, 'name');
    });
    return null;
  },

  'POST /workbenches/holding/edit': async ({ id, ...fields }, context) => {
    await changeRecord(context, async (tx) => {
      const [rows, entry] = [await selectHoldings(tx), entryOf(fields)];
      const own = rows.find((row) => row.id === id);
      if (!own) throw new Failure('notFound', { key: 'holdings.errors.gone' });
      if (rows.some((row) => row !== own && row.sample === own.sample && identityOf(row) === identityOf(entry)))
        throw new Failure('conflict', { key: 'holdings.errors.twice', values: { name: fields.name } }, 'name');
      await tx
        .updateTable('holdings')
        .set({ ...entry, sample: own.sample })
        .where('id', '=', id)
        .execute();
    });
    return null;
  },

  'POST /workbenches/holding/delete': async ({ id }, context) => {
    await changeRecord(context, (tx) => tx.deleteFrom('holdings').where('id', '=', id).execute());
    return null;
  },

  'POST /workbenches/holding/describe': async (traits, context) => {
    await changeRecord(context, async (tx) => {
      for (const kind of ['size', 'standing'] as const) {
        const name = traits[kind];
        await tx.deleteFrom('holdings').where('id', '=', kind).execute();
        if (name) await tx.insertInto('holdings').values({ id: kind, kind, name, sample: 0 }).execute();
      }
    });
    return null;
  },

  'POST /workbenches/holding/import': (_input, context) => importRecord(context, context.file),
  'GET /workbenches/holding/export': (_input, context) => exportRecord(context),
};

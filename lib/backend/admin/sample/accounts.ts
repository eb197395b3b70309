import { sql } from 'kysely';
import { stemOf } from '@/lib/backend/records/companies/units';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { draftOf, pickedName } from '@/lib/backend/sales/customers/draft';
import { entryOf, replaceEntries } from '@/lib/backend/sales/customers/enterprises/changes';
import { holdersOf } from '@/lib/backend/sales/customers/holders';
import { writeDrafts } from '@/lib/backend/sales/customers/write';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { LEVELS } from '@/lib/domain/customers';
import { daysOfReport } from '@/lib/domain/report-periods';
import type { Instant } from '@/lib/domain/time';
import { toJson } from '@/lib/backend/platform/core/json';
import { MARK } from './mark';

const CUSTOMERS = 6;
const ENTERPRISES = 8;
const RIVALS = 2;

function busiest(db: Db, party: 'buyerId' | 'winnerId'): Promise<{ id: string; name: string }[]> {
  return db
    .selectFrom('ledger')
    .innerJoin('companies', 'companies.id', party)
    .select(['id', 'name'])
    .where('sample', '=', 1)
    .where('operatorId', 'is', null)
    .groupBy(['id', 'name'])
    .orderBy(sql`count(*) desc, id`)
    .execute();
}

/** Lists some invented companies for a user. */
export async function addSampleAccounts(tx: Db, managerId: string, now: Instant): Promise<void> {
  await lock(tx, 'customers');
  const t = translatorFor('zh-CN');
  const note = t('sample.listed');
  const buyers = await busiest(tx, 'buyerId');
  const holders = await holdersOf(
    tx,
    buyers.map(({ id }) => id),
  );
  const kept = await keptFromEarlier(tx);
  // The last is one that awarded something last week, for Monday's report to tell of.
  const { endDate } = daysOfReport({ span: 'lastWeek' }, now);
  const awarded = tx.selectFrom('ledger').select('buyerId').where('sample', '=', 1).where('day', '<=', endDate);
  const latest = await awarded
    .where('productLines', '<>', toJson<string[]>([]))
    .orderBy('day', 'desc')
    .orderBy('buyerId')
    .executeTakeFirst();
  const recent = buyers.filter(({ id }) => id === latest?.buyerId);
  const drafts = [...new Set([...buyers.slice(0, CUSTOMERS - 1), ...recent, ...buyers])]
    .filter(({ id }) => !holders.has(id) && !kept.has(MARK + id))
    .slice(0, CUSTOMERS)
    .map((buyer, at) => ({
      ...draftOf({ name: buyer.name, level: LEVELS[Math.floor(at / 2)], note, managerId }, undefined, [
        pickedName(buyer),
      ]),
      id: MARK + buyer.id,
    }));
  await writeDrafts(tx, drafts, now);

  const listed = new Set(
    (await tx.selectFrom('enterprises').select('companyId').execute()).map(({ companyId }) => companyId),
  );
  const firms = buyers
    .filter(({ id, name }) => name.endsWith('公司') && !listed.has(id) && !kept.has(MARK + id))
    .slice(0, ENTERPRISES);
  await replaceEntries(
    tx,
    firms.map(({ id, name }) => entryOf({ name, note, tags: [note, t('sample.stateOwned')] }, MARK + id)),
  );

  for (const { id, name } of (await busiest(tx, 'winnerId')).slice(0, RIVALS)) {
    await tx
      .insertInto('watches')
      .values({
        id: MARK + id,
        ownerId: managerId,
        companyId: id,
        name,
        stem: stemOf(name),
        kind: 'rival',
        group: note,
        subUnits: 1,
        alerts: 0,
        createdAt: now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function keptFromEarlier(tx: Db): Promise<Set<string>> {
  const rows = await tx
    .selectFrom('customers')
    .select('id')
    .where('id', 'like', `${MARK}%`)
    .union(tx.selectFrom('enterprises').select('id').where('id', 'like', `${MARK}%`))
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** What staff have edited is theirs, and stays. A watch cannot be turned to another company. */
export async function removeSampleAccounts(tx: Db): Promise<void> {
  await tx.deleteFrom('customers').where('id', 'like', `${MARK}%`).where('version', '=', 1).execute();
  await tx
    .deleteFrom('enterprises')
    .where('id', '=', sql<string>`${sql.lit(MARK)} || "companyId"`)
    .where('note', '=', translatorFor('zh-CN')('sample.listed'))
    .execute();
  await tx.deleteFrom('watches').where('id', 'like', `${MARK}%`).execute();
}

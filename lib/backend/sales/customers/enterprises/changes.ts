import { leadingPlace } from '@/lib/backend/reading/names/places';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { idOfName, regionIn } from '@/lib/backend/sales/customers/listed';
import { isRespelt } from '@/lib/backend/sales/customers/mended';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { EnterpriseFields } from '@/lib/contract/key-enterprises';

export type Entry = Schema['enterprises'] & { tags: string[] };

const COLUMNS = ['companyId', 'name', 'region', 'industry', 'note'] as const;

export function entryOf({ name, tags = [], industry, note, ...fields }: EnterpriseFields, id = newId()): Entry {
  const region = regionIn(fields.region) ?? (leadingPlace(name).code || null);
  return { id, companyId: idOfName(name, region), name, region, industry: industry ?? null, note: note ?? null, tags };
}

export async function requireEnterprise(db: Db, id: string): Promise<Schema['enterprises']> {
  const enterprise = await db.selectFrom('enterprises').selectAll().where('id', '=', id).executeTakeFirst();
  if (!enterprise) throw new Failure('notFound', { key: 'enterprises.notFound' });
  return enterprise;
}

export async function saveEnterprise(
  tx: Db,
  { id, ...fields }: EnterpriseFields & { id?: string },
): Promise<{ id: string }> {
  const former = id ? await requireEnterprise(tx, id) : undefined;
  const entry = entryOf(fields, id);
  const twin = tx.selectFrom('enterprises').select('name').where('companyId', '=', entry.companyId);
  const taken = await twin.where('id', '<>', entry.id).executeTakeFirst();
  if (taken) throw new Failure('conflict', { key: 'enterprises.taken', values: taken }, 'name');
  await replaceEntries(tx, [entry]);
  if (former && former.companyId !== entry.companyId && isRespelt(former.name, entry.name))
    await tx
      .insertInto('mendedEnterpriseNames')
      .values({ companyId: former.companyId, enterpriseId: entry.id })
      .onConflict((conflict) => conflict.column('companyId').doUpdateSet({ enterpriseId: entry.id }))
      .execute();
  return { id: entry.id };
}

export async function replaceEntries(tx: Db, entries: Entry[]): Promise<void> {
  for (const some of inSlices(entries)) {
    await tx
      .deleteFrom('enterpriseTags')
      .where(
        'enterpriseId',
        'in',
        some.map(({ id }) => id),
      )
      .execute();
    await tx
      .insertInto('enterprises')
      .values(some.map(({ tags, ...row }) => row))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(({ ref }) => Object.fromEntries(COLUMNS.map((name) => [name, ref(`excluded.${name}`)]))),
      )
      .execute();
  }
  const tags = entries.flatMap(({ id, tags }) => [...new Set(tags)].map((tag) => ({ enterpriseId: id, tag })));
  for (const some of inSlices(tags)) await tx.insertInto('enterpriseTags').values(some).execute();
}

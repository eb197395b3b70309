import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { bestName } from '@/lib/backend/reading/names/tidy';
import { initialsOf } from '@/lib/backend/reading/names/initials';
import { noteChanges } from '@/lib/backend/platform/store/mirror';
import { pruneCompanies } from './prune';
import { insertMany } from '@/lib/backend/platform/store/insert-many';

export type Spelling = Schema['companySpellings'];

export async function addSpellings(tx: Db, spellings: Spelling[]): Promise<void> {
  const companies = await speltAs(tx, idsOf(spellings));
  const added = spellings.filter(({ companyId, name }) => {
    const known = companies.get(companyId)?.spellings;
    return known && !known.includes(name) && known.push(name);
  });
  if (added.length === 0) return;
  await insertMany(tx, 'companySpellings', added);
  await noteChanges(
    tx,
    'companies',
    idsOf(added.filter(({ companyId, name }) => name !== companies.get(companyId)?.name)),
  );
  await rename(tx, idsOf(added), companies);
}

/** Drops the spellings of these companies that no notice uses any more, and the companies that are left with none. */
export async function dropUnusedSpellings(tx: Db, companyIds: string[]): Promise<void> {
  const uses = tx.selectFrom('noticeCompanies as uses').select('uses.noticeId');
  const dropped = await tx
    .deleteFrom('companySpellings')
    .where('companyId', 'in', companyIds)
    .where(({ not, exists, ref }) =>
      not(
        exists(
          uses
            .where('uses.companyId', '=', ref('companySpellings.companyId'))
            .where('uses.name', '=', ref('companySpellings.name')),
        ),
      ),
    )
    .returning('companyId')
    .execute();
  await noteChanges(tx, 'companies', idsOf(dropped));
  await pruneCompanies(tx, idsOf(dropped));
  await rename(tx, idsOf(dropped), await speltAs(tx, idsOf(dropped)));
}

export function idsOf(rows: { companyId: string }[]): string[] {
  return [...new Set(rows.map(({ companyId }) => companyId))];
}

type Spelt = Map<string, { name: string; spellings: string[] }>;

async function speltAs(tx: Db, ids: string[]): Promise<Spelt> {
  const companies: Spelt = new Map();
  if (ids.length === 0) return companies;
  const rows = await tx
    .selectFrom('companies')
    .leftJoin('companySpellings', 'companyId', 'id')
    .select(['id', 'companies.name', 'companySpellings.name as spelling'])
    .where('id', 'in', ids)
    .execute();
  for (const { id, name, spelling } of rows) {
    if (!companies.has(id)) companies.set(id, { name, spellings: [] });
    if (spelling !== null) companies.get(id)?.spellings.push(spelling);
  }
  return companies;
}

async function rename(tx: Db, ids: string[], companies: Spelt): Promise<void> {
  for (const id of ids) {
    const { name, spellings = [] } = companies.get(id) ?? {};
    const best = bestName(spellings);
    if (!best || best === name) continue;
    await tx
      .updateTable('companies')
      .set({ name: best, initials: initialsOf(best) })
      .where('id', '=', id)
      .execute();
    await noteChanges(tx, 'companies', [id]);
  }
}

import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { bestName } from '@/lib/backend/reading/names/tidy';
import { initialsOf } from '@/lib/backend/reading/names/initials';
import { pruneCompanies } from './prune';

export type Spelling = Schema['companySpellings'];

export async function addSpellings(tx: Db, spellings: Spelling[]): Promise<void> {
  const added = await tx
    .insertInto('companySpellings')
    .values(spellings)
    .onConflict((conflict) => conflict.doNothing())
    .returning('companyId')
    .execute();
  await rename(tx, idsOf(added));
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
  await pruneCompanies(tx, idsOf(dropped));
  await rename(tx, idsOf(dropped));
}

export function idsOf(rows: { companyId: string }[]): string[] {
  return [...new Set(rows.map(({ companyId }) => companyId))];
}

async function rename(tx: Db, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const rows = await tx
    .selectFrom('companies')
    .innerJoin('companySpellings', 'companyId', 'id')
    .select(['id', 'companies.name', 'companySpellings.name as spelling'])
    .where('id', 'in', ids)
    .execute();
  const companies = new Map<string, { name: string; spellings: string[] }>();
  for (const { id, name, spelling } of rows)
    companies.set(id, { name, spellings: [...(companies.get(id)?.spellings ?? []), spelling] });
  for (const [id, { name, spellings }] of companies) {
    const best = bestName(spellings);
    if (!best || best === name) continue;
    await tx
      .updateTable('companies')
      .set({ name: best, initials: initialsOf(best) })
      .where('id', '=', id)
      .execute();
  }
}

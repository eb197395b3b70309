import type { Db } from '@/lib/backend/platform/store/schema';
import { noteChanges } from '@/lib/backend/platform/store/mirror';

interface Ties {
  id: string;
  parentId: string | null;
  mergedIntoId: string | null;
}

const leansOn = ({ parentId, mergedIntoId }: Ties): string[] => [parentId, mergedIntoId].filter((id) => id !== null);

/** Deletes these companies, and those that they lean on, unless a notice or a remaining company still needs them. */
export async function pruneCompanies(tx: Db, ids: string[]): Promise<void> {
  const doomed = new Map<string, Ties>();
  for (let next = ids; next.length > 0;) {
    const unnamed = await withoutSpellings(tx, next);
    for (const company of unnamed) doomed.set(company.id, company);
    next = unnamed.flatMap(leansOn).filter((id) => !doomed.has(id));
  }
  const spare = (id: string): void => {
    const company = doomed.get(id);
    if (company && doomed.delete(id)) leansOn(company).forEach(spare);
  };
  if (doomed.size > 0) (await leaningOn(tx, [...doomed.keys()])).flatMap(leansOn).forEach(spare);
  if (doomed.size === 0) return;
  await tx
    .deleteFrom('companies')
    .where('id', 'in', [...doomed.keys()])
    .execute();
  await noteChanges(tx, 'companies', [...doomed.keys()]);
}

function withoutSpellings(tx: Db, ids: string[]): Promise<Ties[]> {
  return tx
    .selectFrom('companies')
    .select(['id', 'parentId', 'mergedIntoId'])
    .where('id', 'in', ids)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('companySpellings').select('companyId').whereRef('companyId', '=', 'companies.id'))),
    )
    .execute();
}

/** Other companies that are branches of these, or share a main record with them. */
function leaningOn(tx: Db, ids: string[]): Promise<Ties[]> {
  const mainIds = tx.selectFrom('companies').select('mainId').where('id', 'in', ids);
  const others = tx.selectFrom('companies').select(['id', 'parentId', 'mergedIntoId']).where('id', 'not in', ids);
  return others
    .where('parentId', 'in', ids)
    .unionAll(others.where('mainId', 'in', mainIds))
    .execute();
}

import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Draft } from './draft';

export interface Holder {
  id: string;
  name: string;
  managerId: string;
  manager: string;
}

/** For each company, the customer that has it, or a record merged with it, among its names. */
export async function holdersOf(db: Db, companyIds: string[]): Promise<Map<string, Holder>> {
  const holders = new Map<string, Holder>();
  const names = db
    .selectFrom('customerNames')
    .innerJoin('customers', 'customers.id', 'customerId')
    .innerJoin('users', 'users.id', 'managerId')
    .select(['customers.id', 'customers.name', 'managerId', 'users.name as manager']);
  for (const ids of inSlices(companyIds)) {
    const merged = names
      .innerJoin('companies as listed', 'listed.id', 'companyId')
      .innerJoin('companies as asked', 'asked.mainId', 'listed.mainId')
      .select('asked.id as companyId')
      .where('asked.id', 'in', ids);
    const own = names.select('companyId').where('companyId', 'in', ids);
    for (const { companyId, ...holder } of [...(await merged.execute()), ...(await own.execute())])
      holders.set(companyId, holder);
  }
  return holders;
}

/** One company has one manager, so that nobody takes a notice for a colleague's business. */
export function checkFree(draft: Draft, holders: Map<string, Holder>): void {
  for (const [at, { companyId, name }] of draft.names.entries()) {
    const holder = holders.get(companyId);
    if (!holder || holder.id === draft.id) continue;
    const values = { name, customer: holder.name, manager: holder.manager };
    throw new Failure('conflict', { key: 'customers.errors.taken', values }, at === 0 ? 'name' : 'aliases');
  }
}

export function companyIdsOf(drafts: Draft[]): string[] {
  return drafts.flatMap(({ names }) => names.map(({ companyId }) => companyId));
}

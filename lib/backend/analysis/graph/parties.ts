import { refOf } from '@/lib/backend/records/companies/find';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { ourIds } from '@/lib/backend/records/our-company/ids';
import type { Party } from '@/lib/contract/graph';

/** Describes these main records, by id. */
export async function partiesOf(db: Db, ids: string[]): Promise<(id: string) => Party> {
  const parties = new Map<string, Party>();
  const ours = new Set(await ourIds(db));
  for (const some of inSlices([...new Set(ids)])) {
    const rows = await db
      .selectFrom('companies')
      .leftJoin('operatorGroups', 'operatorGroups.id', 'operatorId')
      .select(['companies.id', 'companies.name', 'place', 'operatorGroups.name as operatorName'])
      .where('companies.id', 'in', some)
      .execute();
    for (const row of rows)
      parties.set(row.id, { ...refOf(row), operatorName: row.operatorName, isOurs: ours.has(row.id) });
  }
  return (id) => {
    const party = parties.get(id);
    if (!party) throw new Failure('notFound', { key: 'companies.notFound' });
    return party;
  };
}

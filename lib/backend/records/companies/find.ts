import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { CompanyRef } from '@/lib/contract/companies';
import { regionPath } from '@/lib/domain/regions';

export type Company = Schema['companies'];

/** The record that stands for a company: its own, or the one that it was merged into. */
export async function findMain(db: Db, id: string): Promise<Company> {
  const company = await db
    .selectFrom('companies')
    .selectAll()
    .where('id', '=', db.selectFrom('companies').select('mainId').where('id', '=', id))
    .executeTakeFirst();
  if (!company) throw new Failure('notFound', { key: 'companies.notFound' });
  return company;
}

export function refOf({ id, name, place }: Pick<Company, 'id' | 'name' | 'place'>): CompanyRef {
  const placeName = regionPath(place ?? '').map((region) => region.name);
  return { id, name, placeName: placeName.join('') || null };
}

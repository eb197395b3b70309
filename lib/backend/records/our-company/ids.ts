import { mainIdsOf } from '@/lib/backend/records/companies/families';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { OurCompany } from '@/lib/contract/our-company';

/** The main ids of all who are us, branches included. */
export async function ourIds(db: Db, kind?: OurCompany['kind']): Promise<string[]> {
  const rows = await db.selectFrom('ourCompanies').select(['companyId', 'kind']).execute();
  const named = rows.filter((row) => !kind || row.kind === kind).map(({ companyId }) => companyId);
  return mainIdsOf(db, named, true);
}

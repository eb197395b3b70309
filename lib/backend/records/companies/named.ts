import type { SelectQueryBuilder } from 'kysely';
import { idsOfCompanies } from './families';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { CompanyRef, CompanyRole } from '@/lib/contract/companies';
import { refOf } from './find';
import { companyIdOf } from '@/lib/backend/reading/names';
import { printedName, tidyName } from '@/lib/backend/reading/names/tidy';

const MOST_NAMESAKES = 100;

/** The company that a notice of this region means by a name, or failing that, all that go by the name. */
export async function companiesNamed(db: Db, name: string, region: string | null): Promise<CompanyRef[]> {
  const mainIds = db.selectFrom('companies as named').select('named.mainId');
  const find = async (ids: typeof mainIds): Promise<CompanyRef[]> => {
    const companies = db.selectFrom('companies').select(['id', 'name', 'place']).where('id', 'in', ids);
    return (await companies.orderBy('place').orderBy('id').limit(MOST_NAMESAKES).execute()).map(refOf);
  };
  const meant = await find(mainIds.where('named.id', '=', companyIdOf(name, region)));
  return meant.length > 0 ? meant : find(mainIds.where('named.name', '=', printedName(tidyName(name))));
}

/** The keys of the notices that name a company, one that was merged with it, or if asked for, one of its branches. */
export function noticesNaming(
  db: Db,
  companyId: string,
  role?: CompanyRole,
  branches?: boolean,
): SelectQueryBuilder<Schema, 'noticeCompanies', { sortKey: number }> {
  const mentions = db
    .selectFrom('noticeCompanies')
    .select('sortKey')
    .where('companyId', 'in', idsOfCompanies([companyId], branches));
  return role ? mentions.where('role', '=', role) : mentions;
}

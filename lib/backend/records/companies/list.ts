import { foldedCount } from '@/lib/backend/records/notices/fold';
import { contains } from '@/lib/backend/platform/store/dialect';
import { paginate } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { CompanyQuery, CompanyRow } from '@/lib/contract/companies';
import type { Page } from '@/lib/contract/paging';
import { refOf, type Company } from './find';
import { printedName, tidyName } from '@/lib/backend/reading/names/tidy';

export async function pageOfCompanies(db: Db, input: CompanyQuery): Promise<Page<CompanyRow>> {
  const { keyword, operatorId, mergedOnly } = input;
  const mainIds = db.selectFrom('companies as named').select('named.mainId');
  let query = db.selectFrom('companies').selectAll().whereRef('id', '=', 'mainId').orderBy('name').orderBy('id');
  if (keyword) {
    const byName = mainIds.where(contains(db, 'named.name', printedName(tidyName(keyword))));
    const bySpelling = mainIds
      .innerJoin('companySpellings as spellings', 'spellings.companyId', 'named.id')
      .where(contains(db, 'spellings.name', keyword));
    query = query.where('id', 'in', byName.union(bySpelling));
  }
  if (operatorId) query = query.where('operatorId', '=', operatorId);
  if (mergedOnly) query = query.where('id', 'in', mainIds.where('named.mergedIntoId', 'is not', null));
  const page = await paginate(db, query, input);
  return { ...page, rows: await describeCompanies(db, page.rows) };
}

/** Adds to main records what they and the companies merged into them have. */
export async function describeCompanies(db: Db, companies: Company[]): Promise<CompanyRow[]> {
  if (companies.length === 0) return [];
  const ids = companies.map(({ id }) => id);
  const family = db.selectFrom('companies').where('companies.mainId', 'in', ids);
  const [spellings, counts, parents, groups] = await Promise.all([
    family
      .innerJoin('companySpellings', 'companyId', 'id')
      .select(['mainId', 'companySpellings.name'])
      .distinct()
      .orderBy('companySpellings.name')
      .execute(),
    family
      .innerJoin('noticeCompanies', 'companyId', 'companies.id')
      .innerJoin('notices', 'notices.id', 'noticeId')
      .select(['mainId', foldedCount.as('notices')])
      .groupBy('mainId')
      .execute(),
    family
      .innerJoin('companies as named', 'named.id', 'companies.parentId')
      .innerJoin('companies as parent', 'parent.id', 'named.mainId')
      .select(['companies.id as branchId', 'parent.id', 'parent.name', 'parent.place'])
      .whereRef('parent.id', '<>', 'companies.id')
      .execute(),
    db.selectFrom('operatorGroups').select(['id', 'name']).execute(),
  ]);
  return companies.map((company) => {
    const parent = parents.find(({ branchId }) => branchId === company.id);
    const own = spellings.filter(({ mainId, name }) => mainId === company.id && name !== company.name);
    return {
      ...refOf(company),
      parent: parent ? refOf(parent) : null,
      operatorName: groups.find(({ id }) => id === company.operatorId)?.name ?? null,
      spellings: own.map(({ name }) => name),
      notices: counts.find(({ mainId }) => mainId === company.id)?.notices ?? 0,
    };
  });
}

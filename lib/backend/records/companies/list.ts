import { foldedCount } from '@/lib/backend/records/notices/fold';
import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import { cappedTotal, countedPage, paginate, windowOf } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { CompanyQuery, CompanyRow } from '@/lib/contract/companies';
import type { Page } from '@/lib/contract/paging';
import { directoryOf } from './directory';
import { refOf, type Company } from './find';
import { companiesMatching } from './matching';

export async function pageOfCompanies(db: Db, input: CompanyQuery): Promise<Page<CompanyRow>> {
  const { keyword, operatorId, mergedOnly } = input;
  if (!keyword && !operatorId && !mergedOnly) {
    const all = db.selectFrom('companies').selectAll().whereRef('id', '=', 'mainId').orderBy('name').orderBy('id');
    const page = await paginate(db, all, input);
    return { ...page, rows: await describeCompanies(db, page.rows) };
  }
  const directory = await directoryOf(db);
  const { ids, names, families } = directory;
  const wanted = companiesMatching(directory, keyword ?? '').filter(
    (main) =>
      (!operatorId || families.operatorIds.at(families.operators[main] ?? 0) === operatorId) &&
      (!mergedOnly || families.merged.has(main)),
  );
  const { limit: pageSize, offset } = windowOf(input);
  const byName = (a: number, b: number): number => names.compare(a, b) || ids.compare(a, b);
  const shown = pageInOrder(wanted, byName, offset, pageSize).map((main) => ids.at(main));
  const companies = await db
    .selectFrom('companies')
    .selectAll()
    .where('id', 'in', ['', ...shown])
    .execute();
  companies.sort((a, b) => shown.indexOf(a.id) - shown.indexOf(b.id));
  return countedPage(input, cappedTotal([{ total: wanted.length }]), await describeCompanies(db, companies));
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
      .innerJoin('notices', 'notices.sortKey', 'noticeCompanies.sortKey')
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

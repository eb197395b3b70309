import { Failure } from '@/lib/backend/platform/core/failure';
import { foldedCount } from '@/lib/backend/records/notices/fold';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { CompanyDetail } from '@/lib/contract/companies';
import { findMain, refOf } from './find';
import { describeCompanies } from './list';

const MOST_BRANCHES = 200;

export async function companyDetail(db: Db, anyId: string): Promise<CompanyDetail> {
  const company = await findMain(db, anyId);
  const family = db.selectFrom('companies').where('companies.mainId', '=', company.id);
  const [[row], roles, decisions, joined, branches] = await Promise.all([
    describeCompanies(db, [company]),
    family
      .innerJoin('noticeCompanies', 'companyId', 'companies.id')
      .innerJoin('notices', 'notices.sortKey', 'noticeCompanies.sortKey')
      .select(['role', foldedCount.as('notices')])
      .groupBy('role')
      .orderBy(foldedCount, 'desc')
      .execute(),
    family
      .innerJoin('companyDecisions as decisions', 'companyId', 'companies.id')
      .leftJoin('users', 'users.id', 'decisions.userId')
      .select(['companies.id', 'companies.name', 'place', 'decisions.kind', 'other', 'decisions.createdAt'])
      .select('users.name as userName')
      .orderBy('decisions.createdAt', 'desc')
      .execute(),
    family.select(['id', 'name', 'place']).where('mergedIntoId', 'is not', null).orderBy('place').execute(),
    db
      .selectFrom('companies')
      .select(['id', 'name', 'place'])
      .where('parentId', 'in', family.select('id'))
      .whereRef('id', '=', 'mainId')
      .where('id', '<>', company.id)
      .orderBy('name')
      .limit(MOST_BRANCHES)
      .execute(),
  ]);
  if (!row) throw new Failure('notFound', { key: 'companies.notFound' });
  const merges = decisions.filter(({ kind, other }) => kind === 'merge' && other);
  return {
    ...row,
    roles,
    parentDecided: decisions.find(({ id, kind }) => id === company.id && kind === 'parent') ?? null,
    merged: merges.map((merge) => ({ ...merge, ...refOf(merge) })),
    namesakes: joined.filter(({ id }) => !merges.some((merge) => merge.id === id)).map(refOf),
    branches: branches.map(refOf),
  };
}

import type { Handlers } from '@/lib/backend/access/handler';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { companyCalls } from '@/lib/contract/companies';
import { mergeCompanies, resetParent, setParent, unmergeCompany } from './decisions';
import { companyDetail } from './detail';
import { pageOfCompanies } from './list';
import { companiesNamed } from './named';
import { editGroup, pageOfGroups } from './operators/groups';

async function write(db: Db, work: (tx: Db) => Promise<void>): Promise<null> {
  await db.transaction().execute(work);
  return null;
}

export const companyHandlers: Handlers<typeof companyCalls> = {
  'GET /workbenches/companyRecord/page': (input, { db }) => pageOfCompanies(db, input),

  'GET /workbenches/companyRecord/detail/{id}': ({ id }, { db }) => companyDetail(db, id),

  'GET /workbenches/companyRecord/named': ({ name, region = null }, { db }) => companiesNamed(db, name, region),

  'POST /workbenches/companyRecord/merge': ({ id, intoId }, { db, actor, now, registry }) =>
    write(db, (tx) => mergeCompanies(tx, id, intoId, { userId: actor.userId, now, registry })),

  'POST /workbenches/companyRecord/unmerge': ({ id }, { db, actor, now, registry }) =>
    write(db, (tx) => unmergeCompany(tx, id, { userId: actor.userId, now, registry })),

  'POST /workbenches/companyRecord/setParent': ({ id, parentId }, { db, actor, now, registry }) =>
    write(db, (tx) => setParent(tx, id, parentId, { userId: actor.userId, now, registry })),

  'POST /workbenches/companyRecord/resetParent': ({ id }, { db }) => write(db, (tx) => resetParent(tx, id)),

  'GET /workbenches/operatorGroup/page': (input, { db }) => pageOfGroups(db, input),

  'POST /workbenches/operatorGroup/edit': (input, { db, now }) => write(db, (tx) => editGroup(tx, input, now)),
};

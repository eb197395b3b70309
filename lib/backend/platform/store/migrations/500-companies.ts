import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('operatorGroups')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', unique)
    .addColumn('words', 'text', required)
    .addColumn('excludes', 'text', required)
    .addColumn('position', 'integer', required)
    .execute();
  await db.schema
    .createTable('companies')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('place', 'text')
    .addColumn('mergedIntoId', 'text')
    .addColumn('mainId', 'text', required)
    .addColumn('parentId', 'text')
    .addColumn('operatorId', 'text', mayName('operatorGroups.id'))
    .execute();
  for (const column of ['name', 'mainId', 'parentId', 'operatorId']) await addIndex(db, 'companies', column);
  await db.schema
    .createTable('companySpellings')
    .addColumn('companyId', 'text', partOf('companies.id'))
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('companySpellings_key', ['companyId', 'name'])
    .execute();
  await addIndex(db, 'companySpellings', 'name');
  await db.schema
    .createTable('noticeCompanies')
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('role', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('companyId', 'text', partOf('companies.id'))
    .addPrimaryKeyConstraint('noticeCompanies_key', ['noticeId', 'role', 'companyId'])
    .execute();
  await addIndex(db, 'noticeCompanies', 'companyId', 'name');
  await db.schema
    .createTable('companyDecisions')
    .addColumn('companyId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('other', 'text')
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('companyDecisions_key', ['companyId', 'kind'])
    .execute();
}

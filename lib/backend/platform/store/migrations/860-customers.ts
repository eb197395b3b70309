import { sql } from 'kysely';
import { columnTypes, isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  if (isPostgres(db)) await sql`create index companies_name_bytes on companies (name collate "C")`.execute(db);
  await addCustomers(db);
  await addEnterprises(db);
  await addWatches(db);
}

async function addCustomers(db: Db): Promise<void> {
  await db.schema
    .createTable('customers')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('region', 'text')
    .addColumn('industry', 'text')
    .addColumn('level', 'text')
    .addColumn('note', 'text')
    .addColumn('managerId', 'text', partOf('users.id'))
    .addColumn('subUnits', 'integer', required)
    .addColumn('compared', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('updatedAt', 'bigint', required)
    .execute();
  await addIndex(db, 'customers', 'managerId');
  await db.schema
    .createTable('customerNames')
    .addColumn('companyId', 'text', key)
    .addColumn('customerId', 'text', partOf('customers.id'))
    .addColumn('position', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('stem', 'text')
    .addColumn('picked', 'integer', required)
    .execute();
  await addIndex(db, 'customerNames', 'customerId');
  await db.schema
    .createTable('customerMatches')
    .addColumn('id', 'text', key)
    .addColumn('customerId', 'text', partOf('customers.id'))
    .addColumn('companyId', 'text', required)
    .addColumn('answered', 'integer', required)
    .execute();
  await addIndex(db, 'customerMatches', 'customerId');
  await db.schema
    .createTable('awardAnswers')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('noticeId', 'text', required)
    .addColumn('lot', 'text')
    .addColumn('winnerId', 'text')
    .addColumn('outcome', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('note', 'text')
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'awardAnswers', 'noticeId');
}

async function addEnterprises(db: Db): Promise<void> {
  await db.schema
    .createTable('enterprises')
    .addColumn('id', 'text', key)
    .addColumn('companyId', 'text', unique)
    .addColumn('name', 'text', required)
    .addColumn('region', 'text')
    .addColumn('industry', 'text')
    .addColumn('note', 'text')
    .execute();
  await db.schema
    .createTable('enterpriseTags')
    .addColumn('enterpriseId', 'text', partOf('enterprises.id'))
    .addColumn('tag', 'text', required)
    .addPrimaryKeyConstraint('enterpriseTags_key', ['enterpriseId', 'tag'])
    .execute();
}

async function addWatches(db: Db): Promise<void> {
  await db.schema
    .createTable('watches')
    .addColumn('id', 'text', key)
    .addColumn('ownerId', 'text', partOf('users.id'))
    .addColumn('companyId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('stem', 'text')
    .addColumn('kind', 'text', required)
    .addColumn('group', 'text')
    .addColumn('subUnits', 'integer', required)
    .addColumn('alerts', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .addUniqueConstraint('watches_once', ['ownerId', 'companyId', 'kind'])
    .execute();
  await db.schema
    .createTable('companyNews')
    .addColumn('noticeId', 'text', required)
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('companyNews_key', ['noticeId', 'userId'])
    .execute();
  await addIndex(db, 'companyNews', 'createdAt');
}

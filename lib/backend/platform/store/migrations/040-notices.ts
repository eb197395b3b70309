import { sql } from 'kysely';
import { columnTypes, isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  const { bytes, integerKey, serialKey } = columnTypes(db);
  await db.schema
    .createTable('notices')
    .addColumn('sortKey', integerKey, key)
    .addColumn('id', 'text', unique)
    .addColumn('versionHash', 'text', required)
    .addColumn('projectId', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('publishedAt', 'text', required)
    .addColumn('source', 'text')
    .addColumn('url', 'text')
    .addColumn('type', 'integer')
    .addColumn('region', 'text')
    .addColumn('industry', 'text')
    .addColumn('smallFirmsOnly', 'integer', required)
    .addColumn('projectNo', 'text')
    .addColumn('buyer', 'text')
    .addColumn('agency', 'text')
    .addColumn('winners', 'text', required)
    .addColumn('budget', 'bigint')
    .addColumn('awardAmount', 'bigint')
    .addColumn('amount', 'bigint')
    .addColumn('bidDeadline', 'text')
    .addColumn('documentDeadline', 'text')
    .addColumn('sample', 'integer', required)
    .addColumn('storedAt', 'bigint', required)
    .execute();
  for (const column of ['projectId', 'amount', 'bidDeadline', 'documentDeadline'])
    await addIndex(db, 'notices', column);
  await db.schema
    .createTable('noticeVersions')
    .addColumn('id', serialKey, key)
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('hash', 'text', required)
    .addColumn('partial', 'integer', required)
    .addColumn('storedAt', 'bigint', required)
    .addColumn('row', bytes, required)
    .addColumn('page', bytes)
    .addUniqueConstraint('noticeVersions_content', ['noticeId', 'hash'])
    .execute();
  await db.schema
    .createTable('readings')
    .addColumn('noticeId', 'text', (column) => partOf('notices.id')(column).primaryKey())
    .addColumn('readerVersion', 'integer', required)
    .addColumn('facts', 'text', required)
    .addColumn('evidence', 'text', required)
    .addColumn('conflicts', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('attachmentText', 'text', required)
    .execute();
  await db.schema
    .createTable('batches')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('ownerId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'batches', 'kind', 'createdAt');
  await db.schema
    .createTable('batchNotices')
    .addColumn('batchId', 'text', partOf('batches.id'))
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('hash', 'text', required)
    .addPrimaryKeyConstraint('batchNotices_key', ['batchId', 'noticeId', 'hash'])
    .execute();
  await addIndex(db, 'batchNotices', 'noticeId');
  await createSearchIndex(db);
}

async function createSearchIndex(db: Db): Promise<void> {
  const fields = ['title', 'buyer', 'winners', 'body'];
  const statements = isPostgres(db)
    ? [
        `create table "noticeSearch" (rowid bigint primary key, ${fields.map((field) => `${field} text not null`)},
           "titlePairs" integer[] not null, pairs integer[] not null)`,
        'create index "noticeSearchTitlePairs" on "noticeSearch" using gin ("titlePairs")',
        'create index "noticeSearchPairs" on "noticeSearch" using gin (pairs)',
      ]
    : [`create virtual table "noticeSearch" using fts5(${fields}, content='', contentless_delete=1, tokenize='ascii')`];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

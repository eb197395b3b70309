import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  const { bytes, serialKey } = columnTypes(db);
  await db.schema
    .createTable('corrections')
    .addColumn('id', serialKey, key)
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('fact', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('previous', 'text', required)
    .addColumn('note', 'text')
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .addColumn('undoneBy', 'text', mayName('users.id'))
    .addColumn('undoneAt', 'bigint')
    .execute();
  await addIndex(db, 'corrections', 'noticeId');
  await db.schema
    .createTable('attachments')
    .addColumn('id', 'text', (column) => partOf('files.id')(column).primaryKey())
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('position', 'integer', required)
    .addColumn('url', 'text')
    .addColumn('state', 'text', required)
    .addColumn('problems', 'text', required)
    .addColumn('contents', bytes)
    .execute();
  await addIndex(db, 'attachments', 'noticeId');
  await db.schema
    .createTable('productLines')
    .addColumn('keyCode', 'integer', key)
    .addColumn('name', 'text', required)
    .addColumn('words', 'text', required)
    .addColumn('excludes', 'text', required)
    .addColumn('deletedAt', 'bigint')
    .execute();
  await db.schema
    .createTable('noticeProductLines')
    .addColumn('keyCode', 'integer', partOf('productLines.keyCode'))
    .addColumn('sortKey', 'bigint', (column) => partOf('notices.sortKey')(column).onUpdate('cascade'))
    .addPrimaryKeyConstraint('noticeProductLines_key', ['keyCode', 'sortKey'])
    .execute();
  await addIndex(db, 'noticeProductLines', 'sortKey');
  await db.schema
    .createTable('sweeps')
    .addColumn('kind', 'text', key)
    .addColumn('runId', 'text', required)
    .addColumn('cursor', 'text')
    .addColumn('done', 'integer', required)
    .addColumn('total', 'integer', required)
    .addColumn('startedAt', 'bigint', required)
    .addColumn('finishedAt', 'bigint')
    .addColumn('failure', 'text')
    .execute();
}

import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('sources')
    .addColumn('id', 'text', key)
    .addColumn('portal', 'text', required)
    .addColumn('name', 'text')
    .addColumn('settings', 'text', required)
    .addColumn('enabledAt', 'bigint')
    .addColumn('intervalMinutes', 'integer', required)
    .addColumn('ourRegionsOnly', 'integer', required)
    .addColumn('withAttachments', 'integer', required)
    .addColumn('nextRunAt', 'bigint', required)
    .addColumn('restUntil', 'bigint', required)
    .addColumn('lastSuccessAt', 'bigint')
    .addColumn('failedRuns', 'integer', required)
    .addColumn('failedDetails', 'integer', required)
    .addColumn('problem', 'text')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('sourceRuns')
    .addColumn('id', 'text', (column) => partOf('batches.id')(column).primaryKey())
    .addColumn('sourceId', 'text', partOf('sources.id'))
    .addColumn('kind', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('plan', 'text', required)
    .addColumn('cursor', 'text', required)
    .addColumn('dueAt', 'bigint', required)
    .addColumn('pages', 'integer', required)
    .addColumn('listed', 'integer', required)
    .addColumn('added', 'integer', required)
    .addColumn('notes', 'text', required)
    .addColumn('startedAt', 'bigint', required)
    .addColumn('finishedAt', 'bigint')
    .execute();
  await addIndex(db, 'sourceRuns', 'sourceId', 'startedAt');
  await addIndex(db, 'sourceRuns', 'status', 'sourceId');
  await db.schema
    .createTable('sourceMarks')
    .addColumn('sourceId', 'text', partOf('sources.id'))
    .addColumn('walk', 'text', required)
    .addColumn('newest', 'bigint', required)
    .addColumn('sweptAt', 'bigint', required)
    .addPrimaryKeyConstraint('sourceMarks_key', ['sourceId', 'walk'])
    .execute();
  await db.schema
    .createTable('sourceNotices')
    .addColumn('sourceId', 'text', partOf('sources.id'))
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('titleHash', 'text', required)
    .addColumn('publishedAt', 'text', required)
    .addColumn('seenAt', 'bigint', required)
    .addColumn('delayMs', 'bigint')
    .addPrimaryKeyConstraint('sourceNotices_key', ['noticeId', 'sourceId'])
    .execute();
  await addIndex(db, 'sourceNotices', 'sourceId', 'publishedAt');
  await db.schema
    .createTable('sourceBacklog')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('sourceId', 'text', partOf('sources.id'))
    .addColumn('runId', 'text', partOf('sourceRuns.id'))
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('kind', 'text', required)
    .addColumn('wanted', 'text', required)
    .addColumn('rank', 'integer', required)
    .addColumn('tries', 'integer', required)
    .addColumn('dueAt', 'bigint')
    .addColumn('error', 'text')
    .execute();
  await addIndex(db, 'sourceBacklog', 'sourceId', 'rank', 'id');
  for (const column of ['runId', 'noticeId']) await addIndex(db, 'sourceBacklog', column);
  await db.schema
    .createTable('sourceDrafts')
    .addColumn('id', 'text', key)
    .addColumn('sourceId', 'text', mayName('sources.id'))
    .addColumn('name', 'text', required)
    .addColumn('rules', 'text', required)
    .addColumn('preview', 'text')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('hosts')
    .addColumn('host', 'text', key)
    .addColumn('nextTurnAt', 'bigint', required)
    .addColumn('requests', 'bigint', required)
    .execute();
  await db.schema
    .createTable('robotRules')
    .addColumn('origin', 'text', key)
    .addColumn('rules', 'text', required)
    .addColumn('fetchedAt', 'bigint', required)
    .execute();
}

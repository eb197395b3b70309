import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema.alterTable('notices').addColumn('originalId', 'text').execute();
  await db.schema
    .createTable('projects')
    .addColumn('id', 'text', key)
    .addColumn('state', 'text')
    .addColumn('bidDeadline', 'text')
    .addColumn('round', 'integer', required)
    .addColumn('retenderOfId', 'text')
    .addColumn('planId', 'text')
    .addColumn('signature', 'text', required)
    .execute();
  for (const column of ['retenderOfId', 'planId']) await addIndex(db, 'projects', column);
  await db.schema
    .createTable('linkClues')
    .addColumn('noticeId', 'text', (column) => partOf('notices.id')(column).primaryKey())
    .addColumn('clues', 'text', required)
    .execute();
  await db.schema
    .createTable('linkKeys')
    .addColumn('key', 'bigint', required)
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addPrimaryKeyConstraint('linkKeys_key', ['key', 'noticeId'])
    .execute();
  await addIndex(db, 'linkKeys', 'noticeId');
  await db.schema
    .createTable('linkPins')
    .addColumn('noticeId', 'text', (column) => partOf('notices.id')(column).primaryKey())
    .addColumn('pin', 'text', required)
    .addColumn('decisionId', 'text', required)
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .execute();
  for (const column of ['pin', 'decisionId']) await addIndex(db, 'linkPins', column);
  await db.schema
    .createTable('projectAliases')
    .addColumn('id', 'text', key)
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .execute();
  await addIndex(db, 'projectAliases', 'noticeId');
}

import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('inboxItems')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('kind', 'text', required)
    .addColumn('tab', 'text', required)
    .addColumn('subject', 'text')
    .addColumn('title', 'text', required)
    .addColumn('body', 'text')
    .addColumn('link', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addColumn('readAt', 'bigint')
    .addUniqueConstraint('inboxItems_subject', ['kind', 'subject', 'userId'])
    .execute();
  await addIndex(db, 'inboxItems', 'userId', 'tab', 'readAt');
  await db.schema
    .createTable('inboxPreferences')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('kind', 'text', required)
    .addColumn('channel', 'text', required)
    .addColumn('enabled', 'integer', required)
    .addPrimaryKeyConstraint('inboxPreferences_key', ['userId', 'kind', 'channel'])
    .execute();
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('announcements')
    .addColumn('id', 'text', key)
    .addColumn('title', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('content', 'text', required)
    .addColumn('audience', 'text', required)
    .addColumn('status', 'integer', required)
    .addColumn('authorId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .addColumn('publishedAt', 'bigint')
    .execute();
  await db.schema
    .createTable('announcementRecipients')
    .addColumn('announcementId', 'text', partOf('announcements.id'))
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('readAt', 'bigint')
    .addPrimaryKeyConstraint('announcementRecipients_key', ['announcementId', 'userId'])
    .execute();
  await addIndex(db, 'announcementRecipients', 'userId');
}

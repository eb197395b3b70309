import type { Db } from '@/lib/backend/platform/store/schema';
import { columnTypes } from '@/lib/backend/platform/store/dialect';
import { addIndex, key, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('subscriptions')
    .addColumn('id', 'text', key)
    .addColumn('ownerId', 'text', partOf('users.id'))
    .addColumn('name', 'text', required)
    .addColumn('filter', 'text', required)
    .addColumn('mode', 'text', required)
    .addColumn('channels', 'text', required)
    .addColumn('enabled', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'subscriptions', 'ownerId');
  await db.schema
    .createTable('subscriptionArrivals')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('noticeId', 'text', required)
    .addColumn('knownAs', 'text', required)
    .execute();
  await db.schema
    .createTable('subscriptionHits')
    .addColumn('subscriptionId', 'text', partOf('subscriptions.id'))
    .addColumn('noticeId', 'text', required)
    .addColumn('foundAt', 'bigint', required)
    .addColumn('told', 'integer', required)
    .addPrimaryKeyConstraint('subscriptionHits_key', ['noticeId', 'subscriptionId'])
    .execute();
  await addIndex(db, 'subscriptionHits', 'subscriptionId', 'told');
  await db.schema
    .createTable('digests')
    .addColumn('id', 'text', key)
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('sections', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'digests', 'userId', 'createdAt');
}

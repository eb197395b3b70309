import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('attempts')
    .addColumn('subject', 'text', required)
    .addColumn('madeAt', 'bigint', required)
    .addColumn('waitUntil', 'bigint', required)
    .execute();
  await addIndex(db, 'attempts', 'subject', 'madeAt');
  await db.schema
    .createTable('knownBrowsers')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('browserHash', 'text', required)
    .addColumn('seenAt', 'bigint', required)
    .addPrimaryKeyConstraint('knownBrowsers_key', ['userId', 'browserHash'])
    .execute();
  await db.schema
    .createTable('registrations')
    .addColumn('id', 'text', key)
    .addColumn('phone', 'text', unique)
    .addColumn('name', 'text', required)
    .addColumn('note', 'text')
    .addColumn('passwordHash', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('refusedAt', 'bigint')
    .execute();
  await db.schema
    .createTable('wechatScans')
    .addColumn('id', 'text', key)
    .addColumn('identity', 'text')
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('wechatBindings')
    .addColumn('userId', 'text', (column) => partOf('users.id')(column).primaryKey())
    .addColumn('openId', 'text', unique)
    .addColumn('nickname', 'text')
    .addColumn('boundAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('recentViews')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('noticeId', 'text', required)
    .addColumn('viewedAt', 'bigint', required)
    .addPrimaryKeyConstraint('recentViews_key', ['userId', 'noticeId'])
    .execute();
}

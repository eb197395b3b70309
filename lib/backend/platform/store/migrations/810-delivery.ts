import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('channels')
    .addColumn('id', 'text', key)
    .addColumn('ownerId', 'text', partOf('users.id'))
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('sealed', 'text')
    .addColumn('prefix', 'text')
    .addColumn('problem', 'text')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'channels', 'ownerId');
  await db.schema
    .createTable('deliverySchedules')
    .addColumn('userId', 'text', (column) => partOf('users.id')(column).primaryKey())
    .addColumn('digestAt', 'text', required)
    .addColumn('quietFrom', 'text')
    .addColumn('quietTo', 'text')
    .execute();
  await db.schema
    .createTable('deliveries')
    .addColumn('id', 'text', key)
    .addColumn('channelId', 'text', partOf('channels.id'))
    .addColumn('letter', 'text', required)
    .addColumn('joinKey', 'text')
    .addColumn('message', 'text')
    .addColumn('itemsSent', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('problem', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addColumn('sentAt', 'bigint')
    .execute();
  await addIndex(db, 'deliveries', 'channelId', 'joinKey');
  await db.schema
    .createTable('deliveryTurns')
    .addColumn('target', 'text', key)
    .addColumn('nextAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('feeds')
    .addColumn('ownerId', 'text', partOf('users.id'))
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('tokenHash', 'text', unique)
    .addColumn('sealed', 'text', required)
    .addPrimaryKeyConstraint('feeds_key', ['ownerId', 'kind', 'subject'])
    .execute();
}

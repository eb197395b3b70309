import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, mayName } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema.alterTable('pursuits').addColumn('unfollowedAt', 'bigint').execute();
  await db.schema.alterTable('pursuits').addColumn('joinedToId', 'text', mayName('pursuits.id')).execute();
  await db.schema.alterTable('pursuits').addColumn('nextStepFromId', 'text').execute();
  await addIndex(db, 'pursuits', 'joinedToId');
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { key } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema.createTable('labelMeanings').addColumn('label', 'text', key).addColumn('meaning', 'text').execute();
}

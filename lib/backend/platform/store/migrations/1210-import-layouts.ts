import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema.alterTable('imports').addColumn('layout', 'text').execute();
  await addIndex(db, 'imports', 'layout', 'changedAt');
  await db.schema.alterTable('coverageChecks').addColumn('otherHeaders', 'text').execute();
  await db.schema.alterTable('coverageGaps').addColumn('otherCells', 'text').execute();
}

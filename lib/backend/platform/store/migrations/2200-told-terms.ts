import type { Db } from '@/lib/backend/platform/store/schema';

export async function up(db: Db): Promise<void> {
  for (const column of ['toldBondDeadline', 'toldSiteVisit', 'toldQuestionDeadline'])
    await db.schema.alterTable('pursuits').addColumn(column, 'text').execute();
}

import type { Db } from '@/lib/backend/platform/store/schema';

export async function up(db: Db): Promise<void> {
  for (const table of ['projects', 'projectLots']) {
    for (const column of ['bondDeadline', 'siteVisit', 'questionDeadline'])
      await db.schema.alterTable(table).addColumn(column, 'text').execute();
  }
}

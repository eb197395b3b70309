import type { Db } from '@/lib/backend/platform/store/schema';

export async function up(db: Db): Promise<void> {
  await db.schema.alterTable('imports').addColumn('scans', 'text').execute();
  await db.schema.alterTable('attachments').addColumn('scans', 'text').execute();
  await db.schema
    .alterTable('attachments')
    .addColumn('readerVersion', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
}

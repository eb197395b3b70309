import type { Db } from '@/lib/backend/platform/store/schema';
import { mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  for (const [name, usual] of [
    ['position', 0],
    ['sureness', 80],
  ] as const) {
    await db.schema
      .alterTable('noticeProductLines')
      .addColumn(name, 'integer', (column) => column.notNull().defaultTo(usual))
      .execute();
  }
  await db.schema
    .createTable('worksWithIct')
    .addColumn('sortKey', 'bigint', (column) => partOf('notices.sortKey')(column).onUpdate('cascade'))
    .addColumn('keyCode', 'integer', partOf('productLines.keyCode'))
    .addPrimaryKeyConstraint('worksWithIct_key', ['sortKey', 'keyCode'])
    .execute();
  await db.schema
    .createTable('lineCorrections')
    .addColumn('noticeId', 'text', (column) => partOf('notices.id')(column).primaryKey())
    .addColumn('keyCodes', 'text', required)
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await db.schema.alterTable('pursuits').addColumn('answerBy', 'text').execute();
  await db.schema
    .createTable('departmentFitProfiles')
    .addColumn('organisationId', 'text', (column) => partOf('organisations.id')(column).primaryKey())
    .addColumn('profile', 'text', required)
    .execute();
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { key, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('positions')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', unique)
    .addColumn('code', 'text', (column) => column.unique())
    .addColumn('sort', 'integer', required)
    .addColumn('remark', 'text')
    .execute();
  for (const [table, one, other] of [
    ['userPositions', 'user', 'position'],
    ['userScopes', 'user', 'organisation'],
    ['roleScopes', 'role', 'organisation'],
  ] as const) {
    await db.schema
      .createTable(table)
      .addColumn(`${one}Id`, 'text', partOf(`${one}s.id`))
      .addColumn(`${other}Id`, 'text', partOf(`${other}s.id`))
      .addPrimaryKeyConstraint(`${table}_key`, [`${one}Id`, `${other}Id`])
      .execute();
  }
}

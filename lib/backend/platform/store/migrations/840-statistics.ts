import { pinyin } from 'pinyin-pro';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex } from './columns';

// A copy on purpose: what a released migration does must not follow later changes to the product.
function initialsOf(name: string): string {
  const letters = pinyin(name.normalize('NFKC'), { pattern: 'first', toneType: 'none', separator: '' });
  return letters.toLowerCase().replace(/[^a-z0-9]/g, '');
}

export async function up(db: Db): Promise<void> {
  await db.schema.alterTable('ledger').addColumn('method', 'text').execute();
  await db.schema.alterTable('ledger').addColumn('budget', 'bigint').execute();
  await addIndex(db, 'ledger', 'agencyId', 'day');
  await db.schema
    .alterTable('companies')
    .addColumn('initials', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  for (const { id, name } of await db.selectFrom('companies').select(['id', 'name']).execute()) {
    await db
      .updateTable('companies')
      .set({ initials: initialsOf(name) })
      .where('id', '=', id)
      .execute();
  }
}

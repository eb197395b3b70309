import type { CreateTableBuilder } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { key, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  const items = (name: string): CreateTableBuilder<string, string> =>
    db.schema
      .createTable(name)
      .addColumn('id', 'text', key)
      .addColumn('sort', 'integer', required)
      .addColumn('remark', 'text')
      .addColumn('status', 'integer', required);
  await items('dictionaries').addColumn('code', 'text', unique).addColumn('name', 'text', unique).execute();
  await items('dictionaryEntries')
    .addColumn('typeId', 'text', partOf('dictionaries.id'))
    .addColumn('code', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('valueEn', 'text')
    .addUniqueConstraint('dictionaryEntries_code', ['typeId', 'code'])
    .execute();
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('imports')
    .addColumn('id', 'text', (column) => partOf('batches.id')(key(column)))
    .addColumn('way', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('fileId', 'text', mayName('files.id'))
    .addColumn('choices', 'text', required)
    .addColumn('survey', 'text')
    .addColumn('rows', 'integer')
    .addColumn('tally', 'text')
    .addColumn('error', 'text')
    .addColumn('changedAt', 'bigint', required)
    .execute();
  await addIndex(db, 'imports', 'fileId');
  await db.schema
    .createTable('importRefusals')
    .addColumn('importId', 'text', partOf('imports.id'))
    .addColumn('position', 'integer', required)
    .addColumn('refusal', 'text', required)
    .addPrimaryKeyConstraint('importRefusals_key', ['importId', 'position'])
    .execute();
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('smsMessages')
    .addColumn('id', 'text', key)
    .addColumn('phone', 'text', required)
    .addColumn('purpose', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('problem', 'text')
    .addColumn('receipt', 'text')
    .addColumn('codeHash', 'text')
    .addColumn('guesses', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'smsMessages', 'phone');
  await addIndex(db, 'smsMessages', 'createdAt');
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { key, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('ourCompanies')
    .addColumn('companyId', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('kind', 'text', required)
    .execute();
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('mendedCustomerNames')
    .addColumn('companyId', 'text', key)
    .addColumn('customerId', 'text', partOf('customers.id'))
    .execute();
  await addIndex(db, 'mendedCustomerNames', 'customerId');
  await db.schema
    .createTable('mendedEnterpriseNames')
    .addColumn('companyId', 'text', key)
    .addColumn('enterpriseId', 'text', partOf('enterprises.id'))
    .execute();
  await addIndex(db, 'mendedEnterpriseNames', 'enterpriseId');
}

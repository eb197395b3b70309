import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('ledger')
    .addColumn('projectId', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('lot', 'text')
    .addColumn('basis', 'text', required)
    .addColumn('noticeId', 'text', required)
    .addColumn('day', 'text', required)
    .addColumn('buyerId', 'text')
    .addColumn('agencyId', 'text')
    .addColumn('winnerId', 'text')
    .addColumn('winner', 'text')
    .addColumn('region', 'text')
    .addColumn('industry', 'text')
    .addColumn('productLines', 'text', required)
    .addColumn('amount', 'bigint')
    .addColumn('absurdAmount', 'bigint')
    .addColumn('rate', 'text')
    .addColumn('sample', 'integer', required)
    .addPrimaryKeyConstraint('ledger_key', ['projectId', 'position'])
    .execute();
  await addIndex(db, 'ledger', 'day');
  for (const party of ['buyerId', 'winnerId']) await addIndex(db, 'ledger', party, 'day');
  await db.schema
    .createTable('ledgerMonths')
    .addColumn('productLine', 'text', required)
    .addColumn('month', 'text', required)
    .addColumn('region', 'text', required)
    .addColumn('industry', 'text', required)
    .addColumn('sample', 'integer', required)
    .addColumn('lots', 'integer', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('unknown', 'integer', required)
    .addColumn('absurd', 'integer', required)
    .addPrimaryKeyConstraint('ledgerMonths_key', ['productLine', 'month', 'region', 'industry', 'sample'])
    .execute();
  await addIndex(db, 'ledgerMonths', 'month', 'lots');
}

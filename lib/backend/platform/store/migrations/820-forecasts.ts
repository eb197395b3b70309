import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('forecasts')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('position', 'integer', required)
    .addColumn('groupId', 'text', required)
    .addColumn('buyerId', 'text')
    .addColumn('buyer', 'text')
    .addColumn('region', 'text')
    .addColumn('industry', 'text')
    .addColumn('name', 'text', required)
    .addColumn('need', 'text')
    .addColumn('amount', 'bigint')
    .addColumn('suppliers', 'text', required)
    .addColumn('productLines', 'text', required)
    .addColumn('grounds', 'text', required)
    .addColumn('madeOn', 'text', required)
    .addColumn('windowStart', 'text')
    .addColumn('windowEnd', 'text')
    .addColumn('lapsesOn', 'text', required)
    .addColumn('closedById', 'text', mayName('notices.id'))
    .addColumn('closedOn', 'text')
    .addColumn('sample', 'integer', required)
    .execute();
  for (const column of ['noticeId', 'groupId', 'closedById']) await addIndex(db, 'forecasts', column);
  await addIndex(db, 'forecasts', 'closedOn', 'lapsesOn');
  await addIndex(db, 'forecasts', 'kind', 'lapsesOn');
  await db.schema
    .createTable('staleForecasts')
    .addColumn('groupId', 'text', key)
    .addColumn('mark', 'text', required)
    .execute();
}

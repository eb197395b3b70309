import { sql } from 'kysely';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex } from './columns';

const FILTERED = sql`"sortKey", "originalId", id, type, region, amount, "bidDeadline"`;

export async function up(db: Db): Promise<void> {
  await addIndex(db, 'staleForecasts', 'mark');
  await sql`create index companies_merged on companies (id, "mainId") where id <> "mainId"`.execute(db);
  await sql`create index notices_province on notices (substr(region, 1, 2), ${FILTERED})`.execute(db);
  if (!isPostgres(db)) await sql`create index notices_narrow on notices (${FILTERED})`.execute(db);
}

import type { InsertObject } from 'kysely';
import { isPostgres } from './dialect';
import type { Db, Schema } from './schema';
import { inSlices } from './slices';
import type { RepeatedQuery } from './sqlite/compiler';

/**
 * Inserts any number of rows that have the same columns and plain values. For SQLite only the first is compiled,
 * which takes longer than storing it.
 */
export async function insertMany<Table extends keyof Schema>(
  tx: Db,
  table: Table,
  rows: InsertObject<Schema, Table>[],
): Promise<void> {
  const [first] = rows;
  if (!first) return;
  if (isPostgres(tx)) {
    for (const some of inSlices(rows)) await tx.insertInto(table).values(some).execute();
    return;
  }
  const columns = Object.keys(first) as (keyof typeof first)[];
  const values = rows.map((row) => columns.map((column) => row[column]));
  const repeated: RepeatedQuery = { ...tx.insertInto(table).values(first).compile(), rows: values };
  await tx.executeQuery(repeated);
}

import type { ColumnBuilderCallback } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';

export const key: ColumnBuilderCallback = (column) => column.primaryKey().notNull();

export const required: ColumnBuilderCallback = (column) => column.notNull();

export const unique: ColumnBuilderCallback = (column) => column.notNull().unique();

/** The row belongs to another, such as `users.id`, and is deleted with it. */
export function partOf(owner: string): ColumnBuilderCallback {
  return (column) => column.notNull().references(owner).onDelete('cascade');
}

/** The row may name another, and outlives it. */
export function mayName(other: string): ColumnBuilderCallback {
  return (column) => column.references(other).onDelete('set null');
}

export async function addIndex(db: Db, table: string, ...columns: string[]): Promise<void> {
  await db.schema
    .createIndex([table, ...columns].join('_'))
    .on(table)
    .columns(columns)
    .execute();
}

import type Database from 'libsql';
import { Recent } from '@/lib/backend/platform/core/recent';

export type Result = { rows: Record<string, unknown>[]; changes: number };

const KEPT = 300;

interface Prepared {
  statement: Database.Statement;
  returnsRows: boolean;
}

/** Runs statements on one connection, and keeps the recent ones prepared. */
export class Statements {
  private readonly prepared = new Recent<Prepared>(KEPT);

  run(database: Database.Database, sql: string, parameters: readonly unknown[]): Result {
    const { statement, returnsRows } = this.prepared.get(sql) ?? this.prepare(database, sql);
    const values = parameters.map(toSqlite);
    if (!returnsRows) return { rows: [], changes: statement.run(values).changes };
    const rows = statement.all(values) as Record<string, unknown>[];
    return { rows, changes: rows.length };
  }

  forget(sql: string): void {
    this.prepared.delete(sql);
  }

  private prepare(database: Database.Database, sql: string): Prepared {
    const statement = database.prepare(sql);
    return this.prepared.set(sql, { statement, returnsRows: statement.columns().length > 0 });
  }
}

export function toSqlite(value: unknown): unknown {
  // The driver binds every number as a float, which rowids and integer division do not expect.
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (value === null || typeof value === 'string') return value;
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  // The driver aborts the process on any other type.
  throw new TypeError(`Cannot store a value of type ${typeof value}`);
}

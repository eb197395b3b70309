import { z } from 'zod';
import { SECRET_NAMES } from '@/lib/backend/platform/core/data-folder';
import type { AnyRow } from '@/lib/backend/platform/store/whole-store';

// A backup is gzipped JSON Lines: a head, then pages of rows. It reads the same into either database, and gzip's own
// checksum tells a whole file from a cut or damaged one.

export const head = z.object({
  format: z.literal('tender-workbench-backup/1'),
  madeAt: z.string(),
  migrations: z.array(z.string()),
  secrets: z.partialRecord(z.enum(SECRET_NAMES), z.string()),
});

export type Head = z.output<typeof head>;

/** Bytes are written as base64 inside an array, which no other value is. */
type Cell = string | number | null | [string];

interface Page {
  table: string;
  columns: string[];
  rows: Cell[][];
}

export function encodePage(table: string, rows: AnyRow[]): string {
  const encode = (value: AnyRow[string]): Cell => (Buffer.isBuffer(value) ? [value.toString('base64')] : value);
  const columns = Object.keys(rows[0] ?? {});
  return JSON.stringify({ table, columns, rows: rows.map((row) => Object.values(row).map(encode)) } satisfies Page);
}

export function decodePage(line: string): { table: string; rows: AnyRow[] } {
  const { table, columns, rows } = JSON.parse(line) as Page;
  const decode = (cell: Cell = null): AnyRow[string] => (Array.isArray(cell) ? Buffer.from(cell[0], 'base64') : cell);
  return { table, rows: rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, decode(row[at])]))) };
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { countRows, tableNames } from '@/lib/backend/platform/store/whole-store';
import type { Route } from '@/lib/contract';

/** A call, and what every later release must answer to it. Replies may hold more. */
export interface Expectation {
  token: string;
  route: Route;
  input: object;
  data: unknown;
}

/** `manifest.json` in a kept zip, which also holds the data folder's files and `backup.gz`. */
export interface Manifest {
  /** Where the clock stood, in China time. */
  now: string;
  expectations: Expectation[];
  downloads: (Omit<Expectation, 'data'> & { sha256: string })[];
  /** The sealed password of the mail server. */
  mailPassword: string;
  /** How many rows the tables held. */
  rows: Record<string, number>;
}

export async function rowCounts(db: Db) {
  const counts: Record<string, number> = {};
  for (const table of await tableNames(db)) counts[table] = await countRows(db, table);
  return counts;
}

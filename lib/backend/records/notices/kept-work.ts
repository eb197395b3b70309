import type { Generated, Insertable } from 'kysely';
import { fromJson, toJson, type Json } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';

/** The tables of what staff say about a notice. No file or portal can bring it again. */
const HOMES = [
  'corrections',
  'noticeHeadings',
  'lineCorrections',
  'confirmedAmounts',
  'linkPins',
  'noticeMarks',
] as const;

type Home = (typeof HOMES)[number];
type Row = { noticeId: string; userId?: string | null; undoneBy?: string | null };

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Rows of other tables that wait for their deleted notice to return. */
    keptWork: { id: Generated<number>; noticeId: string; home: Home; row: Json<Row> };
  }
}

/** Call it just before the notices are deleted. Work on the sample goes with the sample. */
export async function keepWork(tx: Db, ids: string[]): Promise<void> {
  const real = tx.selectFrom('notices').select('id').where('id', 'in', ids).where('sample', '=', 0);
  for (const home of HOMES) {
    const rows: (Row & { id?: number })[] = await tx
      .selectFrom(home)
      .selectAll()
      .where('noticeId', 'in', real)
      .execute();
    // A correction's id may be given out again meanwhile, so only their order is kept.
    const kept = rows
      .sort((one, other) => (one.id ?? 0) - (other.id ?? 0))
      .map((row) => ({ noticeId: row.noticeId, home, row: toJson<Row>({ ...row, ...{ id: undefined } }) }));
    for (const some of inSlices(kept)) await tx.insertInto('keptWork').values(some).execute();
  }
}

/** Gives their work back to notices that have just been added, and names those that must be read again for it. */
export async function returnWork(tx: Db, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const kept = await tx.deleteFrom('keptWork').where('noticeId', 'in', ids).returningAll().execute();
  if (kept.length === 0) return [];
  const users = new Set((await tx.selectFrom('users').select('id').execute()).map(({ id }) => id));
  for (const { home, row: stored } of kept.sort((one, other) => one.id - other.id)) {
    const row = fromJson(stored);
    for (const column of ['userId', 'undoneBy'] as const)
      if (row[column] && !users.has(row[column])) row[column] = null;
    if (home === 'noticeMarks' && !row.userId) continue;
    await tx
      .insertInto(home)
      .values(row as Insertable<Schema[Home]>)
      .execute();
  }
  return [...new Set(kept.flatMap(({ home, noticeId }) => (home === 'noticeMarks' ? [] : noticeId)))];
}

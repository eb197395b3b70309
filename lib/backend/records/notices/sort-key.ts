import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { SECOND, startOf, type Instant, type StatedTime } from '@/lib/domain/time';
import { numberList } from '@/lib/backend/platform/store/dialect';

// Room for two million notices with one publication time, in a key that stays a safe integer until the year 2106.
const KEYS_A_SECOND = 2 ** 21;
const LAST_SECOND = 2 ** 32 - 1;

/** The lowest key of the notices published at or after an instant. */
export function firstKeyAt(instant: Instant): number {
  return Math.min(Math.max(Math.floor(instant / SECOND), 0), LAST_SECOND) * KEYS_A_SECOND;
}

/** A subquery of these notices' keys. */
export function keysOfNotices(db: Db, ids: string[]): SelectQueryBuilder<Schema, 'notices', { sortKey: number }> {
  return db.selectFrom('notices').select('notices.sortKey').where('notices.id', 'in', ids);
}

/** Hands out unused keys. The transaction must hold the notices' lock. */
export async function keyDispenser(tx: Db, times: StatedTime[]): Promise<(time: StatedTime) => number> {
  const firstKeyOf = (time: StatedTime): number => firstKeyAt(startOf(time) ?? 0);
  // A bare day and its midnight are two times with one range of keys.
  const firsts = [...new Set(times.map(firstKeyOf))];
  const used = firsts.length > 0 ? await lastKeysFrom(tx, firsts) : new Map<number, number | null>();
  return (time) => {
    const first = firstKeyOf(time);
    const key = (used.get(first) ?? first) + 1;
    used.set(first, key);
    return key;
  };
}

async function lastKeysFrom(tx: Db, firsts: number[]): Promise<Map<number, number | null>> {
  const { rows } = await sql<{ first: number; last: number | null }>`select "first",
    (select max("sortKey") from notices where "sortKey" >= "first" and "sortKey" < "first" + ${KEYS_A_SECOND}) as "last"
    from ${numberList(tx, firsts, 'first')} as firsts`.execute(tx);
  return new Map(rows.map(({ first, last }) => [first, last]));
}

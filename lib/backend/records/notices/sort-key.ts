import type { Db } from '@/lib/backend/platform/store/schema';
import { SECOND, startOf, type Instant, type StatedTime } from '@/lib/domain/time';

// Room for two million notices with one publication time, in a key that stays a safe integer until the year 2106.
const KEYS_A_SECOND = 2 ** 21;
const LAST_SECOND = 2 ** 32 - 1;

/** The lowest key of the notices published at or after an instant. */
export function firstKeyAt(instant: Instant): number {
  return Math.min(Math.max(Math.floor(instant / SECOND), 0), LAST_SECOND) * KEYS_A_SECOND;
}

/** Hands out unused keys. The transaction must hold the notices' lock. */
export async function keyDispenser(tx: Db, times: StatedTime[]): Promise<(time: StatedTime) => number> {
  const firstKeyOf = (time: StatedTime): number => firstKeyAt(startOf(time) ?? 0);
  const distinct = [...new Set(times)];
  const lastKeys: Record<string, number | null> =
    distinct.length === 0
      ? {}
      : await tx
          .selectNoFrom(
            distinct.map((time, index) =>
              tx
                .selectFrom('notices')
                .select(({ fn }) => fn.max<number | null>('sortKey').as('last'))
                .where('sortKey', '>=', firstKeyOf(time))
                .where('sortKey', '<', firstKeyOf(time) + KEYS_A_SECOND)
                .as(`time${index}`),
            ),
          )
          .executeTakeFirstOrThrow();

  // A bare day and its midnight are two times with one range of keys.
  const used = new Map(distinct.map((time, index) => [firstKeyOf(time), lastKeys[`time${index}`]]));
  return (time) => {
    const first = firstKeyOf(time);
    const key = (used.get(first) ?? first) + 1;
    used.set(first, key);
    return key;
  };
}

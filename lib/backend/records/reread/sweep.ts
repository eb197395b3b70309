import { mapAhead } from '@/lib/backend/platform/core/ahead';
import type { Db } from '@/lib/backend/platform/store/schema';
import { PARTS_AHEAD } from '@/lib/backend/records/notices/aside/threads';
import { prepareRefresh } from '@/lib/backend/records/notices/refresh';
import { definePreparedSweep, type Sweep, type SweepStep } from '@/lib/backend/records/sweeps/job';
import { nextNotices } from '@/lib/backend/records/sweeps/newest-first';
import { oneAtATime } from '@/lib/backend/platform/store/relay';

/** The notices that a step passes, and those of them that it reads again. */
interface Stretch {
  keys: number[];
  ids: string[];
}

/** A pass that reads notices again. Later steps are read while one is written. */
export function defineReadingSweep(kind: string, next: (db: Db, cursor: string | null) => Promise<Stretch>): Sweep {
  async function* stretches(db: Db, from: string | null, most: number): AsyncGenerator<Stretch> {
    for (let count = 0, cursor = from; count < most; count++) {
      const stretch = await next(db, cursor);
      yield stretch;
      if (stretch.keys.length === 0) return;
      cursor = String(stretch.keys.at(-1));
    }
  }
  return definePreparedSweep(kind, 'notices', (store, cursor, most) => {
    const db = oneAtATime(store);
    return mapAhead(stretches(db, cursor, most), PARTS_AHEAD, async ({ keys, ids }): Promise<SweepStep> => {
      const refresh = await prepareRefresh(db, ...ids);
      return (tx, _cursor, occasion) => refresh(tx, occasion).then(() => keys);
    });
  });
}

export const rereadSweep = defineReadingSweep('reread', async (db, cursor) => {
  const notices = await nextNotices(db, cursor, { rows: 200, characters: 250_000 });
  return { keys: notices.map(({ sortKey }) => sortKey), ids: notices.map(({ id }) => id) };
});

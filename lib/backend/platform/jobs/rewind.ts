import { sql } from 'kysely';
import type { Services } from '@/lib/backend/platform/services';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';

/** Mends what was stored while the clock ran so many milliseconds ahead. */
export type Rewind = (tx: Db, by: number, now: Instant) => Promise<unknown>;

declare module '@/lib/backend/platform/services' {
  interface Registry {
    rewinds: Rewind[];
  }
}

/** Machines' clocks may differ by this much. It is longer than a lease, so a job in hand is left alone. */
const SKEW = MINUTE;

/** For times that something waits for, or counts from. */
export function movedBack<Table extends keyof Schema>(
  table: Table,
  ...columns: (keyof Schema[Table] & string)[]
): Rewind {
  return async (tx, by, now) => {
    for (const column of columns.map((name) => sql.ref(name))) {
      await sql`update ${sql.table(table)} set ${column} = ${column} - ${by} where ${column} > ${now + SKEW}`.execute(
        tx,
      );
    }
  };
}

/** A timer fires every minute, so the timers know how far the clock had got. */
export async function rewindIfSetBack({ db, clock, log, registry }: Services): Promise<void> {
  async function lead(store: Db): Promise<number> {
    const timers = await store.selectFrom('timers').select('lastRunAt').execute();
    return Math.max(...timers.map(({ lastRunAt }) => lastRunAt)) - clock.now();
  }
  if ((await lead(db)) <= SKEW) return;
  await db.transaction().execute(async (tx) => {
    await lock(tx, 'rewind');
    const by = await lead(tx);
    if (by <= SKEW) return;
    log.warn({ minutes: Math.round(by / MINUTE) }, 'the clock was set back');
    for (const rewind of registry.rewinds) await rewind(tx, by, clock.now());
  });
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import type { Services } from '@/lib/backend/platform/services';
import { Postponed } from '@/lib/backend/platform/jobs/job';
import type { Pace } from '@/lib/backend/intake/sources/model/portal';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DAY, MINUTE, SECOND, type Instant } from '@/lib/domain/time';

/** A turn further off than any pause was booked before the clock was set back. */
const LONGEST_PAUSE = DAY;

/**
 * Waits for this host's next turn, which all workers and the API take from one row. A turn more than `patienceMs` away
 * is not taken: it throws `Postponed`.
 */
export async function takeTurn(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  host: string,
  { intervalMs, rest }: Pace,
  patienceMs: number,
): Promise<void> {
  const turn = await db.transaction().execute(async (tx) => {
    await lock(tx, `host ${host}`);
    const now = clock.now();
    const before = await tx.selectFrom('hosts').selectAll().where('host', '=', host).executeTakeFirst();
    const start = before && before.nextTurnAt <= now + LONGEST_PAUSE ? Math.max(now, before.nextTurnAt) : now;
    if (start > now + patienceMs) throw new Postponed(start);
    const requests = (before?.requests ?? 0) + 1;
    const pause = rest && requests % rest.after === 0 ? Math.max(rest.ms, intervalMs) : intervalMs;
    const changes = { nextTurnAt: start + pause, requests };
    await tx
      .insertInto('hosts')
      .values({ host, ...changes })
      .onConflict((conflict) => conflict.column('host').doUpdateSet(changes))
      .execute();
    return start;
  });
  if (turn > clock.now()) await sleep(turn - clock.now());
}

/** When the host asked to be called again, by `Retry-After` or by a bare 429. */
export function retryTime({ status, headers }: OutsideReply, now: Instant): Instant | null {
  if (status < 400) return null;
  const header = headers['retry-after']?.trim() ?? '';
  // A date is counted from the server's own clock, which need not agree with ours.
  const wait = /^\d+$/.test(header)
    ? Number(header) * SECOND
    : Date.parse(header) - (Date.parse(headers.date ?? '') || now);
  if (Number.isNaN(wait)) return status === 429 ? now + MINUTE : null;
  return now + Math.min(Math.max(wait, 0), LONGEST_PAUSE);
}

export async function leaveAlone(db: Db, host: string, until: Instant): Promise<void> {
  await db
    .updateTable('hosts')
    .set({ nextTurnAt: until })
    .where('host', '=', host)
    .where('nextTurnAt', '<', until)
    .execute();
}

import { hostname } from 'node:os';
import type { Services } from '@/lib/backend/platform/services';
import type { RunningProcess } from '@/lib/contract/machine';
import { SECOND } from '@/lib/domain/time';

const BEAT = 20 * SECOND;

export const SILENCE_OF_THE_DEAD = 3 * BEAT;

/** Keeps this process on the machine screen for as long as `work` runs. */
export async function withHeartbeat(
  { db, clock, log }: Services,
  role: RunningProcess['role'],
  work: () => Promise<void>,
): Promise<void> {
  const self = { id: `${hostname()}:${process.pid}`, role, host: hostname(), pid: process.pid };
  const warn = (error: unknown): void => log.warn({ err: error }, 'heartbeat not stored');
  async function beat(): Promise<void> {
    const seenAt = clock.now();
    const row = {
      ...self,
      memoryBytes: process.memoryUsage.rss(),
      uptimeSeconds: Math.round(process.uptime()),
      seenAt,
    };
    await db
      .insertInto('processes')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    await db
      .deleteFrom('processes')
      // The second half is for a clock that was set back.
      .where((where) =>
        where('seenAt', '<', seenAt - SILENCE_OF_THE_DEAD).or('seenAt', '>', seenAt + SILENCE_OF_THE_DEAD),
      )
      .execute();
  }
  await beat().catch(warn);
  const timer = setInterval(() => void beat().catch(warn), BEAT);
  try {
    await work();
  } finally {
    clearInterval(timer);
    await db.deleteFrom('processes').where('id', '=', self.id).execute().catch(warn);
  }
}

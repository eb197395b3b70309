import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '@/lib/backend/platform/services';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { SECOND } from '@/lib/domain/time';
import { collectStep, nextDue } from '../run/job';
import { getSource } from '../sources/open';

/** A retry or a rest further off than this is left to the server, or to the next command. */
const PATIENCE = 30 * SECOND;
const POLL = 100;

async function isBusy({ db, clock }: Services, sourceId: string): Promise<boolean> {
  const [dueAt, { restUntil }] = await Promise.all([nextDue(db, sourceId), getSource(db, sourceId)]);
  return dueAt !== null && Math.max(dueAt, restUntil) <= clock.now() + PATIENCE;
}

/** Works through the queue, beside any running server, until these sources have nothing left to fetch soon. */
export async function collectInForeground(
  services: Services,
  sourceIds: string[],
  onStep: () => Promise<void>,
): Promise<void> {
  for (;;) {
    const busy = await Promise.all(sourceIds.map((id) => isBusy(services, id)));
    if (!busy.includes(true)) return;
    if (await workOnce(services, [collectStep])) await onStep();
    else await sleep(POLL);
  }
}

import type { Updateable } from 'kysely';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';
import { backOff, FIRST_REST } from '../run/back-off';
import { getSource } from '../sources/open';
import type { Run, RunNote, Source } from '../tables';
import type { Trouble } from '../trouble';
import { clearProblem, raiseBackfillFailure, raiseProblem } from './alerts';
import { factsDrift } from './facts-drift';
import { silentSince } from './silence';

/** Portals fail for minutes at a time. Only this many failures in a row are worth an administrator's attention. */
const RUNS_BEFORE_ALERT = 3;
const DETAILS_BEFORE_ALERT = 5;

async function update(tx: Db, { id }: Source, changes: Updateable<Schema['sources']>): Promise<void> {
  await tx.updateTable('sources').set(changes).where('id', '=', id).execute();
}

/** Whether more detail pages are failing than a few dead links would explain. */
export async function haveManyFailed(db: Db, sourceId: string): Promise<boolean> {
  const failed = await db
    .selectFrom('sourceBacklog')
    .select('id')
    .where((item) => item.and({ sourceId, kind: 'detail' }))
    .where('error', 'is not', null)
    .limit(DETAILS_BEFORE_ALERT)
    .execute();
  return failed.length === DETAILS_BEFORE_ALERT;
}

async function recordSuccess(tx: Db, source: Source, now: Instant): Promise<void> {
  await update(tx, source, { lastSuccessAt: now, failedRuns: 0, nextRunAt: now + source.intervalMinutes * MINUTE });
  if (source.failedDetails >= DETAILS_BEFORE_ALERT) {
    if (await haveManyFailed(tx, source.id)) return;
    // The lists answer, so it was a link or two that refused us, and not the site.
    await update(tx, source, { failedDetails: 0 });
  }
  const fewerFacts = await factsDrift(tx, source.id);
  if (fewerFacts) return raiseProblem(tx, source, fewerFacts, now);
  const day = await silentSince(tx, source.id, now);
  if (day) await raiseProblem(tx, source, { key: 'collect.silent', values: { day } }, now);
  else await clearProblem(tx, source);
}

export async function recordRunEnd(
  tx: Db,
  run: Run,
  errors: RunNote[],
  cutShort: boolean,
  now: Instant,
): Promise<void> {
  const source = await getSource(tx, run.sourceId);
  const worst = errors.find(({ nature }) => nature !== 'passing') ?? errors[0];
  if (!worst) return run.kind === 'live' ? recordSuccess(tx, source, now) : undefined;
  const failedRuns = source.failedRuns + 1;
  const restUntil = worst.nature === 'turnedAway' ? now + backOff(FIRST_REST, failedRuns) : 0;
  if (run.kind === 'backfill') {
    await update(tx, source, { restUntil });
    await raiseBackfillFailure(tx, source, worst.text, now);
    return;
  }
  // One broken category is no reason to read the others less often.
  const pause = backOff(source.intervalMinutes * MINUTE, cutShort ? failedRuns : 1);
  await update(tx, source, { failedRuns, restUntil, nextRunAt: Math.max(now + pause, restUntil) });
  if (worst.nature !== 'passing' || failedRuns >= RUNS_BEFORE_ALERT) await raiseProblem(tx, source, worst.text, now);
}

export async function recordDetailFailure(tx: Db, sourceId: string, trouble: Trouble, now: Instant): Promise<void> {
  const source = await getSource(tx, sourceId);
  const least = trouble.nature === 'turnedAway' ? DETAILS_BEFORE_ALERT : 0;
  const failedDetails = Math.max(source.failedDetails + 1, least);
  await update(tx, source, { failedDetails });
  if (failedDetails < DETAILS_BEFORE_ALERT) return;
  await raiseProblem(tx, source, trouble.wording, now);
  if (trouble.nature === 'lasting') return;
  const rest = backOff(trouble.nature === 'turnedAway' ? FIRST_REST : MINUTE, failedDetails - DETAILS_BEFORE_ALERT + 1);
  await update(tx, source, { restUntil: now + rest });
}

import { translatorFor } from '@/lib/backend/platform/core/wording';
import { notify, withdraw } from '@/lib/backend/messaging/inbox/notify';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DEFAULT_LOCALE } from '@/lib/domain/locales';
import type { Instant } from '@/lib/domain/time';
import type { MessageKey, Wording } from '@/messages';
import { nameOf } from '../sources/open';
import type { Source } from '../tables';

// Each is a to-do, which stays in the administrators' bells until its cause is over.
const kind = 'source';

const backfillSubject = (sourceId: string): string => `${sourceId} backfill`;

function tell(tx: Db, source: Source, subject: string, key: MessageKey, body: Wording, now: Instant): Promise<void> {
  const title = { key, values: { name: nameOf(source, translatorFor(DEFAULT_LOCALE)) } };
  return notify(
    tx,
    { kind, to: { holdersOf: 'source:enable' }, subject, title, body, link: `/sources/${source.id}` },
    now,
  );
}

/** A problem is told once, however many runs meet it. One of another kind is told afresh. */
export async function raiseProblem(tx: Db, source: Source, problem: Wording, now: Instant): Promise<void> {
  await tx
    .updateTable('sources')
    .set({ problem: toJson(problem) })
    .where('id', '=', source.id)
    .execute();
  if (source.enabledAt === null) return;
  if (source.problem && fromJson(source.problem).key !== problem.key) await withdraw(tx, kind, source.id);
  await tell(tx, source, source.id, 'collect.alert', problem, now);
}

export async function clearProblem(tx: Db, source: Source): Promise<void> {
  if (!source.problem) return;
  await tx.updateTable('sources').set({ problem: null }).where('id', '=', source.id).execute();
  await withdraw(tx, kind, source.id);
}

/** Nothing restarts a back-fill by itself, so every failure is told. */
export const raiseBackfillFailure = (tx: Db, source: Source, cause: Wording, now: Instant): Promise<void> =>
  tell(tx, source, backfillSubject(source.id), 'collect.backfillAlert', cause, now);

/** The portal's list moved on further than it can be paged back, as after a long outage. A back-fill ends the to-do. */
export const raiseGap = (tx: Db, source: Source, gap: Wording, now: Instant): Promise<void> =>
  tell(tx, source, backfillSubject(source.id), 'collect.gapAlert', gap, now);

export const clearBackfillAlert = (tx: Db, sourceId: string): Promise<void> =>
  withdraw(tx, kind, backfillSubject(sourceId));

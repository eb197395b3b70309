import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import { raiseGap } from '../health/alerts';
import { recordRunEnd } from '../health/record';
import { getSource } from '../sources/open';
import type { Cursor, Run, RunNote } from '../tables';

const MOST_NOTES = 40;

/** What one list request did for its run. */
export interface Progress {
  cursor: Cursor;
  /** The rows of a page that was read. */
  listed?: number;
  dueAt?: Instant;
  notes?: RunNote[];
  mark?: Schema['sourceMarks'];
  /** The run ends here, with walks unread. */
  cutShort?: boolean;
}

/** Errors come first, so that warnings never crowd them out. */
function withNotes(run: Run, added: RunNote[] = []): RunNote[] {
  const distinct = new Map([...fromJson(run.notes), ...added].map((note) => [JSON.stringify(note), note]));
  return [...distinct.values()].sort((a, b) => a.level.localeCompare(b.level)).slice(0, MOST_NOTES);
}

export async function saveProgress(tx: Db, run: Run, progress: Progress, walks: number, now: Instant): Promise<void> {
  const { cursor, listed, dueAt = 0, mark, cutShort = false } = progress;
  const notes = withNotes(run, progress.notes);
  const errors = [...(cutShort ? (progress.notes ?? []) : []), ...notes].filter(({ level }) => level === 'error');
  const ended = cutShort || cursor.walk >= walks;
  const { numUpdatedRows } = await tx
    .updateTable('sourceRuns')
    .set({
      cursor: toJson(cursor),
      dueAt,
      notes: toJson(notes),
      pages: run.pages + (listed === undefined ? 0 : 1),
      listed: run.listed + (listed ?? 0),
      ...(ended && { status: errors.length > 0 ? 'failed' : 'done', finishedAt: now }),
    })
    .where('id', '=', run.id)
    .where('status', '=', 'running')
    .executeTakeFirstOrThrow();
  // It was stopped while its request was in flight.
  if (!numUpdatedRows) return;
  if (mark) {
    await tx
      .insertInto('sourceMarks')
      .values(mark)
      .onConflict((conflict) => conflict.columns(['sourceId', 'walk']).doUpdateSet(mark))
      .execute();
  }
  const gap =
    run.kind === 'live' &&
    progress.notes?.find(({ text }) => ['collect.notes.outOfReach', 'collect.notes.capped'].includes(text.key));
  if (gap) await raiseGap(tx, await getSource(tx, run.sourceId), gap.text, now);
  if (ended) await recordRunEnd(tx, run, errors, cutShort, now);
}

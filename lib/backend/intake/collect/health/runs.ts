import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { fromJson } from '@/lib/backend/platform/core/json';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { SourceRun } from '@/lib/contract/sources';
import { walksOf } from '../run/walks';
import { filtersOf } from '../sources/open';
import type { Run, RunNote, Source } from '../tables';

export function noteText({ feed, text }: RunNote, t: Translate): string {
  return t('collect.notes.inFeed', { feed: t(feed.key, feed.values), text: t(text.key, text.values) });
}

export async function getRun(db: Db, id: string): Promise<Run> {
  const run = await db.selectFrom('sourceRuns').selectAll().where('id', '=', id).executeTakeFirst();
  if (!run) throw new Failure('notFound');
  return run;
}

export function runView(source: Source, run: Run, t: Translate): SourceRun {
  const { id, kind, status, startedAt, finishedAt, pages, listed, added } = run;
  const plan = fromJson(run.plan);
  const { walk, skipped } = fromJson(run.cursor);
  return {
    ...{ id, kind, status, startedAt, finishedAt, pages, listed, added },
    from: plan.from ?? null,
    to: plan.to ?? null,
    walks: walksOf(plan, filtersOf(source)).length,
    walksDone: walk - skipped.length,
    notes: fromJson(run.notes).map((note) => ({ level: note.level, text: noteText(note, t) })),
  };
}

export async function listRuns(db: Db, source: Source, paging: PageQuery, t: Translate): Promise<Page<SourceRun>> {
  const runs = db
    .selectFrom('sourceRuns')
    .selectAll()
    .where('sourceId', '=', source.id)
    // A long back-fill began many runs ago, and must stay within reach.
    .orderBy((run) => run.case('status').when('running').then(0).else(1).end())
    .orderBy(({ fn }) => fn.coalesce('finishedAt', 'startedAt'), 'desc')
    .orderBy('id');
  return mapPage(await paginate(db, runs, paging), (run) => runView(source, run, t));
}

import { idFrom } from '@/lib/backend/platform/core/ids';
import { Postponed, type JobContext } from '@/lib/backend/platform/jobs/job';
import { PortalFault } from '@/lib/backend/intake/sources/model/fault';
import type { Feed, ListPage } from '@/lib/backend/intake/sources/model/types';
import { fromJson } from '@/lib/backend/platform/core/json';
import { regionName } from '@/lib/domain/regions';
import { formatDay, startOf } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { fetchPolitely } from '../fetch/fetcher';
import { judge, keepHabit, learned, usualHabit } from '../health/habits';
import { filtersOf, portalOf, siteOf } from '../sources/open';
import type { Run, RunNote, Source } from '../tables';
import { afterTrouble } from './after-trouble';
import { storeEntries } from './entries';
import { heedList } from './heed';
import { saveProgress, type Progress } from './progress';
import { isCaughtUp, isDayCaughtUp, isSweepDue, leavesGap, MOST_PAGES, newestOn, reachOf } from './reach';
import { filterAt, nextPart, nextWalk, walksOf, type Walk } from './walks';

interface Reading {
  source: Source;
  run: Run;
  walk: Walk;
  feed: Feed;
}

async function takePage({ source, run, walk, feed }: Reading, page: ListPage, context: JobContext): Promise<Progress> {
  const now = context.clock.now();
  const cursor = fromJson(run.cursor);
  const { from, to } = fromJson(run.plan);
  const day = from ? undefined : walk.filter.from;
  const markKey = { sourceId: source.id, walk: `${feed.key} ${walk.filter.region ?? ''}${day ? ` ${day}` : ''}` };
  const marks = context.db.selectFrom('sourceMarks').select(['newest', 'sweptAt']);
  const mark = from ? undefined : await marks.where((row) => row.and(markKey)).executeTakeFirst();

  const wanted = page.entries.filter(
    ({ row }) => !from || !to || (row.publishedAt >= from && row.publishedAt.slice(0, 10) <= to),
  );
  const { unseen, refused } = await storeEntries(source, run, wanted, mark?.newest, context);

  const reach = reachOf(page);
  const newest = Math.max(cursor.newest ?? 0, newestOn(page, now) ?? 0);
  const hash = idFrom(...page.entries.map(({ row }) => row.id));
  const live = { pageNo: cursor.page, reach, newest, unseen, mark, now };
  const arrived = from ? reach < (startOf(from) ?? 0) : day ? isDayCaughtUp(day, live) : isCaughtUp(live);
  const stuck = hash === cursor.lastPageHash || cursor.page >= MOST_PAGES[run.kind];
  const ends = arrived || stuck || !page.hasMore;

  const warnings: Wording[] = [];
  const unreadable = page.unreadable + refused;
  if (unreadable > 0) warnings.push({ key: 'collect.notes.unreadable', values: { count: unreadable } });
  if (ends && !arrived && page.capped) {
    const values = { day: formatDay(reach), region: regionName(walk.filter.region ?? '') };
    warnings.push({ key: 'collect.notes.capped', values });
  } else if (
    ends &&
    !arrived &&
    !day &&
    leavesGap({ reach, pageNo: cursor.page, cutOff: stuck, from, byDate: !!walk.filter.from, mark })
  ) {
    warnings.push({ key: 'collect.notes.outOfReach', values: { day: formatDay(reach) } });
  }
  const read = {
    listed: wanted.length,
    notes: warnings.map((text): RunNote => ({ level: 'warning', feed: feed.label, text })),
  };
  const answered = { ...cursor, tries: 0, unanswered: 0 };
  if (!ends) return { ...read, cursor: { ...answered, page: cursor.page + 1, newest, lastPageHash: hash } };
  const sweptAt = !mark || isSweepDue(mark, now) ? now : mark.sweptAt;
  const reached = Math.max(newest, mark?.newest ?? 0);
  const newMark = !from && reached > 0 ? { ...markKey, newest: reached, sweptAt } : undefined;
  return { ...read, cursor: (cursor.part === undefined ? nextWalk : nextPart)(answered), mark: newMark };
}

/** A live run's first page is held against its list's habit. One that departs from it fails its walk, which keeps its mark. */
async function takeFirstPage(reading: Reading, page: ListPage, context: JobContext): Promise<Progress> {
  const { source, run, feed } = reading;
  const now = context.clock.now();
  const usual = await usualHabit(context.db, source.id, feed.key);
  const { drift, trusted } = judge(page, usual, now);
  if (drift) {
    await storeEntries(source, run, trusted, undefined, context);
    return afterTrouble(fromJson(run.cursor), feed, { nature: 'lasting', wording: drift }, now);
  }
  if (page.entries.length > 0)
    await context.transact((tx) => keepHabit(tx, source.id, feed.key, learned(page, usual, now)));
  return takePage(reading, page, context);
}

async function readPage(reading: Reading, context: JobContext): Promise<Progress> {
  const { source, run, walk, feed } = reading;
  const cursor = fromJson(run.cursor);
  const portal = portalOf(source);
  const query = { ...walk.filter, page: cursor.page, today: formatDay(context.clock.now()) };
  const request = feed.listRequest(query);
  const canSplit = filtersOf(source).capped === true && !walk.filter.region;
  let page: ListPage;
  try {
    const options = { pace: portal.pace, signal: context.signal };
    page = feed.parseList(await fetchPolitely(context, request, options), query);
  } catch (error) {
    if (error instanceof Postponed || context.signal.aborted) throw error;
    if (canSplit && error instanceof PortalFault && error.kind === 'tooWide') return { cursor: nextPart(cursor) };
    return afterTrouble(cursor, feed, await heedList(context, portal, request.url, error), context.clock.now());
  }
  if (canSplit && page.capped) return { cursor: nextPart(cursor) };
  return (run.kind === 'live' && cursor.page === 1 ? takeFirstPage : takePage)(reading, page, context);
}

/** Reads the page that a run's cursor is at, stores its rows, and moves on. */
export async function readListPage(source: Source, run: Run, context: JobContext): Promise<void> {
  const cursor = fromJson(run.cursor);
  const walks = walksOf(fromJson(run.plan), filtersOf(source));
  const planned = walks[cursor.walk];
  const walk = planned && { ...planned, filter: filterAt(planned, cursor) };
  // A category may have been taken off the source since the run began.
  const feed = siteOf(source, context.settings).feeds.find(({ key }) => key === walk?.feed);
  const progress = walk && feed ? await readPage({ source, run, walk, feed }, context) : { cursor: nextWalk(cursor) };
  await context.transact((tx) => saveProgress(tx, run, progress, walks.length, context.clock.now()));
}

import type { ListPage } from '@/lib/backend/intake/sources/model/types';
import { DAY, formatDay, startOf, type Instant } from '@/lib/domain/time';

/** How late a portal may list a notice and still be caught, and how far a first run goes back. */
export const OVERLAP = 3 * DAY;

/** Where a walk is cut off, should a list never end. */
export const MOST_PAGES = { live: 200, backfill: 5000 };

/** How far a live walk has been read without a gap. */
export interface Mark {
  newest: Instant;
  sweptAt: Instant;
}

const timesOf = ({ entries }: ListPage): Instant[] => entries.flatMap(({ row }) => startOf(row.publishedAt) ?? []);

/** The newest time on a page, leaving out rows that are dated in the future. */
export function newestOn(page: ListPage, now: Instant): Instant | undefined {
  const times = timesOf(page);
  const past = times.filter((time) => time <= now);
  return past.length > 0 ? Math.max(...past) : times.length > 0 ? now : undefined;
}

/** How far back a page reaches. Its last three rows decide, so neither a pinned row nor a misdated one ends a walk. */
export const reachOf = (page: ListPage): Instant => Math.max(...timesOf(page).slice(-3));

export const isSweepDue = (mark: Mark | undefined, now: Instant): boolean =>
  !mark || Math.abs(now - mark.sweptAt) >= DAY;

interface LiveProgress {
  pageNo: number;
  reach: Instant;
  newest: Instant;
  /** Rows of this page that the source had not listed before. */
  unseen: number;
  mark?: Mark;
  now: Instant;
}

/**
 * A live walk ends on a later page that holds nothing new and lies behind the last whole walk. Once a day it goes
 * through the whole overlap instead, for rows that were slipped in further down.
 */
export function isCaughtUp({ pageNo, reach, newest, unseen, mark, now }: LiveProgress): boolean {
  if (reach < (mark?.newest ?? newest) - OVERLAP) return true;
  return mark !== undefined && !isSweepDue(mark, now) && pageNo > 1 && unseen === 0 && reach < mark.newest;
}

interface ListEnd {
  reach: Instant;
  pageNo: number;
  /** The portal, or our own limit, ended the list before its last row. */
  cutOff: boolean;
  /** The first day of a back-fill, and whether the portal applied it. */
  from?: string;
  byDate: boolean;
  mark?: Mark;
}

/** Whether a list that ended by itself has left notices unread. */
export function leavesGap({ reach, pageNo, cutOff, from, byDate, mark }: ListEnd): boolean {
  if (!Number.isFinite(reach)) return false;
  if (from) return cutOff || (!byDate && formatDay(reach) > from);
  return mark !== undefined && pageNo > 1 && reach > mark.newest;
}

/** A walk through one day ends where nothing is new, once it has been read whole. Its rows may bear no hour. */
export function isDayCaughtUp(day: string, { pageNo, unseen, mark, now }: LiveProgress): boolean {
  return !isSweepDue(mark, now) && unseen === 0 && (pageNo > 1 || day < formatDay(now));
}

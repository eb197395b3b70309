import type { Entry, ListPage } from '@/lib/backend/intake/sources/model/types';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import type { Habit } from '../tables';

/** Fewer rows than this say nothing about lengths and shares. */
const ENOUGH = 5;
/** A category's name or "查看详情" is no longer than this. */
const LONGEST_LABEL = 8;

const isAhead = ({ row }: Entry, now: Instant): boolean => row.publishedAt >= formatDay(now + 2 * DAY);

function habitOf({ entries, unreadable }: ListPage, now: Instant): Habit {
  const lengths = entries.map(({ row }) => row.title.length).sort((a, b) => a - b);
  const titles = new Map(entries.map(({ row }) => [row.id, row.title]));
  const fields = entries.flatMap(({ row }) => [row.region, row.buyer]).filter(Boolean).length;
  return {
    // Unlike rows that share a link would be stored as one notice.
    rows: entries.filter(({ row }) => titles.get(row.id) === row.title).length,
    unreadable,
    ahead: entries.filter((entry) => isAhead(entry, now)).length,
    titleLength: lengths[Math.floor(lengths.length / 2)] ?? 0,
    fields: fields / (entries.length || 1),
  };
}

export interface Judgement {
  /** How the page departs from its list's habit. */
  drift?: Wording;
  /** The rows that may be stored all the same. */
  trusted: Entry[];
}

/** Judges a list's first page against what that list used to give. With no history, only against itself. */
export function judge(page: ListPage, usual: Habit | undefined, now: Instant): Judgement {
  const { entries, hasMore } = page;
  const seen = habitOf(page, now);
  const isKnown = usual !== undefined && usual.rows >= ENOUGH;
  const labels = entries.filter(({ row }) => {
    if (row.title.length > LONGEST_LABEL) return false;
    // Rows that share a link lead to their category. One short title alone may be a notice's.
    const alike = entries.filter((other) => other.row.id === row.id).length;
    return (
      alike > 2 ||
      (isKnown && row.title.length < usual.titleLength / 2 && (alike > 1 || seen.titleLength <= LONGEST_LABEL))
    );
  });
  const ahead = usual && seen.ahead > usual.ahead + 2 ? entries.filter((entry) => isAhead(entry, now)) : [];
  const trusted = entries.filter((entry) => !labels.includes(entry) && !ahead.includes(entry));
  const found = (drift: Wording): Judgement => ({ drift, trusted });
  if (labels[0]) return found({ key: 'collect.drift.titles', values: { example: labels[0].row.title } });
  if (ahead.length > 0) return found({ key: 'collect.drift.dates', values: { count: ahead.length } });
  if (usual && seen.unreadable > usual.unreadable) {
    return found({ key: 'collect.drift.unreadable', values: { count: seen.unreadable } });
  }
  if (isKnown && hasMore && seen.rows < usual.rows * 0.7) {
    return found({ key: 'collect.drift.rows', values: { count: seen.rows, usual: usual.rows } });
  }
  if (isKnown && seen.rows >= ENOUGH && usual.fields - seen.fields > 0.8) return found({ key: 'collect.drift.fields' });
  return { trusted };
}

export async function usualHabit(db: Db, sourceId: string, list: string): Promise<Habit | undefined> {
  const kept = await db
    .selectFrom('sourceHabits')
    .select('habit')
    .where((row) => row.and({ sourceId, list }))
    .executeTakeFirst();
  return kept && fromJson(kept.habit);
}

/** A habit moves slowly, and never towards fewer rows, or a list that decays row by row would teach it. */
export function learned(page: ListPage, usual: Habit | undefined, now: Instant): Habit {
  const seen = habitOf(page, now);
  if (!usual) return seen;
  const toward = (name: 'titleLength' | 'fields'): number =>
    usual.rows < ENOUGH ? seen[name] : usual[name] + (seen[name] - usual[name]) / 50;
  return {
    ...usual,
    rows: Math.max(usual.rows, seen.rows),
    titleLength: toward('titleLength'),
    fields: toward('fields'),
  };
}

export async function keepHabit(db: Db, sourceId: string, list: string, learnt: Habit): Promise<void> {
  const habit = toJson(learnt);
  await db
    .insertInto('sourceHabits')
    .values({ sourceId, list, habit })
    .onConflict((conflict) => conflict.columns(['sourceId', 'list']).doUpdateSet({ habit }))
    .execute();
}

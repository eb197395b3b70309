import { sql } from 'kysely';
import { findsHitsInOrder, tuplesOf } from '@/lib/backend/platform/store/dialect';
import { fromFlat } from '@/lib/backend/platform/store/flat';
import { sortDirection, windowOf } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { Instant } from '@/lib/domain/time';
import { TOTAL_CAP } from '@/lib/domain/wire';
import { rememberedByFilter, type Found } from './filters';
import { scoresOf, type Ranking } from './fit';
import { firstByTime } from './leading';
import { foldLots } from './lots';
import { boundsFrom, scorable, type Bounds } from './order';
import type { Searcher } from './searcher';

// The order by fit, as `inOrder` gives it, without asking the costly grounds of every hit.

export type Candidate = Pick<NoticeColumns, 'sortKey' | 'projectId' | 'title' | 'buyer'>;

/** `merit` is the score, turned round where the lowest come first. Until it is exact, it is the most that it can be. */
type Ranked = Candidate & { merit: number; stray: number };

const COLUMNS = ['sortKey', 'projectId', 'title', 'buyer'] as const;
const CANDIDATE = COLUMNS.map((name) => `notices.${name}` as const);

/** So many are scored by their keys at once. */
const FEW = 256;
/** JSON may round a score. */
const ROUNDING = 1e-9;

const signOf = (input: NoticeQuery): number => (sortDirection(input, 'desc') === 'desc' ? 1 : -1);

const bestFirst = (a: Ranked, b: Ranked): number => a.stray - b.stray || b.merit - a.merit || b.sortKey - a.sortKey;

async function scored(db: Db, ranking: Ranking, sign: number, rows: Omit<Ranked, 'merit'>[]): Promise<Ranked[]> {
  const byKey = new Map(rows.map((row) => [row.sortKey, row]));
  const parts = await Promise.all(Array.from(inSlices([...byKey.keys()], FEW), (keys) => scoresOf(db, ranking, keys)));
  return parts.flat().flatMap(({ sortKey, score }) => {
    const row = byKey.get(sortKey);
    return row ? { ...row, merit: sign * score } : [];
  });
}

/** Left to the statement, an index that gives no order would collect all of a word's hits twice to find these. */
async function knownBounds(db: Db, found: Found, now: Instant): Promise<Bounds | undefined> {
  if (findsHitsInOrder(db) || found.terms.groups.length === 0) return undefined;
  const newest = await firstByTime(db, found, 'desc', TOTAL_CAP + 1);
  const { recent, first } = boundsFrom(sql.lit(newest[TOTAL_CAP] ?? null), now);
  const { key } = await db.selectNoFrom(first.as('key')).executeTakeFirstOrThrow();
  return { recent, first: sql.lit(key) };
}

/** All that is scorable. The order is exact as far as the page's last project, and rough beyond it. */
export async function rankedByFit(
  { db, now }: Pick<Searcher, 'db' | 'now'>,
  found: Found,
  input: NoticeQuery,
  { ranking, strays, atOnce = FEW }: { ranking: Ranking; strays: number[]; atOnce?: number },
): Promise<Candidate[]> {
  const sign = signOf(input);
  const stray =
    strays.length > 0 ? sql`case when ${found.key} in (${sql.raw(strays.join())}) then 1 else 0 end` : sql`0`;
  const hits = scorable(found, now, await knownBounds(db, found, now)).select([
    ...CANDIDATE,
    fromFlat(ranking.rough).as('rough'),
    stray.as('stray'),
  ]);
  type Tuple = [number, string, string, string | null, rough: number, stray: number];
  const leeway = ranking.costly.reduce((sum, points) => sum + Math.max(sign * points, 0), ROUNDING);
  const rest = (await tuplesOf<Tuple>(db, [...COLUMNS, 'rough', 'stray'], hits))
    .map(([sortKey, projectId, title, buyer, rough, stray]): Ranked => {
      return { sortKey, projectId, title, buyer, stray, merit: sign * rough + leeway };
    })
    .sort(bestFirst);
  if (ranking.costly.length === 0) return rest;
  const { limit, offset } = windowOf(input);
  let exact: Ranked[] = [];
  for (let size = Math.max(atOnce, offset + limit); ; size *= 2) {
    exact = exact.concat(await scored(db, ranking, sign, rest.splice(0, size))).sort(bestFirst);
    const [next] = rest;
    if (!next || foldLots(exact.filter((row) => bestFirst(row, next) < 0)).length >= offset + limit) break;
  }
  return exact.concat(rest);
}

const sharedCandidates = rememberedByFilter(async (_moment, { query }) => {
  const candidates = await query
    .select(CANDIDATE)
    .limit(FEW + 1)
    .execute();
  return candidates.length > FEW ? null : candidates.map((candidate) => ({ ...candidate, stray: 0 }));
});

/** The same for a standing filter that finds few, or else null. Users share what it finds, and only the scores are each one's own. */
export async function fewByFit(searcher: Searcher, input: NoticeQuery, ranking: Ranking): Promise<Candidate[] | null> {
  const candidates = await sharedCandidates(searcher, input);
  return candidates && (await scored(searcher.db, ranking, signOf(input), candidates)).sort(bestFirst);
}

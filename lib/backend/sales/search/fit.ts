import { sql, type Compilable, type RawBuilder, type SqlBool } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { anyOf } from '@/lib/backend/platform/store/conditions';
import { flatten, fromFlat, joinFlat, type Flat } from '@/lib/backend/platform/store/flat';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { NoticeSelect } from '@/lib/backend/platform/store/search-index';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Fit } from '@/lib/contract/notices';
import type { FitProfile } from '@/lib/contract/search';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { fitProfileOf } from './profile';
import { rememberedBySearcher, type Searcher } from './searcher';

/** One ground for a score. The same condition sorts the list and words the reason, so the two cannot differ. */
export interface FitGround {
  points: number;
  /** The part of the points that a notice gets, from 0 to 1. All of them unless given. */
  share?: RawBuilder<number>;
  /** Over a row of `notices`. The points count once when any of these holds, and each that does is a reason. */
  reasons: { when: RawBuilder<SqlBool>; says: Wording }[];
  /** That any of the reasons holds, where this is quicker to ask. */
  any?: RawBuilder<SqlBool>;
  /** `from … where …`: rows that belong to the notice, read once for all the reasons. Each then holds if it does of any row. */
  over?: RawBuilder<unknown>;
  /** It looks into other tables, so it is asked only of the hits that may reach the page. */
  isCostly?: boolean;
}

type Grounds = FitGround | FitGround[];

/** It is not told who asks, so all users with the same preferences share what it gives. */
export type FitRule = (profile: FitProfile, occasion: { db: Db; now: Instant }) => Grounds | Promise<Grounds>;

export type OwnFitRule = (searcher: Searcher) => Promise<Grounds>;

/** A ground as plain data. */
interface FlatGround {
  score: Flat;
  holding: Flat;
  points: number;
  hasShare: boolean;
  isCostly: boolean;
  says: Wording[];
}

export type FitPart = (searcher: Searcher, profile: FitProfile) => Promise<FlatGround[]>;

/** A user's grounds, ready to be put into statements. */
export interface Ranking {
  score: Flat;
  /** The score without the costly grounds, and the points of those. */
  rough: Flat;
  costly: number[];
  /** A text with a 1 for each of `reasons` that holds, and a 0 for each other. */
  holding: Flat;
  /** The part of the score that `holding` does not tell: that of the grounds with a share. */
  shares: Flat;
  /** `points` count once for each `ground`, and are 0 where it has a share. */
  reasons: { says: Wording; against: boolean; ground: number; points: number }[];
}

function flatGrounds(db: Db, given: Grounds): FlatGround[] {
  const grounds = [given].flat().filter(({ reasons }) => reasons.length > 0);
  return grounds.map(({ points, share, reasons, any, over, isCostly = false }) => {
    const some = anyOf(reasons.map(({ when }) => sql`(${when})`));
    const holds = any ?? (over ? sql`exists (select 1 ${over} and ${some})` : some);
    const marks = reasons.map(({ when }) =>
      over ? sql`coalesce(max(case when ${when} then '1' end), '0')` : sql`case when ${when} then '1' else '0' end`,
    );
    const all = sql.join(marks, sql` || `);
    return {
      score: flatten(db, sql` + case when ${holds} then ${sql.lit(points)} * ${share ?? sql`1`} else 0 end`),
      holding: flatten(db, over ? sql`(select ${all} ${over})` : all),
      points,
      hasShare: share !== undefined,
      isCostly,
      says: reasons.map(({ says }) => says),
    };
  });
}

export function byProfile(rule: FitRule): FitPart {
  const recall = remembered(async (db, profile: FitProfile, now: Instant) =>
    flatGrounds(db, await rule(profile, { db, now })),
  );
  return ({ db, now }, profile) => recall(db, profile, now);
}

export function byUser(rule: OwnFitRule): FitPart {
  return async (searcher) => flatGrounds(searcher.db, await rule(searcher));
}

const scoreOf = (grounds: FlatGround[]): Flat =>
  joinFlat(
    grounds.map(({ score }) => score),
    '',
    'cast(0',
    ' as double precision)',
  );

export const rankingFor = rememberedBySearcher(async (searcher): Promise<Ranking> => {
  const profile = await fitProfileOf(searcher.db, searcher.userId);
  const grounds = (await Promise.all(searcher.registry.fitRules.map((part) => part(searcher, profile)))).flat();
  return {
    score: scoreOf(grounds),
    rough: scoreOf(grounds.filter(({ isCostly }) => !isCostly)),
    costly: grounds.flatMap(({ isCostly, points }) => (isCostly ? points : [])),
    holding: joinFlat(
      grounds.map(({ holding }) => holding),
      ' || ',
    ),
    shares: scoreOf(grounds.filter(({ hasShare }) => hasShare)),
    reasons: grounds.flatMap(({ points, hasShare, says: all }, ground) =>
      all.map((says) => ({ says, against: points < 0, ground, points: hasShare ? 0 : points })),
    ),
  };
});

export const fitScore = ({ score }: Ranking): RawBuilder<number> => fromFlat(score);

/** A statement over some notices, compiled once for each ranking. */
function statementBy<Row>(
  build: (notices: NoticeSelect, ranking: Ranking) => Compilable<Row>,
): (db: Db, ranking: Ranking, keys: number[]) => Promise<Row[]> {
  const statements = new WeakMap<Ranking, (db: Db, keys: number[]) => Promise<Row[]>>();
  return (store, ranking, given) => {
    const select =
      statements.get(ranking) ??
      compiledOnce((db, keys: number[]) => build(db.selectFrom('notices').where('sortKey', 'in', keys), ranking));
    statements.set(ranking, select);
    return select(store, given);
  };
}

export const scoresOf = statementBy((notices, ranking) => notices.select(['sortKey', fitScore(ranking).as('score')]));

const selectFits = statementBy((notices, { shares, holding }) =>
  notices.select(['sortKey', fromFlat<number>(shares).as('shares'), fromFlat<string>(holding).as('holding')]),
);

/** For a page of notices, gives each one's fit by its sort key. */
export async function fitsOf(db: Db, ranking: Ranking, keys: number[], t: Translate): Promise<(key: number) => Fit> {
  const rows = await selectFits(db, ranking, keys);
  const worded: Fit['reasons'] = [];
  return (key) => {
    const { shares = 0, holding = '' } = rows.find(({ sortKey }) => sortKey === key) ?? {};
    const reasons: Fit['reasons'] = [];
    let [score, counted] = [shares, -1];
    ranking.reasons.forEach(({ says, against, ground, points }, at) => {
      if (holding[at] !== '1') return;
      reasons.push((worded[at] ??= { text: t(says.key, says.values), against }));
      if (ground !== counted) score += points;
      counted = ground;
    });
    return { score: Math.min(Math.max(Math.round(score), 0), 100), reasons };
  };
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    fitRules: FitPart[];
  }
}

import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { anyOf } from '@/lib/backend/platform/store/conditions';
import { flatten, fromFlat, type Flat } from '@/lib/backend/platform/store/flat';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Fit } from '@/lib/contract/notices';
import type { FitProfile } from '@/lib/contract/search';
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
}

type Grounds = FitGround | FitGround[];

export type FitRule = (profile: FitProfile, searcher: Searcher) => Grounds | Promise<Grounds>;

/** A user's grounds, ready to be put into statements. */
export interface Ranking {
  score: Flat;
  /** A text with a 1 for each of `reasons` that holds, and a 0 for each other. */
  holding: Flat;
  reasons: { says: Wording; against: boolean }[];
}

export const rankingFor = rememberedBySearcher(async (searcher): Promise<Ranking> => {
  const { db, userId, registry } = searcher;
  const profile = await fitProfileOf(db, userId);
  const ruled = await Promise.all(registry.fitRules.map((rule) => rule(profile, searcher)));
  const grounds = ruled.flat().filter(({ reasons }) => reasons.length > 0);
  const parts = grounds.map(({ points, share = sql`1`, reasons, any }) => {
    const holds = any ?? anyOf(reasons.map(({ when }) => sql`(${when})`));
    return sql`case when ${holds} then ${sql.lit(points)} * ${share} else 0 end`;
  });
  const marks = grounds.flatMap(({ reasons }) =>
    reasons.map(({ when }) => sql`case when ${when} then '1' else '0' end`),
  );
  return {
    score: flatten(db, sql`cast(${sql.join(parts, sql` + `)} as double precision)`),
    holding: flatten(db, sql.join(marks, sql` || `)),
    reasons: grounds.flatMap(({ points, reasons }) => reasons.map(({ says }) => ({ says, against: points < 0 }))),
  };
});

export const fitScore = ({ score }: Ranking): RawBuilder<number> => fromFlat(score);

/** For a page of notices, gives each one's fit by its sort key. */
export async function fitsOf(db: Db, ranking: Ranking, keys: number[], t: Translate): Promise<(key: number) => Fit> {
  const query = db
    .selectFrom('notices')
    .select(['sortKey', fitScore(ranking).as('score'), fromFlat<string>(ranking.holding).as('holding')])
    .where('sortKey', 'in', keys);
  const rows = keys.length > 0 ? await query.execute() : [];
  const worded: Fit['reasons'] = [];
  return (key) => {
    const { score = 0, holding = '' } = rows.find(({ sortKey }) => sortKey === key) ?? {};
    const reasons: Fit['reasons'] = [];
    ranking.reasons.forEach(({ says, against }, at) => {
      if (holding[at] === '1') reasons.push((worded[at] ??= { text: t(says.key, says.values), against }));
    });
    return { score: Math.min(Math.max(Math.round(score), 0), 100), reasons };
  };
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    fitRules: FitRule[];
  }
}

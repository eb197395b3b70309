import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { anyOf } from '@/lib/backend/platform/store/conditions';
import { flatten, fromFlat, type Flat } from '@/lib/backend/platform/store/flat';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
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
  /** The part of the score that `holding` does not tell: that of the grounds with a share. */
  shares: Flat;
  /** `points` count once for each `ground`, and are 0 where it has a share. */
  reasons: { says: Wording; against: boolean; ground: number; points: number }[];
}

function scoreOf(grounds: FitGround[]): RawBuilder<number> {
  const parts = grounds.map(({ points, share = sql`1`, reasons, any }) => {
    const holds = any ?? anyOf(reasons.map(({ when }) => sql`(${when})`));
    return sql`case when ${holds} then ${sql.lit(points)} * ${share} else 0 end`;
  });
  return sql`cast(${sql.join([sql`0`, ...parts], sql` + `)} as double precision)`;
}

export const rankingFor = rememberedBySearcher(async (searcher): Promise<Ranking> => {
  const { db, userId, registry } = searcher;
  const profile = await fitProfileOf(db, userId);
  const ruled = await Promise.all(registry.fitRules.map((rule) => rule(profile, searcher)));
  const grounds = ruled.flat().filter(({ reasons }) => reasons.length > 0);
  const marks = grounds.flatMap(({ reasons }) =>
    reasons.map(({ when }) => sql`case when ${when} then '1' else '0' end`),
  );
  return {
    score: flatten(db, scoreOf(grounds)),
    holding: flatten(db, sql.join(marks, sql` || `)),
    shares: flatten(db, scoreOf(grounds.filter(({ share }) => share))),
    reasons: grounds.flatMap(({ points, share, reasons }, ground) =>
      reasons.map(({ says }) => ({ says, against: points < 0, ground, points: share ? 0 : points })),
    ),
  };
});

export const fitScore = ({ score }: Ranking): RawBuilder<number> => fromFlat(score);

type SelectFits = (db: Db, keys: number[]) => Promise<{ sortKey: number; shares: number; holding: string }[]>;

const statements = new WeakMap<Ranking, SelectFits>();

function statementFor({ shares, holding }: Ranking): SelectFits {
  return compiledOnce((db, keys: number[]) =>
    db
      .selectFrom('notices')
      .select(['sortKey', fromFlat<number>(shares).as('shares'), fromFlat<string>(holding).as('holding')])
      .where('sortKey', 'in', keys),
  );
}

/** For a page of notices, gives each one's fit by its sort key. */
export async function fitsOf(db: Db, ranking: Ranking, keys: number[], t: Translate): Promise<(key: number) => Fit> {
  const select = statements.get(ranking) ?? statementFor(ranking);
  statements.set(ranking, select);
  const rows = await select(db, keys);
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
    fitRules: FitRule[];
  }
}

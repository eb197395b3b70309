import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Occasion } from '@/lib/backend/platform/services';
import { anyOf } from '@/lib/backend/platform/store/conditions';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Fit } from '@/lib/contract/notices';
import type { FitProfile } from '@/lib/contract/search';
import type { Wording } from '@/messages';
import { fitProfileOf } from './profile';

/** Who is searching, and when. */
export interface Searcher extends Occasion {
  db: Db;
  userId: string;
}

export function searcherOf({ db, actor, now, registry }: Occasion & { db: Db; actor: { userId: string } }): Searcher {
  return { db, userId: actor.userId, now, registry };
}

const profiles = new WeakMap<Searcher, Promise<FitProfile>>();

/** A searcher lasts for one request, whose filters and fit share one reading of the profile. */
export function profileOf(searcher: Searcher): Promise<FitProfile> {
  const profile = profiles.get(searcher) ?? fitProfileOf(searcher.db, searcher.userId);
  profiles.set(searcher, profile);
  return profile;
}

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

export async function fitGrounds(searcher: Searcher): Promise<FitGround[]> {
  const profile = await profileOf(searcher);
  const grounds = await Promise.all(searcher.registry.fitRules.map((rule) => rule(profile, searcher)));
  return grounds.flat().filter(({ reasons }) => reasons.length > 0);
}

export function fitScore(grounds: FitGround[]): RawBuilder<number> {
  const parts = grounds.map(({ points, share = sql`1`, reasons, any }) => {
    const holds = any ?? anyOf(reasons.map(({ when }) => sql`(${when})`));
    return sql`case when ${holds} then ${sql.lit(points)} * ${share} else 0 end`;
  });
  return sql`cast(${sql.join(parts, sql` + `)} as double precision)`;
}

/** The fit of each of a page's notices, by its id. */
export async function fitsOf(db: Db, grounds: FitGround[], ids: string[], t: Translate): Promise<Map<string, Fit>> {
  const reasons = grounds.flatMap(({ points, reasons }) =>
    reasons.map((reason) => ({ ...reason, against: points < 0 })),
  );
  const holding = sql.join(
    reasons.map(({ when }) => sql`case when ${when} then '1' else '0' end`),
    sql` || `,
  );
  const rows = await db
    .selectFrom('notices')
    .select(['id', fitScore(grounds).as('score'), sql<string>`${holding}`.as('holding')])
    .where('id', 'in', ids)
    .execute();
  return new Map(
    rows.map(({ id, score, holding }) => {
      const held = reasons.filter((_, at) => holding[at] === '1');
      const worded = held.map(({ says, against }) => ({ text: t(says.key, says.values), against }));
      return [id, { score: Math.min(Math.max(Math.round(score), 0), 100), reasons: worded }];
    }),
  );
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    fitRules: FitRule[];
  }
}

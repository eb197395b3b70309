import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Fit } from '@/lib/contract/notices';
import type { FitProfile } from '@/lib/contract/search';
import type { Wording } from '@/messages';

/** Who is searching, and when. */
export interface Searcher extends Occasion {
  db: Db;
  userId: string;
}

export function searcherOf({ db, actor, now, registry }: Occasion & { db: Db; actor: { userId: string } }): Searcher {
  return { db, userId: actor.userId, now, registry };
}

/** One ground for a score. The same condition sorts the list and words the reason, so the two cannot differ. */
export interface FitGround {
  points: number;
  /** Over a row of `notices`. The points count once when any of these holds, and each that does is a reason. */
  reasons: { when: RawBuilder<SqlBool>; says: Wording }[];
}

export type FitRule = (profile: FitProfile, searcher: Searcher) => FitGround | Promise<FitGround>;

/** Until a user says otherwise: every product line, their default region, and a large firm. */
export async function fitProfileOf(db: Db, userId: string): Promise<FitProfile> {
  const { profile, defaultRegion } = await db
    .selectFrom('users')
    .leftJoin('fitProfiles', 'userId', 'id')
    .select(['profile', 'defaultRegion'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  const usual = { keyCodes: [], regions: defaultRegion ? [defaultRegion] : [], largeFirm: true, lacks: [] };
  return profile ? { ...usual, ...fromJson(profile) } : usual;
}

export async function fitGrounds(searcher: Searcher): Promise<FitGround[]> {
  const profile = await fitProfileOf(searcher.db, searcher.userId);
  const grounds = await Promise.all(searcher.registry.fitRules.map((rule) => rule(profile, searcher)));
  return grounds.filter(({ reasons }) => reasons.length > 0);
}

export function fitScore(grounds: FitGround[]): RawBuilder<number> {
  const parts = grounds.map(({ points, reasons }) => {
    const holds = sql.join(
      reasons.map(({ when }) => sql`(${when})`),
      sql` or `,
    );
    return sql`case when ${holds} then ${sql.lit(points)} else 0 end`;
  });
  return sql`(${sql.join(parts, sql` + `)})`;
}

/** The fit of each of a page's notices, by its id. */
export async function fitsOf(db: Db, grounds: FitGround[], ids: string[], t: Translate): Promise<Map<string, Fit>> {
  if (ids.length === 0) return new Map();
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
      return [id, { score: Math.min(Math.max(score, 0), 100), reasons: worded }];
    }),
  );
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    fitRules: FitRule[];
  }
}

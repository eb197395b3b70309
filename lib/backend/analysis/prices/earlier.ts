import { sql, type SelectQueryBuilder } from 'kysely';
import { HAS_BOTH_SUMS } from '@/lib/backend/analysis/statistics/shares';
import { fromJson } from '@/lib/backend/platform/core/json';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Db, Flag, Schema } from '@/lib/backend/platform/store/schema';
import type { Fen } from '@/lib/domain/money';
import type { Compared } from './nearest';

const LATEST_LOOKED_AT = 2000;
const COLUMNS = ['projectId', 'noticeId', 'day', 'buyerId', 'region', 'productLines', 'winner'] as const;

type Row = Pick<Schema['ledger'], (typeof COLUMNS)[number]> & { amount: Fen; budget: Fen };

export type EarlierAward = Omit<Row, 'productLines'> & Compared;

/** `byDay` keeps to the index by day. Without it, a narrower condition is to choose the index. */
function earlier(db: Db, sample: Flag, day: string, byDay = true): SelectQueryBuilder<Schema, 'ledger', Row> {
  return db
    .selectFrom('ledger')
    .select([...COLUMNS, 'amount', 'budget'])
    .$narrowType<{ amount: Fen; budget: Fen }>()
    .where(HAS_BOTH_SUMS)
    .where(byDay ? 'sample' : sql`sample + 0`, '=', sample)
    .where('day', '<=', day)
    .orderBy('day', 'desc')
    .limit(LATEST_LOOKED_AT);
}

const selectLastDay = compiledOnce((db, sample: Flag, day: string) =>
  earlier(db, sample, day).clearSelect().select('day').clearLimit().limit(1),
);
const selectOfBuyer = compiledOnce((db, sample: Flag, day: string, buyerId: string) =>
  earlier(db, sample, day, false).where('buyerId', '=', buyerId),
);
const selectOfProjects = compiledOnce((db, sample: Flag, day: string, projectIds: string[]) =>
  earlier(db, sample, day, false).where('projectId', 'in', projectIds),
);

function awardOf({
  projectId,
  noticeId,
  day,
  buyerId,
  region,
  productLines,
  winner,
  amount,
  budget,
}: Row): EarlierAward {
  const lines = fromJson(productLines);
  return { projectId, noticeId, day, buyerId, region, lines, winner, amount, budget, subjectLikeness: 0 };
}

const latestBy = remembered(async (db, sample: Flag, day: string) =>
  (await earlier(db, sample, day).execute()).map(awardOf),
);

/** The awards with both sums up to a day, one for each project: the latest, the buyer's, and those of like projects. */
export async function earlierAwards(
  db: Db,
  { sample, buyerId }: { sample: Flag; buyerId: string | null },
  day: string,
  likeProjectIds: string[],
): Promise<Map<string, EarlierAward>> {
  const [last] = await selectLastDay(db, sample, day);
  if (!last) return new Map();
  const [latest, ofBuyer, ofSubject] = await Promise.all([
    // All open calls then share one list.
    latestBy(db, sample, last.day),
    buyerId ? selectOfBuyer(db, sample, day, buyerId) : [],
    selectOfProjects(db, sample, day, likeProjectIds),
  ]);
  const awards = new Map<string, EarlierAward>();
  for (const award of [...latest, ...ofBuyer.map(awardOf)]) awards.set(award.projectId, award);
  for (const row of ofSubject) awards.set(row.projectId, Object.assign(awardOf(row), { subjectLikeness: 1 }));
  return awards;
}

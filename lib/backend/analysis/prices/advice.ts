import { neighboursOf } from '@/lib/backend/analysis/forecasts/outlook/similar';
import { topicOf } from '@/lib/backend/analysis/forecasts/outlook/topic';
import { subjectOf } from '@/lib/backend/analysis/forecasts/subject';
import { HAS_BOTH_SUMS, sharesOf } from '@/lib/backend/analysis/statistics/shares';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { sameName } from '@/lib/backend/reading/names/same';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { LikeAward, PriceAdvice } from '@/lib/contract/decision';
import type { Fen } from '@/lib/domain/money';
import { nearestAwards } from './nearest';

const LATEST_LOOKED_AT = 2000;
const SUBJECTS_COMPARED = 300;
const MOST_SHOWN = 8;
const MOST_QUOTES = 5;

/** The earlier awards most like a call, and what they came to. */
export async function likeAwards(
  db: Db,
  call: { id: string; day: string; budget: Fen | null },
): Promise<Omit<PriceAdvice, 'pricePoints'>> {
  const topic = await topicOf(db, call.id);
  const earlier = db
    .selectFrom('ledger')
    .select(['projectId', 'noticeId', 'day', 'buyerId', 'region', 'productLines', 'winner', 'amount', 'budget'])
    .$narrowType<{ amount: Fen; budget: Fen }>()
    .where(HAS_BOTH_SUMS)
    .where('sample', '=', topic.sample)
    .where('day', '<=', call.day)
    .where('projectId', '!=', topic.projectId ?? '')
    .orderBy('day', 'desc')
    .limit(LATEST_LOOKED_AT);
  const neighbours = (await neighboursOf(db, topic, { won: true })).map(({ projectId }) => projectId);
  const [latest, ofBuyer, ofSubject] = await Promise.all([
    earlier.execute(),
    topic.buyerId ? earlier.where('buyerId', '=', topic.buyerId).execute() : [],
    neighbours.length > 0 ? earlier.where('projectId', 'in', neighbours).execute() : [],
  ]);
  const wanted = { ...topic, lines: topic.keyCodes.map(String), budget: call.budget };
  // Reading a title costs far more than the rest, so only the likeliest are read.
  const pool = [...new Map([...latest, ...ofBuyer, ...ofSubject].map((row) => [row.projectId, row])).values()];
  const likeliest = nearestAwards(
    wanted,
    pool.map((row) => ({
      ...row,
      lines: fromJson(row.productLines),
      subjectLikeness: Number(neighbours.includes(row.projectId)),
    })),
    SUBJECTS_COMPARED,
  );
  if (likeliest.length === 0) return { ...sharesOf([]), budget: call.budget, close: 0, awards: [] };
  const notices = await db
    .selectFrom('notices')
    .select(['id', 'title', 'buyer'])
    .where(
      'id',
      'in',
      likeliest.map(({ noticeId }) => noticeId),
    )
    .execute();
  const nearest = nearestAwards(
    wanted,
    likeliest.map((award) => {
      const { title = '', buyer = null } = notices.find(({ id }) => id === award.noticeId) ?? {};
      return { ...award, title, buyer, subjectLikeness: topic.likenessTo(subjectOf(title, buyer, award.region)) };
    }),
  );
  const close = nearest.filter(({ alike }) => alike.some((way) => way !== 'place' && way !== 'size'));
  const all = sharesOf(nearest);
  // Too few for a range are too few to widen to: only the close ones then say anything.
  const basis = all.low === null ? close : nearest;
  const shown = [...new Set([...close, ...basis])].slice(0, MOST_SHOWN);
  const awards = await Promise.all(shown.map(async (award) => ({ ...award, quotes: await quotesIn(db, award) })));
  return { ...sharesOf(basis), budget: call.budget, close: close.length, awards };
}

/** The candidates' notice often has the prices that the award leaves out. */
async function quotesIn(
  db: Db,
  { projectId, winner }: { projectId: string; winner: string | null },
): Promise<LikeAward['quotes']> {
  const readings = await db
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select('facts')
    .where('projectId', '=', projectId)
    .where('winners', '!=', toJson<string[]>([]))
    .orderBy('sortKey', 'desc')
    .limit(4)
    .execute();
  const lists = readings.map(({ facts }) =>
    storedFacts(facts).bidders.flatMap(({ name, amount }) =>
      amount && !sameName(name, winner ?? '') ? { name, amount } : [],
    ),
  );
  return lists.find((quotes) => quotes.length > 0)?.slice(0, MOST_QUOTES) ?? [];
}

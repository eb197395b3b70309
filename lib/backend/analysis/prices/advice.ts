import { neighboursOf } from '@/lib/backend/analysis/forecasts/outlook/similar';
import { topicOf } from '@/lib/backend/analysis/forecasts/outlook/topic';
import { subjectOf } from '@/lib/backend/analysis/forecasts/subject';
import { sharesOf } from '@/lib/backend/analysis/statistics/shares';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { sameName } from '@/lib/backend/reading/names/same';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { remembered } from '@/lib/backend/platform/store/memory';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { LikeAward, PriceAdvice } from '@/lib/contract/decision';
import type { Fen } from '@/lib/domain/money';
import { earlierAwards } from './earlier';
import { nearestAwards } from './nearest';

const SUBJECTS_COMPARED = 300;
const MOST_SHOWN = 8;
const MOST_QUOTES = 5;

const selectTitles = compiledOnce((db, ids: string[]) =>
  db.selectFrom('notices').select(['id', 'title', 'buyer']).where('id', 'in', ids),
);

/** The earlier awards most like a call, and what they came to. */
export async function likeAwards(
  db: Db,
  call: { id: string; day: string; budget: Fen | null },
): Promise<Omit<PriceAdvice, 'pricePoints'>> {
  const topic = await topicOf(db, call.id);
  const neighbours = (await neighboursOf(db, topic, { won: true })).map(({ projectId }) => projectId);
  const pool = await earlierAwards(db, topic, call.day, neighbours);
  pool.delete(topic.projectId ?? '');
  const wanted = { ...topic, lines: topic.keyCodes.map(String), budget: call.budget };
  // Reading a title costs far more than the rest, so only the likeliest are read.
  const likeliest = nearestAwards(wanted, [...pool.values()], SUBJECTS_COMPARED);
  if (likeliest.length === 0) return { ...sharesOf([]), budget: call.budget, close: 0, awards: [] };
  const ids = likeliest.map(({ noticeId }) => noticeId);
  const notices = new Map((await selectTitles(db, ids)).map((notice) => [notice.id, notice]));
  const nearest = nearestAwards(
    wanted,
    likeliest.map((award) => {
      const { title = '', buyer = null } = notices.get(award.noticeId) ?? {};
      const subjectLikeness = topic.likenessTo(subjectOf(title, buyer, award.region));
      return Object.assign(award, { title, buyer, subjectLikeness });
    }),
  );
  const close = nearest.filter(({ alike }) => alike.some((way) => way !== 'place' && way !== 'size'));
  const all = sharesOf(nearest);
  // Too few for a range are too few to widen to: only the close ones then say anything.
  const basis = all.low === null ? close : nearest;
  const shown = [...new Set([...close, ...basis])].slice(0, MOST_SHOWN);
  const awards = await Promise.all(
    shown.map(async (award) => ({ ...award, quotes: await quotesIn(db, award.projectId, award.winner) })),
  );
  return { ...sharesOf(basis), budget: call.budget, close: close.length, awards };
}

const selectResults = compiledOnce((db, projectId: string) =>
  db
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select('facts')
    .where('projectId', '=', projectId)
    .where('winners', '!=', toJson<string[]>([]))
    .orderBy('sortKey', 'desc')
    .limit(4),
);

/** The candidates' notice often has the prices that the award leaves out. */
const quotesIn = remembered(async (db, projectId: string, winner: string | null): Promise<LikeAward['quotes']> => {
  const readings = await selectResults(db, projectId);
  const lists = readings.map(({ facts }) =>
    storedFacts(facts).bidders.flatMap(({ name, amount }) =>
      amount && !sameName(name, winner ?? '') ? { name, amount } : [],
    ),
  );
  return lists.find((quotes) => quotes.length > 0)?.slice(0, MOST_QUOTES) ?? [];
});

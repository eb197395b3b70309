import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { PastPurchase } from '@/lib/contract/forecasts';
import type { Fen } from '@/lib/domain/money';
import { noticesOfGroup, purchasesIn, resultsOf } from '../purchases';
import { ALIKE, type Topic } from './topic';

const NOTICES_LOOKED_AT = 500;
const MOST_SHOWN = 8;
/** A lower share means that lots are missing from the result, or that its sum is for one year of several. */
const LEAST_SHARE = 0.4;

/** The buyer's earlier purchases of a like subject, filled up with those that it awarded in the same product line. */
export async function historyOf(db: Db, topic: Topic): Promise<PastPurchase[]> {
  if (!topic.buyerId || !topic.subject) return [];
  const notices = await noticesOfGroup(db, topic.buyerId, NOTICES_LOOKED_AT, topic.sortKey);
  const purchases = (await purchasesIn(notices))
    .filter(({ projectId, sample }) => projectId !== topic.projectId && sample === topic.sample)
    .reverse();
  const inLine = await keysInLines(
    db,
    topic.keyCodes,
    purchases.map(({ sortKey }) => sortKey),
  );
  const related = purchases
    .map((purchase) => Object.assign(purchase, { isAlike: topic.likenessTo(purchase.subject) >= ALIKE }))
    .filter(({ isAlike, sortKey }) => isAlike || inLine.has(sortKey));
  const results = await resultsOf(
    db,
    related.map(({ projectId }) => projectId),
  );
  return related
    .filter(({ isAlike, projectId }) => isAlike || results.has(projectId))
    .sort((a, b) => Number(b.isAlike) - Number(a.isAlike))
    .slice(0, MOST_SHOWN)
    .sort((a, b) => b.sortKey - a.sortKey)
    .map(({ id, title, day, budget, projectId, isAlike }) => {
      const { noticeId = null, day: resultOn = null, winners = [], amount = null } = results.get(projectId) ?? {};
      const likeBy = isAlike ? 'subject' : 'productLine';
      return {
        id,
        title,
        day,
        budget,
        winners,
        amount,
        likeBy,
        resultOn,
        resultId: noticeId,
        share: shareOf(amount, budget),
      };
    });
}

function shareOf(amount: Fen | null, budget: Fen | null): number | null {
  const share = amount && budget ? amount / budget : 0;
  return share >= LEAST_SHARE && share <= 1 ? share : null;
}

// The `+ 0` has SQLite start from the notices.
const selectInLines = compiledOnce((db, keyCodes: number[], sortKeys: number[]) =>
  db
    .selectFrom('noticeProductLines')
    .select('sortKey')
    .where(sql<number>`"keyCode" + 0`, 'in', keyCodes)
    .where('sortKey', 'in', sortKeys),
);

async function keysInLines(db: Db, keyCodes: number[], sortKeys: number[]): Promise<Set<number>> {
  const rows = await selectInLines(db, keyCodes, sortKeys);
  return new Set(rows.map(({ sortKey }) => sortKey));
}

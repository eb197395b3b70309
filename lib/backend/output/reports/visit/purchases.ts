import {
  noticesOfGroup,
  purchasesIn,
  resultsOf,
  type Purchase,
  type Result,
} from '@/lib/backend/analysis/forecasts/purchases';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { productLinesOf } from '@/lib/backend/records/ledger/product-lines';
import { daysApart } from '@/lib/domain/days';
import { linesIn, type Market } from '@/lib/domain/market';
import type { Fen } from '@/lib/domain/money';

const MOST_NOTICES = 3000;
const RETENDER_DAYS = 180;

export interface Bought extends Purchase {
  /** The key code of its main line, as text. Empty for what is not ICT. */
  line: string;
  result: Result | undefined;
  /** What was awarded, else the budget. */
  amount: Fen | null;
}

async function calledOff(db: Db, projectIds: string[]): Promise<Set<string>> {
  const ended = new Set<string>();
  for (const ids of inSlices(projectIds)) {
    const rows = db.selectFrom('projects').select('id').where('id', 'in', ids).where('state', '=', 'terminated');
    for (const { id } of await rows.execute()) ended.add(id);
  }
  return ended;
}

/** A buyer's purchases, the latest first, whether or not a result is known. One that was called again counts once. */
export const boughtBy = remembered(async (db, companyId: string, market: Market): Promise<Bought[]> => {
  const all = (await purchasesIn(await noticesOfGroup(db, companyId, MOST_NOTICES))).reverse();
  const ids = all.map(({ projectId }) => projectId);
  const [linesOf, results, ended] = await Promise.all([
    productLinesOf(db, ids),
    resultsOf(db, ids),
    calledOff(db, ids),
  ]);
  const wanted = linesIn(market).map(String);
  const calledAgainOn = new Map<string, string>();
  return all.flatMap((purchase) => {
    const { projectId, subject, day, isRetender, budget } = purchase;
    const [[line = ''], result, again] = [linesOf(projectId), results.get(projectId), calledAgainOn.get(subject)];
    if (isRetender) calledAgainOn.set(subject, day);
    else calledAgainOn.delete(subject);
    const hasFailed = ended.has(projectId) || (again !== undefined && daysApart(day, again) <= RETENDER_DAYS);
    const isWanted = wanted.length > 0 ? wanted.includes(line) : !market.ict || line !== '';
    return isWanted && (result || !hasFailed) ? { ...purchase, line, result, amount: result?.amount ?? budget } : [];
  });
});

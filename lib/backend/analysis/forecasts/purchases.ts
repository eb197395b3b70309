import { inTurns } from '@/lib/backend/platform/core/in-turns';
import { noticesNaming } from '@/lib/backend/records/companies/named';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Party } from '@/lib/contract/forecasts';
import type { Fen } from '@/lib/domain/money';
import { stageOf, type Stage } from '@/lib/domain/project-stages';
import { readPurchase } from './subject';

const COLUMNS = [
  'id',
  'sortKey',
  'projectId',
  'title',
  'publishedAt',
  'type',
  'buyer',
  'region',
  'industry',
  'budget',
  'sample',
] as const;
const BUYING: Stage[] = ['tender', 'candidates', 'award', 'contract'];

export type BuyerNotice = Pick<Schema['notices'], (typeof COLUMNS)[number]>;

/** A project, as its first call shows it, or its first result where we have no call. */
export interface Purchase extends BuyerNotice {
  day: string;
  subject: string;
  isRetender: boolean;
}

export interface Result {
  noticeId: string;
  day: string;
  winners: Party[];
  /** Null unless every lot has one. */
  amount: Fen | null;
}

const selectOfGroup = compiledOnce((db, groupId: string, most: number, before: number) => {
  const itself = db.selectFrom('notices').select('sortKey').where('id', '=', groupId);
  return db
    .selectFrom('notices')
    .select(COLUMNS)
    .where('notices.sortKey', 'in', noticesNaming(db, groupId, 'buyer').unionAll(itself))
    .where('originalId', 'is', null)
    .where('sortKey', '<', before)
    .orderBy('sortKey', 'desc')
    .limit(most);
});

/** The newest notices of a group (see `forecasts.groupId`), the oldest first, without reposts. */
export async function noticesOfGroup(db: Db, groupId: string, most: number, before?: number): Promise<BuyerNotice[]> {
  return (await selectOfGroup(db, groupId, most, before ?? Number.MAX_SAFE_INTEGER)).reverse();
}

/** `notices` are in order of publication. A purchase takes nothing from its later notices. */
export async function purchasesIn(notices: BuyerNotice[]): Promise<Purchase[]> {
  const purchases = new Map<string, Purchase>();
  for await (const notice of inTurns(notices)) {
    const { projectId, type, title, buyer, region, publishedAt } = notice;
    if (purchases.has(projectId) || !BUYING.includes(stageOf(type))) continue;
    const { subject, round } = readPurchase(title, buyer, region);
    const isRetender = round !== null && round !== 1;
    purchases.set(projectId, Object.assign({ isRetender, day: publishedAt.slice(0, 10), subject }, notice));
  }
  return [...purchases.values()];
}

const selectLots = compiledOnce((db, ids: string[]) =>
  db
    .selectFrom('ledger')
    .leftJoin('companies', 'companies.id', 'winnerId')
    .select(['projectId', 'noticeId', 'day', 'winner', 'mainId', 'amount'])
    .where('projectId', 'in', ids)
    .orderBy('position'),
);

/** Who won these projects, by the ledger. */
export async function resultsOf(db: Db, projectIds: string[]): Promise<Map<string, Result>> {
  const results = new Map<string, Result>();
  for (const ids of inSlices(projectIds)) {
    const lots = await selectLots(db, ids);
    for (const { projectId, noticeId, day, winner, mainId, amount } of lots) {
      const result = results.get(projectId) ?? { noticeId, day, winners: [], amount: 0 };
      result.amount = result.amount === null || amount === null ? null : result.amount + amount;
      if (winner && !result.winners.some(({ id }) => id === mainId)) result.winners.push({ id: mainId, name: winner });
      results.set(projectId, result);
    }
  }
  return results;
}

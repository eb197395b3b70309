import type { Clues } from '@/lib/backend/records/linking/clues';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import { fromYuan, type Fen } from '@/lib/domain/money';
import type { IsConfirmed } from './confirmations';
import type { Line } from '@/lib/backend/records/linking/lines';

export type LedgerRow = Schema['ledger'];

const LEAST = fromYuan(1);
const MOST = fromYuan(1e10);
const MOST_FOR_PURCHASE = fromYuan(5e8);

const PURCHASE = /服务|采购|购置|设备|货物/;
const LARGE_BY_NATURE = /工程|施工|总承包|特许经营|集中采购|集采|epc|ppp/i;

/** A token sum, a unit price, or 元 and 万元 mixed up. One of these would outweigh a year of true figures. */
export function isAbsurd(amount: Fen, budget: Fen | null): boolean {
  return amount <= LEAST || amount > MOST || (budget !== null && (amount > budget * 10 || amount < budget / 5000));
}

/** Works and group-wide buying do run to billions. Other goods and services need a budget to vouch for such a sum. */
function isOutsized(amount: Fen, members: Clues[]): boolean {
  const name = members.flatMap(({ names }) => names).join();
  const isVouchedFor = members.some(({ budget }) => budget !== null && budget * 10 >= amount);
  return amount > MOST_FOR_PURCHASE && !isVouchedFor && PURCHASE.test(name) && !LARGE_BY_NATURE.test(name);
}

/** An award of under a fifth of its budget, or of over one and a half, is for another part than the budget is. */
function comparable(budget: Fen | null, amount: Fen | null): Fen | null {
  return budget && (amount === null || (amount >= budget / 5 && amount <= budget * 1.5)) ? budget : null;
}

/** A project's rows. What a lot's own notice leaves out is taken from the project's other notices. */
export function ledgerRowsOf(
  projectId: string,
  lines: Line[],
  members: Clues[],
  productLines: string[],
  isConfirmed: IsConfirmed,
): LedgerRow[] {
  const noticeIds = members.map(({ id }) => id);
  const budgets = members.flatMap(({ stage, budget }) => (stage === 'tender' && budget) || []);
  const budget = budgets.length > 0 ? Math.max(...budgets) : null;
  const isWhole = lines.length === 1 && !members.some(({ isDivided, lots }) => isDivided || lots.length > 0);
  return lines.map(({ lot, lotKey, basis, notice, datedBy, winner, winnerId, amount, rate }, position) => {
    const told = [notice, ...members];
    const buyer = told.find(({ buyerId }) => buyerId) ?? notice;
    const absurd =
      amount !== null && (isAbsurd(amount, budget) || isOutsized(amount, members)) && !isConfirmed(noticeIds, amount);
    return {
      projectId,
      position,
      basis,
      winner,
      winnerId,
      rate,
      lot: lot ?? lotKey,
      noticeId: notice.id,
      day: datedBy.publishedAt.slice(0, 10),
      buyerId: buyer.buyerId,
      agencyId: told.find(({ agencyId }) => agencyId)?.agencyId ?? null,
      region: told.reduce((known, { region }) => (region?.startsWith(known ?? '') ? region : known), buyer.region),
      industry: buyer.industry,
      productLines: toJson(productLines),
      amount: absurd ? null : amount,
      absurdAmount: absurd ? amount : null,
      budget: isWhole ? comparable(budget ?? notice.budget, amount) : null,
      method: told.find(({ method }) => method)?.method ?? null,
      sample: notice.sample ? 1 : 0,
    };
  });
}

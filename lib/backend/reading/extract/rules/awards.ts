import type { Bidder } from '@/lib/contract/facts';
import type { Fen } from '@/lib/domain/money';
import type { NoticeType } from '@/lib/domain/notice-types';
import { labelPattern, type Page } from '../document/page';
import { distinctBy, type Found, type Verdict } from '../finding';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import { isPlausible, rateAt, sumAt } from '../values/sum';
import type { Bid } from './bids';
import { bidsInTables } from './bids-in-tables';
import { bidsInText } from './bids-in-text';
import { roughlyEqual } from './budget';
import { gluedWinner } from './glued-table';

const UNRANKED =
  /不(?:[作做予分]|进行|标明)?排[名序]|无排序|不分先后|按[^,。]{0,10}(?:代码|笔画|拼音)[^,。]{0,8}排[列序]/;
const AFTER_THE_AWARD = /主要标的信息|评审专家|其[他它]补充事宜/g;
const TOTAL_LABELS = labelPattern(
  '(?:总(?:中标|成交)|中标|成交|中选|合同|订单)(?:\\(成交\\)|成交)?(?:含税)?总?(?:金额|价格?|价款|额)(?:合计|总计)?',
);
const RANKED_WINNER = /^(?:中标|成交|中选)(?:人|供应商|单位)(?:名称)?$/;
const MOST_BIDS = 500;

export interface Awards {
  /** One bid for each lot that was won. */
  won: Bid[];
  bidders: Found<Bidder>[];
  amount: Verdict<Fen> | null;
  /** A rate stated apart from any supplier. */
  rate: Found<string> | null;
}

export function readAwards(page: Page, type: NoticeType | null): Awards {
  const bids = [...bidsInText(page), ...bidsInTables(page)].sort((a, b) => a.start - b.start).slice(0, MOST_BIDS);
  const isUnranked = UNRANKED.test(page.text);
  const candidates = rankCandidates(bids, isUnranked);
  const declared = declaredWinners(page, bids, type);
  const first = isUnranked ? [] : firstOfEachLot(candidates, bids, type);
  const chosen = type === 301 && first.length > 0 ? first : declared.length > 0 ? declared : first;
  const won = (chosen.length > 0 ? chosen : gluedWinner(page)).map((bid) => withPrice(bid, chosen, bids));
  const totals = page.labels(TOTAL_LABELS).filter(({ start }) => !/业绩[^。]*$|单项$/.test(page.before(start, 60)));
  const stated = totals.flatMap((label) => {
    const sum =
      label.joint === 'none' && !page.matchAt(/人民币|[¥￥]|[\d.,]{1,20}万?元/y, label.end)
        ? null
        : sumAt(page, label.end, label.text);
    return sum && !sum.isPerUnit ? { ...sum, start: label.start, isTotal: /总|合计/.test(label.text) } : [];
  });
  const rate = totals.map((label) => rateAt(page, label.end, label.text)).find(Boolean) ?? null;
  const amount = amountOf(page, won, type === 301 ? stated.filter(({ isTotal }) => isTotal && won.length > 0) : stated);
  return { won, amount, rate, bidders: biddersOf([...candidates, ...won, ...bids]) };
}

/** The first list of winners. What follows it (the goods, the remarks) mostly repeats it. */
function declaredWinners(page: Page, bids: Bid[], type: NoticeType | null): Bid[] {
  const isResult = type !== null && (type !== 301 || (!UNRANKED.test(page.text) && isOnePerLot(bids)));
  // 第二中标人 is a runner-up, unless the winners share the work.
  const isShared = type !== 301 && page.text.includes('份额');
  const named = bids.filter(
    ({ standing, list }) =>
      standing === 'winner' || (isResult && standing === 'supplier') || (isShared && RANKED_WINNER.test(list)),
  );
  const head =
    named.find(({ standing, amount, list }) => list !== 'goods' && (standing === 'winner' || amount)) ?? named[0];
  if (!head) return [];
  const end = page.matches(AFTER_THE_AWARD).find(({ index }) => index > head.start)?.index ?? Infinity;
  const listed = named.filter(({ list, start }) => list === head.list && (start < end || list === 'goods'));
  const others = named.filter(
    (bid) => bid.standing === 'winner' && bid.start < end && bid.lot && !listed.some(({ name }) => name === bid.name),
  );
  return withoutRepeats([...listed, ...others]);
}

function isSameBid(one: Bid, other: Bid): boolean {
  return one.name === other.name && (!one.lot || !other.lot || lotKey(one.lot) === lotKey(other.lot));
}

function isOnePerLot(bids: Bid[]): boolean {
  return distinctBy(bids, ({ lot }) => lot).length === bids.length;
}

/** The national template's list may truly give one firm two lots at one price; other wordings only repeat themselves. */
function withoutRepeats(bids: Bid[]): Bid[] {
  const priced = bids.filter(({ amount, rate }) => amount ?? rate);
  const kept = bids.filter((bid) => bid.amount ?? bid.rate ?? !priced.some((other) => isSameBid(bid, other)));
  return distinctBy(
    kept,
    ({ name, lot, amount, list, start }) =>
      `${name} ${lot ? lotKey(lot) : list === '供应商名称' && amount ? start : ''} ${amount?.value}`,
  );
}

/** Candidates with their ranks: as stated, or else by their order within a list and lot. */
function rankCandidates(bids: Bid[], isUnranked: boolean): Bid[] {
  const candidates = bids.filter(({ standing }) => standing === 'candidate');
  const head = candidates.find(({ rank }) => rank === 1) ?? candidates[0];
  let previous: Bid | undefined;
  const ranked = candidates
    .filter(
      ({ list, rank }) => list === head?.list || (rank !== null && !list.includes(',') && !head?.list.includes(',')),
    )
    .map((bid) => {
      const isNewLot = bid.rank === 1 || (bid.lot !== null && bid.lot !== previous?.lot);
      const rank = bid.rank ?? (isNewLot || !previous ? 1 : (previous.rank ?? 0) + 1);
      return (previous = { ...bid, rank, lot: bid.lot ?? (isNewLot ? null : (previous?.lot ?? null)) });
    });
  return isUnranked ? ranked.map((bid) => ({ ...bid, rank: null })) : ranked;
}

function firstOfEachLot(candidates: Bid[], bids: Bid[], type: NoticeType | null): Bid[] {
  // A table of all bidders names no winner, unless it is the ranking that a candidates notice publishes.
  const ranked = candidates.length === 0 && type === 301 ? bids : candidates;
  return withoutRepeats(ranked.filter(({ rank }) => rank === 1));
}

/** A winner named without its price takes the one that another list gives it. */
function withPrice(bid: Bid, won: Bid[], bids: Bid[]): Bid {
  if (bid.amount || bid.rate || won.filter(({ name }) => name === bid.name).length > 1) return bid;
  const priced = bids.filter(({ name, amount, rate }) => name === bid.name && (amount ?? rate));
  const prices = distinctBy(priced, ({ amount, rate }) => amount?.value ?? rate);
  return prices.length === 1 && prices[0] ? { ...bid, amount: prices[0].amount, rate: prices[0].rate } : bid;
}

function amountOf(page: Page, won: Bid[], stated: (Found<Fen> & { isTotal: boolean })[]): Verdict<Fen> | null {
  const prices = won.flatMap(({ amount }) => amount ?? []);
  const sum = prices.reduce((total, { value }) => total + value, 0);
  const totals = stated.filter(
    ({ isTotal, start }) => isTotal && (page.inSummary(start) || start < (won[0]?.start ?? Infinity)),
  );
  const isComplete = prices.length > 0 && won.every(({ amount, rate }) => amount ?? rate);
  if (isComplete)
    return { value: sum, passages: prices, rivals: totals.filter(({ value }) => !roughlyEqual(value, sum)) };
  if (won.length > 0 && won.every(({ rate }) => rate)) return null;
  const sound = distinctBy(
    stated.filter(({ value }) => isPlausible(value)),
    ({ value }) => value,
  );
  const inBody = sound.filter(({ start }) => !page.inSummary(start));
  const only = inBody.length === 1 && prices.length === 0 ? inBody[0] : sound.find(({ isTotal }) => isTotal);
  return only
    ? { value: only.value, passages: [only], rivals: totals.filter(({ value }) => !roughlyEqual(value, only.value)) }
    : null;
}

/** Each supplier once for each lot, from the fullest mention: candidates, then winners, then the rest. */
function biddersOf(bids: Bid[]): Found<Bidder>[] {
  const kept: Bid[] = [];
  for (const bid of bids) {
    const same = kept.find((other) => isSameBid(bid, other));
    if (!same) kept.push({ ...bid });
    else if (bid.list !== 'goods') same.amount ??= bid.amount;
  }
  return kept.map(({ name, lot, rank, amount, members, start, end }) => ({
    value: { name, lot, rank, amount: amount?.value ?? null, members },
    start,
    end,
  }));
}

import type { Bidder } from '@/lib/contract/facts';
import type { Fen } from '@/lib/domain/money';
import { type NoticeType, TYPE } from '@/lib/domain/notice-types';
import { NAME_COLUMNS } from '../document/columns';
import { placeOf, type Row } from '../document/grid';
import type { Page } from '../document/page';
import { Break } from '../document/sheet';
import { distinctBy, type Found, unvetoed, type Verdict, type Vetoes } from '../finding';
import { sumLabels } from '../labels/find';
import { compareNames, sameName } from '@/lib/backend/reading/names/same';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import { couldBeSupplier, isSurelyABody } from '../values/name-kinds';
import { isPlausible, rateAt, sumAt } from '../values/sum';
import { introducesOldValue } from '../values/superseded';
import { isTotalRow, sumIn } from '../values/table-sum';
import { type Bid, MOST_BIDS } from './bids';
import { bidsInTables } from './bids-in-tables';
import { bidsInText } from './bids-in-text';
import { firmsUnderHeading, loneFirm } from './bids-unlabelled';
import { roughlyEqual } from './budget';
import { gluedWinner } from './glued-table';
import { lastLotIn } from '../values/lot-marks';
import { withoutMembers } from './members';
import { withPrices } from './prices';

const UNRANKED =
  /不(?:[作做予分]|进行|标明)?排[名序]|无排序|不分先后|按[^,。]{0,10}(?:代码|笔画|拼音)[^,。]{0,8}排[列序]/;
const AFTER_THE_AWARD = /主要标的信息|评审专家|其[他它]补充事宜/g;
const FIRST_WINS = /(?:排[名序]第一|得分最高)[^,。;]{0,10}为(?:中标|成交)(?:人|供应商|单位)/;
const RANKED_WINNER = /^(?:中标|成交|中选)(?:人|供应商|单位)(?:名称)?$/;

export interface Awards {
  /** One bid for each lot that was won. */
  won: Bid[];
  bidders: Found<Bidder>[];
  amount: Verdict<Fen> | null;
  /** A rate stated apart from any supplier. */
  rate: Found<string> | null;
}

/** `parties` are the buyer and the agency, under every spelling known. */
export function readAwards(page: Page, type: NoticeType | null, parties: string[]): Awards {
  const isParty = (name: string): boolean => parties.some((party) => /equal|shortened/.test(compareNames(party, name)));
  const vetoes: Vetoes<Bid> = {
    noOrganisation: ({ name }) => !couldBeSupplier(name),
    cutFromASentence: ({ name, end }) =>
      !isSurelyABody(name) &&
      !page.breakBefore(end) &&
      /^[\u4e00-\u9fff]{2}(?<!地址|供应|中标|成交|联系|法定|统一)/.test(page.text.slice(end, end + 2)),
    theBuyerOrAgency: ({ name }) => isParty(name),
    corrected: ({ start, end }) =>
      introducesOldValue(page.before(start, 60)) &&
      /(?:更正|变更|修改)[为后][^。]{0,60}(?:中标|成交|中选)/.test(page.text.slice(end, end + 200)),
    ofAPastContract: ({ start }) =>
      page.breakBefore(start) < Break.line &&
      /业绩[^。]{0,8}(?:项目|工程)名称:[^。]{0,50}$/.test(page.before(start, 70)),
  };
  const inText = withPrices(page, unvetoed(bidsInText(page), vetoes).slice(0, MOST_BIDS));
  const bids = [...inText, ...unvetoed(bidsInTables(page), vetoes)]
    .sort((a, b) => a.start - b.start)
    .slice(0, MOST_BIDS);
  const isUnranked = UNRANKED.test(page.text);
  const candidates = rankCandidates(bids, isUnranked);
  const declared = declaredWinners(page, bids, type);
  const first = isUnranked
    ? []
    : firstOfEachLot(candidates, bids, type === TYPE.candidates || FIRST_WINS.test(page.text));
  const chosen = type === TYPE.candidates && first.length > 0 ? first : declared.length > 0 ? declared : first;
  let named = chosen.length > 0 ? chosen : unvetoed(gluedWinner(page), vetoes);
  if (named.length === 0 && (type === TYPE.award || type === TYPE.singleSourceResult)) {
    const headed = unvetoed(firmsUnderHeading(page), vetoes);
    named = withPrices(page, headed.length + bids.length > 0 ? headed : unvetoed(loneFirm(page, isParty), vetoes));
  }
  const priced = withTabledPrices(
    page,
    withoutMembers(page, named).map((bid) => withPrice(bid, chosen, bids)),
  );
  const totals = sumLabels(page).filter(
    ({ kind, start }) => kind === 'award' && !/业绩[^。]*$|单[项个]$/.test(page.before(start, 60)),
  );
  const stated = totals.flatMap((label) => {
    const sum =
      label.joint === 'none' && !page.matchAt(/人民币|大写|[¥￥]|[\d.,]{1,20}万?元/y, label.end)
        ? null
        : sumAt(page, label.end, label.text);
    return sum && !sum.isPerUnit ? { ...sum, start: label.start, isTotal: /总|合计/.test(label.text) } : [];
  });
  // An entry that was typed twice shows by the stated total.
  const once = distinctBy(priced, ({ name, amount }) => `${name} ${amount?.value}`);
  const sumOfOnce = once.reduce((total, { amount }) => total + (amount?.value ?? 0), 0);
  const won = stated.some(({ isTotal, value }) => isTotal && value === sumOfOnce) ? once : priced;
  const rate = totals.map((label) => rateAt(page, label.end, label.text)).find(Boolean) ?? null;
  const amount = amountOf(
    page,
    won,
    type === TYPE.candidates ? stated.filter(({ isTotal }) => isTotal && won.length > 0) : stated,
  );
  return { won, amount, rate, bidders: biddersOf([...candidates, ...won, ...bids]) };
}

/** The first list of winners. What follows it (the goods, the remarks) mostly repeats it. */
function declaredWinners(page: Page, bids: Bid[], type: NoticeType | null): Bid[] {
  const isResult = type !== null && (type !== TYPE.candidates || (!UNRANKED.test(page.text) && isOnePerLot(bids)));
  // 第二中标人 is a runner-up, unless the winners share the work.
  const isShared = type !== TYPE.candidates && /份额|[两二三四五\d][家名](?:入围|中标|成交)/.test(page.text);
  const named = bids.filter(
    ({ standing, list }) =>
      standing === 'winner' || (isResult && standing === 'supplier') || (isShared && RANKED_WINNER.test(list)),
  );
  const head =
    named.find(({ standing, amount, list }) => list !== 'goods' && (standing === 'winner' || amount)) ?? named[0];
  if (!head) return [];
  const end = page.matches(AFTER_THE_AWARD).find(({ index }) => index > head.start)?.index ?? Infinity;
  const early = named.filter(({ list, start }) => list === head.list && (start < end || list === 'goods'));
  // A form has room for one winner, and its remarks give the whole list.
  const roll = named.filter(
    ({ standing, list }) => standing === 'winner' && list !== head.list && /^[^,]*名单$/.test(list),
  );
  if (early.length === 1 && roll.length > 1 && roll.some(({ name }) => name === head.name)) return withoutRepeats(roll);
  // Another lot may follow the first one's remarks, or stand under another label with its own price.
  const others = named.filter(
    (bid) =>
      bid.standing === 'winner' &&
      bid.list !== 'goods' &&
      !early.some(({ name }) => sameName(name, bid.name)) &&
      (bid.start < end
        ? (bid.lot ??
          (bid.amount && head.amount && (bid.name.endsWith('公司') || bid.amount.value !== head.amount.value)))
        : bid.list === head.list
          ? (bid.lot ?? (bid.amount && head.amount))
          : bid.lot && head.lot && !early.some(({ lot }) => lotKey(lot ?? '') === lotKey(bid.lot ?? ''))),
  );
  return withoutRepeats([...early, ...others]);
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

function firstOfEachLot(candidates: Bid[], bids: Bid[], doesRankDecide: boolean): Bid[] {
  // A table of all bidders names no winner, unless it ranks candidates or the notice says that the first wins.
  const ranked = candidates.length === 0 && doesRankDecide ? bids : candidates;
  return withoutRepeats(ranked.filter(({ rank }) => rank === 1));
}

/** A winner named without its price takes the one that another list gives it. */
function withPrice(bid: Bid, won: Bid[], bids: Bid[]): Bid {
  if (bid.amount || bid.rate || won.filter(({ name }) => name === bid.name).length > 1) return bid;
  const priced = bids.filter(({ name, amount, rate }) => name === bid.name && (amount ?? rate));
  const prices = distinctBy(priced, ({ amount, rate }) => amount?.value ?? rate);
  return prices.length === 1 && prices[0] ? { ...bid, amount: prices[0].amount, rate: prices[0].rate } : bid;
}

/** Winners named without prices take them from tables of what was awarded that name no supplier. */
function withTabledPrices(page: Page, won: Bid[]): Bid[] {
  if (won.length === 0 || won.some(({ amount, rate }) => amount ?? rate)) return won;
  const tables = page.grids.filter(
    (grid) =>
      placeOf(grid, 'award') >= 0 && placeOf(grid, ...NAME_COLUMNS) < 0 && !/业绩/.test(page.before(grid.start, 60)),
  );
  const sums = distinctBy(tables, (grid) => page.slice(grid)).flatMap((grid) => {
    const place = placeOf(grid, 'award');
    const rows = distinctBy(grid.rows, (row) => row[place]).filter((row) => row[place]);
    const total = rows.findLast((row: Row) => isTotalRow(page, row));
    if (grid.isCutShort && !total) return [null];
    return (total ? [total] : rows).map((row) => sumIn(page, grid, row, place));
  });
  const prices = sums.flatMap((sum) => (sum && !sum.isPerUnit && isPlausible(sum.value) ? sum : []));
  const [first] = prices;
  if (!first || prices.length < sums.length) return won;
  if (won.length > 1)
    return won.length === prices.length ? won.map((bid, index) => ({ ...bid, amount: prices[index] ?? null })) : won;
  const value = prices.reduce((total, each) => total + each.value, 0);
  return won.map((bid) => ({ ...bid, amount: { value, start: first.start, end: prices.at(-1)?.end ?? first.end } }));
}

function amountOf(page: Page, won: Bid[], stated: (Found<Fen> & { isTotal: boolean })[]): Verdict<Fen> | null {
  const prices = won.flatMap(({ amount }) => amount ?? []);
  const sum = prices.reduce((total, { value }) => total + value, 0);
  const totals = stated.filter(
    ({ isTotal, start }) => isTotal && (page.inSummary(start) || start < (won[0]?.start ?? Infinity)),
  );
  const isComplete =
    prices.length > 0 && won.every(({ amount, rate, isOfShortList }) => (amount ?? rate) && !isOfShortList);
  if (isComplete)
    return { value: sum, passages: prices, rivals: totals.filter(({ value }) => !roughlyEqual(value, sum)) };
  if (won.length > 0 && won.every(({ rate }) => rate)) return null;
  const sound = distinctBy(
    stated.filter(({ value }) => isPlausible(value)),
    ({ value }) => value,
  );
  const inBody = sound.filter(({ start }) => !page.inSummary(start));
  const isOfALot = ({ start }: Found<Fen>): boolean =>
    won.length > 1 && lastLotIn(page, start - 8, start)?.end === start;
  const only =
    inBody.length === 1 && prices.length === 0 && !inBody.some(isOfALot)
      ? inBody[0]
      : sound.find(({ isTotal }) => isTotal);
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

import { type Label, type Page } from '../document/page';
import { Break } from '../document/sheet';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Fen } from '@/lib/domain/money';
import type { Found } from '../finding';
import { lastLotIn } from '../values/lot-marks';
import { type LotSum, lotSumsAfter } from '../values/lot-sums';
import { sumLabels } from '../labels/find';
import { WON } from '../labels/suppliers';
import { isPlausible, rateAt, type Sum, sumAt, sumOfPartsAt, totalAt } from '../values/sum';
import type { Bid } from './bids';

/** What follows these words is not the price of the supplier before them. */
const END_OF_LIST =
  /主要标的|评审专家|代理服务费|代理收?费|服务费收|收费(?:标准|金额)|业绩|未中标|未成交|落选|备选|其[他它余](?:投标|响应|供应商)|保证金/;
/** Before 金额, these make it some other sum. */
const NO_PRICE = /(?:收费|代理(?:服务)?费|(?:中标|成交)服务费|保证金|担保|投资)的?$/;
const AWARDED = new RegExp(`^${WON}(?:金额|价)`);
const UP_TO_BARE_PRICE =
  /\([^()]{0,3}[包段项][^()]{0,2}\)|[^\d,;。:]{2,30}\d{1,4}号(?=\d)|,[^,;。:]{2,50}[号室楼层],|[,(:以]|、[^、。;:]{4,60}、|/y;
const LONGEST_PRICE = 120;
const PRICE_REACH = 400;

type Price = Pick<Bid, 'amount' | 'rate'>;

/** Gives each supplier the first price between it and the next, or else the one that a list gives its lot. */
export function withPrices(page: Page, bids: Bid[]): Bid[] {
  const labels = (bids.length > 0 ? sumLabels(page) : []).filter(
    ({ kind, start }) => /award|price|rate/.test(kind) && !NO_PRICE.test(page.before(start, 6)),
  );
  const lists = [...labels.map((label) => wholeSums(page, label)), labels.flatMap((label) => ofLotBefore(page, label))];
  const byLot = lists.find(({ length }) => length > 1) ?? [];
  const above = labelsAbove(page, bids, labels);
  const inTurn = pricesInTurn(page, bids, labels);
  const sums = new Map(byLot.toReversed().map((sum) => [lotKey(sum.lot ?? ''), sum]));
  const won = new Set(sums.size > 0 ? bids.map(({ lot }) => lotKey(lot ?? '')) : []);
  const hasOtherLots = [...sums.keys()].some((key) => !won.has(key));
  let next = 0;
  return bids.map((bid, index) => {
    const limit = Math.min(bids[index + 1]?.start ?? Infinity, bid.end + PRICE_REACH);
    const own: Label[] = [];
    for (let label = labels[next]; label && label.start < limit; label = labels[++next]) {
      if (label.start >= bid.end && !END_OF_LIST.test(page.text.slice(bid.end, label.start))) own.push(label);
    }
    const listed = bid.lot && sums.size > 0 ? sums.get(lotKey(bid.lot)) : undefined;
    const amount =
      bid.amount ?? inTurn?.[index] ?? (listed && isPlausible(listed.value) && (bid.rank ?? 1) === 1 ? listed : null);
    if (listed && amount === listed && hasOtherLots) return { ...bid, amount, isOfShortList: true };
    return { ...bid, ...(amount ? { amount } : priceOf(page, bid, above?.slice(index, index + 1) ?? own)) };
  });
}

/** `包1中标金额：90万元`, where the lots' prices stand apart from their suppliers. */
function ofLotBefore(page: Page, label: Label): LotSum[] {
  const lot = AWARDED.test(label.text) ? lastLotIn(page, label.start - 8, label.start) : null;
  const sum = lot?.end === label.start && sumAt(page, label.end, label.text);
  return sum && !sum.isPerUnit ? [{ value: sum.value, start: lot.start, end: sum.end, lot: lot.value }] : [];
}

/** Names under one label may have their prices under another, in the same order: `90万元；50万元`. */
function pricesInTurn(page: Page, bids: Bid[], labels: Label[]): Found<Fen>[] | null {
  const label = labels.find(({ start }) => start > (bids[0]?.start ?? 0));
  if (!label || bids.length < 2 || label.start < (bids.at(-1)?.end ?? 0)) return null;
  const ofLots = bids.every(({ lot }) => !lot) ? wholeSums(page, label) : [];
  if (ofLots.length === bids.length) return ofLots;
  const sums: Sum[] = [];
  for (let sum = sumAt(page, label.end, label.text); sum && !sum.isPerUnit && isPlausible(sum.value);) {
    sums.push(sum);
    sum = page.matchAt(/[;、,](?=[\d¥￥])/y, sum.end) && sumAt(page, sum.end + 1, label.text);
  }
  return sums.length === bids.length ? sums : null;
}

/** Each supplier's price label, in a list that puts every price before its supplier. */
function labelsAbove(page: Page, bids: Bid[], labels: Label[]): Label[] | null {
  const own = labels.filter(({ start, text }) => !page.inSummary(start) && /^(?:中标|成交|中选)/.test(text));
  // A table's total may stand just above the only winner, with no price after it.
  const last = labels.at(-1);
  const gap = (bids[0]?.start ?? 0) - (last?.end ?? 0);
  if (bids.length === 1 && last?.text === '合计' && gap > 0 && gap < LONGEST_PRICE / 2) return [last];
  const isAbove = (label: Label, index: number): boolean => {
    const gap = (bids[index]?.start ?? 0) - label.end;
    return gap > 0 && gap < LONGEST_PRICE && label.start >= (bids[index - 1]?.end ?? 0);
  };
  return bids.length > 1 && own.length === bids.length && own.every(isAbove) ? own : null;
}

function priceOf(page: Page, bid: Bid, labels: Label[]): Price {
  let rate: string | null = null;
  const parts = labels.filter(({ start }) => page.before(start, 1) === '费');
  const whole = labels.filter((each) => parts.length < 2 || !parts.includes(each));
  const isFinal = ({ text }: Label): boolean =>
    /^最[终后]/.test(text) || (bid.standing !== 'candidate' && AWARDED.test(text));
  for (const label of whole.toSorted((a, b) => Number(isFinal(b)) - Number(isFinal(a)))) {
    const line = page.nextBreak(label.end, Break.line, label.end + LONGEST_PRICE);
    const isRate = /率|折扣/.test(label.text) && !label.text.includes('元');
    const [ofLot, ...ofOthers] = wholeSums(page, label);
    if (ofOthers.length > 0 || (/^(?:总?金额|价格?|合计)(?:\(|$)/.test(label.text) && !standsAlone(page, label)))
      continue;
    const sum = isRate ? null : (totalAt(page, label.end, label.text) ?? sumOfPartsAt(page, label.end, line));
    const amount = sum ? !sum.isPerUnit && sum : ofLot;
    if (amount && isPlausible(amount.value)) return { amount: { ...amount, start: label.start }, rate: null };
    const isFormula = label.joint === 'colon' && /\d%/.test(page.text.slice(label.end, line));
    const plain = rateAt(page, label.end, label.text);
    const isMixed = plain && /\d(?:%|元)/.test(page.text.slice(plain.end, Math.max(plain.end, line)));
    rate ??= isFormula && (!plain || isMixed) ? page.written({ start: label.end, end: line }) : (plain?.value ?? null);
  }
  return { amount: priceBeside(page, bid), rate };
}

const wholeSums = (page: Page, label: Label): LotSum[] => lotSumsAfter(page, label).filter(({ isYearly }) => !isYearly);

const standsAlone = (page: Page, { start }: Label): boolean =>
  page.breakBefore(start) > Break.none || /[,;]/.test(page.before(start, 1));

/** A price with no label, straight after the name or its address. */
function priceBeside(page: Page, { end }: Bid): Bid['amount'] {
  const hasAddress = page.breakBefore(end) >= Break.line && page.matchAt(/地址:/y, end);
  const at = hasAddress
    ? page.nextBreak(end + 3, Break.line, end + LONGEST_PRICE)
    : end + (page.matchAt(UP_TO_BARE_PRICE, end)?.[0].length ?? 0);
  const sum = sumAt(page, at);
  return sum && !sum.isPerUnit && isPlausible(sum.value) && /[元万]/.test(page.slice(sum)) ? sum : null;
}

import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import type { Page } from '../document/page';
import { Break } from '../document/sheet';
import { namesAt } from '../values/name';
import { isSurelyABody } from '../values/name-kinds';
import { type Bid, bidsOf } from './bids';

const ENTRY_LENGTH = 160;
const MOST_ENTRIES = 100;
const OPENER = new RegExp(`(?:项目)?(${LOT_MARK})[:,]?|\\(?(\\d{1,2})(?:[、.):]|(?=[\\u4e00-\\u9fff]))`, 'y');
/** After any of these, a firm is no longer one of the list. */
const END_OF_LIST =
  /候选|未[中成通]|评[审委标]|专家|采购人|代理|招标人|标的|品牌|厂[家商]|制造|业绩|概况|联合|成员|[一二三四五六七八九十]、|(?:人|商|单位|名称):|(?:中标|成交)(?:人|供应商|单位)(?!地址|联系)/;
/** Numbers that start again from 1 belong to another list, such as one of the works. */
const ANOTHER_LIST = /[:;。](?:\(1\)|1[、)])/;
const NAMED_LOT = new RegExp(`(${LOT_MARK}):?(?=名称:)`);
const LOT_LENGTH = 1000;
const A_SUM = /\d万?元/;

/**
 * The further entries of a list of winners that has only one label. An entry opens with its lot or the next number,
 * or, where each has its price, with just the firm.
 */
export function furtherEntries(page: Page, listed: Bid[]): Bid[] {
  const entries: Bid[] = [];
  for (let last = listed.at(-1); last && entries.length < MOST_ENTRIES;) {
    last = entryAfter(page, last, listed.length + entries.length + 1) ?? laterLot(page, last);
    if (last) entries.push(last);
  }
  return entries;
}

/** Each lot may be a block of its own, with a long record under the firm's name. */
function laterLot(page: Page, last: Bid): Bid | undefined {
  const match = last.lot ? NAMED_LOT.exec(page.text.slice(last.end, last.end + LOT_LENGTH)) : null;
  if (!match || !page.slice(last).includes('名称:')) return undefined;
  const at = last.end + match.index;
  const names = namesAt(page, at + match[0].length);
  if (!isSurelyABody(names[0]?.value ?? '') || /候选|未[中成]/.test(page.text.slice(last.end, at))) return undefined;
  return bidsOf(page, names, at, { standing: 'winner', rank: null, lot: match[1] ?? null, list: last.list }, true)[0];
}

function entryAfter(page: Page, last: Bid, number: number): Bid | undefined {
  const window = page.text.slice(last.end, last.end + ENTRY_LENGTH);
  const limit = last.end + `${window}候选`.search(END_OF_LIST);
  for (let at = last.end + 1; at < limit; at++) {
    const isApart = page.breakBefore(at) >= Break.line || /[;。]/.test(page.text.charAt(at - 1));
    if (!isApart && !page.breakBefore(at) && page.text[at - 1] !== ',') continue;
    const [opener = '', lot, , , serial] = page.matchAt(OPENER, at) ?? [];
    const start = at + opener.length;
    const isPriced =
      A_SUM.test(page.text.slice(last.end, at)) && A_SUM.test(page.text.slice(start, start + ENTRY_LENGTH / 2));
    // A bare number counts only as a cell of its own: 2号 may be of an address.
    const isNext = Number(serial) === number && (!/\d$/.test(opener) || page.breakBefore(start) > Break.none);
    if (!lot && !(opener ? isNext : isApart && isPriced)) continue;
    if (!lot && ANOTHER_LIST.test(page.text.slice(last.end, at))) return undefined;
    const names = namesAt(page, start);
    if (!isSurelyABody(names[0]?.value ?? '')) continue;
    return bidsOf(page, names, at, { standing: 'winner', rank: null, lot: lot ?? null, list: last.list }, true)[0];
  }
  return undefined;
}

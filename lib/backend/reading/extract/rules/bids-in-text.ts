import { NAME_COLUMNS } from '../document/columns';
import { placeOf } from '../document/grid';
import { type Label, labelPattern, type Page } from '../document/page';
import { Break } from '../document/sheet';
import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { lastLotIn, type LotMark } from '../values/lot-marks';
import { nameBetweenLabels, namesAt, namesBelow } from '../values/name';
import { type Standing, standingOf, SUPPLIER_LABEL, WON } from '../labels/suppliers';
import { type Bid, bidsOf, MOST_BIDS, rankIn } from './bids';
import { furtherEntries } from './bids-in-lists';
import { bidsInSentences } from './bids-in-sentences';

const RESULT = `(?:${WON}|采购)(?:结果|信息|情况)(?=:|如下)|${WON}信息(?=名称:)`;
const DETAILS = `(?:[及和、](?:名称|(?:联系)?地址|(?:${WON})?(?:金额|价格?)|报价)){0,3}`;
const NAME_LABELS = labelPattern(
  `(?:${SUPPLIER_LABEL}(?:信息:?(?:单位|供应商)?(?=名称))?|${RESULT})(?:名称|全称|名单|依次|分别|排[序名](?=[:、]|如下))?${DETAILS}(?:如下)?`,
);
/** A label broken over lines keeps its qualifiers; one that has its own does not take the line above's. */
const standsAlone = (rest: string): boolean =>
  /^(?:[预拟]?(?:中标|成交|中选)|第|投标|供应商名称:)/.test(rest) && !/^(?:中标|成交)候选/.test(rest);
const LOT_FIRST = new RegExp(`(?:[第包]?[\\d一二三四五六七八九十A-Z]{1,2}包?、){0,8}(?:项目)?${LOT_MARK}[:,]?`, 'y');
/** Lots may go by what they buy, or several together: `施工：甲；监理：乙`, `包1-3：甲`. A label of its own is no lot. */
const PART_FIRST =
  /(?![^:]{0,10}(?:[人商方位名称址家牌员构行司]|注|联合体|如下):)[^,。;:()]{2,10}:(?=[^,。;:]{4,30}公司)/y;
const LOT_NOTE = new RegExp(`(|[^:。]{0,16}地址[^:。;()]{4,60}\\(?)\\(${LOT_MARK}(?=[)、]|中标|成交)`, 'y');
const MEMBER_MARK = /\((?:联合体)?成员(?:单位|方)?\)|\(联合体投标人\)/;
const OWN_RANK = /(?:排名|排序|名次):(第?[\d一二三四五])/;
const ENTRY_LENGTH = 80;
const LOT_REACH = 100;
const UP_TO_NEXT_LOT = new RegExp(`[^]{0,60}?(?=(?:项目)?${LOT_MARK})`, 'y');
const NOT_A_WINNER =
  /(?:[未非原]|未中标|未成交|无效|否决|废标|质疑|投诉|不合格|未通过|备选|备用|候补|落选|拟定|拟邀请|参[加与].{0,2}|业绩|被|其[他它余])的?$/;
const TOOK_PART = /(?:投标|响应|报价|报名|参[加与]|磋商|谈判|邀请|文件|审查)的$/;
const FAILED_LOTS = new RegExp(`(?:${LOT_MARK}[:,]?[^,;。:]{0,16}?(?:废标|流标|终止|失败)[,;。]?){0,20}`, 'y');

/** Suppliers that stand after a label or in a sentence. */
export function bidsInText(page: Page): Bid[] {
  const named: Bid[] = [];
  for (const label of page.labels(NAME_LABELS, false, standsAlone)) {
    if (named.length < MOST_BIDS) named.push(...bidsAfter(page, label));
  }
  const has = (wanted: Standing): boolean => named.some(({ standing }) => standing === wanted);
  // Under a list of candidates, a sentence may say which of them won.
  const told = has('winner') || has('supplier') ? [] : bidsInSentences(page);
  const bids = [...named, ...told.filter(({ standing }) => standing === 'winner' || !has('candidate'))].sort(
    (a, b) => a.start - b.start,
  );
  let readTo = 0;
  return withMembers(page, bids).map((bid, index, all) => {
    const note = lotNoteOf(page, bid, all[index + 1]?.start ?? Infinity);
    const mark = note ?? lastLotIn(page, Math.max(readTo, bid.start - LOT_REACH), bid.start);
    readTo = note ? page.text.indexOf(')', note.end) : bid.end;
    const entry = page.text.slice(bid.end, Math.min(all[index + 1]?.start ?? Infinity, bid.end + ENTRY_LENGTH));
    const rank = bid.standing === 'supplier' ? rankIn(OWN_RANK.exec(entry)?.[1] ?? '') : null;
    return { ...bid, ...(rank && { rank, standing: 'candidate' as const }), lot: bid.lot ?? mark?.value ?? null };
  });
}

/** A lot in brackets is the supplier's own if it follows the name, or closes an entry that ends with the address. */
function lotNoteOf(page: Page, { end }: Bid, limit: number): LotMark | null {
  const note = page.matchAt(LOT_NOTE, end);
  const at = end + (note?.[1]?.length ?? 0);
  const stop = end + (note?.[0].length ?? 0);
  const isOwn = note && stop <= limit && (at === end || !page.startsLine(at));
  return isOwn ? lastLotIn(page, at, stop) : null;
}

/** A list may give a consortium's member an entry of its own, and mark it so after its name or address. */
function withMembers(page: Page, bids: Bid[]): Bid[] {
  const leads: Bid[] = [];
  bids.forEach((bid, index) => {
    const entry = page.text.slice(bid.end, Math.min(bids[index + 1]?.start ?? Infinity, bid.end + ENTRY_LENGTH));
    const lead = leads.at(-1);
    const isMember =
      lead?.list === bid.list && bid.members.length === 0 && MEMBER_MARK.test(entry) && !/牵头|公司.+成员/.test(entry);
    if (isMember) lead.members = [...lead.members, bid.name];
    else leads.push(bid);
  });
  return leads;
}

function bidsAfter(page: Page, label: Label): Bid[] {
  const isHeading = page.breakBefore(label.end) || /\)$|(?:中标|成交).*名称$/.test(label.text);
  if (
    (label.joint === 'none' && !isHeading) ||
    (NOT_A_WINNER.test(page.before(label.start, 6)) && !page.breakBefore(label.start)) ||
    /^拟定供/.test(label.text)
  )
    return [];
  if (page.grids.some(({ start }) => start === label.end)) return [];
  // A section's heading leaves the suppliers under it to their own labels.
  if (/结果|信息$/.test(label.text) && page.matchAt(/供应商名称:/y, label.end)) return [];
  const standing = /^采购/.test(label.text)
    ? 'winner'
    : (standingOf(label.text.replace(/\([^()]{3,}\)|(?:排序)?[及和、](?!成交).*/g, '')) ?? 'supplier');
  if (standing === 'supplier' && label.joint !== 'colon' && !label.text.includes('名称')) return [];
  if (standing === 'supplier' && TOOK_PART.test(page.before(label.start, 4))) return [];
  if (standing === 'bidder' && !label.text.includes('名称')) return [];
  const isRankCell =
    standing === 'candidate' &&
    label.joint !== 'colon' &&
    page.grids.some(
      (grid) => grid.start <= label.start && label.start < grid.end && placeOf(grid, ...NAME_COLUMNS) >= 0,
    );
  if (isRankCell) return [];
  const rank = standing === 'candidate' ? rankIn(label.text.replace(/^[^第]*候选\D*?(?=[第一二三\d])/, '')) : null;
  const bids: Bid[] = [];
  const pastFailedLots = (from: number): number => from + (page.matchAt(FAILED_LOTS, from)?.[0].length ?? 0);
  let at = pastFailedLots(label.end);
  const isInParts =
    standing === 'winner' &&
    label.joint === 'colon' &&
    namesAt(page, at + (page.matchAt(LOT_FIRST, at)?.[0].length ?? 0)).length === 0;
  const opener = isInParts ? PART_FIRST : LOT_FIRST;
  do {
    const mark = page.matchAt(opener, at)?.[0] ?? '';
    const names = namesAt(page, at + mark.length);
    if (names.length === 0 && standing === 'winner' && label.joint === 'colon')
      names.push(...nameBetweenLabels(page, at));
    if (names.length === 0) break;
    if (label.joint === 'colon' && rank === null && page.breakBefore(at) >= Break.line)
      names.push(...namesBelow(page, names));
    else if (label.joint === 'colon' && standing === 'winner')
      names.push(...namesBelow(page, names, Break.blank), ...namesBelow(page, names));
    const base = {
      standing,
      rank,
      lot: mark.replace(/[:,]$/, '') || null,
      list: label.text.replace(/第.{1,2}?(?=\D)|\d/, ''),
    };
    bids.push(...bidsOf(page, names, bids.length > 0 ? at : label.start, base));
    at = names.at(-1)?.end ?? at;
    at += page.matchAt(mark && !isInParts ? UP_TO_NEXT_LOT : /[;,。]/y, at)?.[0].length ?? 0;
    at = pastFailedLots(at);
  } while (bids.length < MOST_BIDS && page.matchAt(opener, at));
  return standing === 'winner' ? [...bids, ...furtherEntries(page, bids)] : bids;
}

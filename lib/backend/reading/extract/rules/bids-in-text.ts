import { NAME_COLUMNS } from '../document/columns';
import { placeOf } from '../document/grid';
import { type Label, labelPattern, type Page } from '../document/page';
import { Break } from '../document/sheet';
import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { lastLotIn } from '../values/lot-marks';
import { namesAt, namesBelow } from '../values/name';
import { type Bid, bidsOf, rankIn, WON } from './bids';
import { bidsInSentences } from './bids-in-sentences';
import { withPrices } from './prices';

const WHO = '(?:人|方(?![式法案])|供应商|单位|商|企业|公司|厂[商家]|服务商|供货商|机构|社会资本方?)';
const NTH = '第[一二三四五六七八九十\\d]{1,2}';

/** The labels that lead to a supplier's name. */
const STANDINGS: [Bid['standing'], string][] = [
  [
    'candidate',
    `${NTH}(?:名|顺序|顺位)?(?:${WON})?(?:候选|预?中标|预?成交)(?:${WON})?${WHO}|(?:${WON})?候选${WHO}(?:${NTH}名|[一二三\\d](?=:))?|${NTH}名|排名${NTH}名?`,
  ],
  [
    'winner',
    `(?:预|拟定?)?${WON}${WHO}(?:信息:?(?:单位|供应商)?(?=名称))?|乙方|卖方|承包人|承接单位|签约单位|供应商\\(乙方\\)|(?:中标|成交|中选|定标|采购)(?:结果|信息)(?=:|如下)|${WON}信息(?=名称:)`,
  ],
  ['supplier', '供应商|供货商|供货单位|服务商'],
  ['bidder', '(?:投标|响应|应答|报价)(?:人|单位|供应商)(?=名称)'],
];

const NAME_LABELS = labelPattern(
  `(?:${STANDINGS.map(([, words]) => words).join('|')})(?:单位)?(?:名称|全称|名单|依次|分别|排[序名](?=:|如下))?(?:[及和、](?:(?:联系)?地址|(?:${WON})?(?:金额|价格?)|报价)){0,2}(?:如下)?`,
);
const STANDING_OF = STANDINGS.map(([standing, words]) => [standing, new RegExp(`^(?:${words})`)] as const);
const LOT_FIRST = new RegExp(`${LOT_MARK}[:,]?`, 'y');
const LOT_AFTER = new RegExp(`\\(${LOT_MARK}\\)`, 'y');
const LOT_REACH = 100;
const UP_TO_NEXT_LOT = new RegExp(`[^]{0,60}?(?=${LOT_MARK})`, 'y');
const NOT_A_WINNER =
  /(?:[未非原]|未中标|未成交|无效|否决|废标|质疑|投诉|不合格|未通过|备选|备用|候补|落选|拟定|拟邀请|业绩)的?$/;

/** Suppliers that stand after a label or in a sentence, each with the first price that follows it. */
export function bidsInText(page: Page): Bid[] {
  const named = page.labels(NAME_LABELS).flatMap((label) => bidsAfter(page, label));
  const bids = named.some(({ standing }) => standing !== 'bidder') ? named : [...named, ...bidsInSentences(page)];
  const placed = bids.map((bid, index) => {
    const before = Math.max(bids[index - 1]?.end ?? 0, bid.start - LOT_REACH);
    const after = page.matchAt(LOT_AFTER, bid.end)?.[0].length;
    const mark = after ? lastLotIn(page, bid.end, bid.end + after) : lastLotIn(page, before, bid.start);
    return { ...bid, lot: bid.lot ?? mark?.value ?? null };
  });
  return withPrices(page, placed);
}

function bidsAfter(page: Page, label: Label): Bid[] {
  const isHeading = page.breakBefore(label.end) || label.text.endsWith(')');
  if ((label.joint === 'none' && !isHeading) || NOT_A_WINNER.test(page.before(label.start, 6))) return [];
  // A section's heading leaves the suppliers under it to their own labels.
  if (/结果|信息$/.test(label.text) && page.matchAt(/供应商名称:/y, label.end)) return [];
  const standing = STANDING_OF.find(([, words]) => words.test(`${label.text}:`))?.[0] ?? 'supplier';
  if (standing === 'supplier' && label.joint !== 'colon' && !label.text.includes('名称')) return [];
  const isRankCell =
    standing === 'candidate' &&
    label.joint !== 'colon' &&
    page.grids.some(
      (grid) => grid.start <= label.start && label.start < grid.end && placeOf(grid, ...NAME_COLUMNS) >= 0,
    );
  if (isRankCell) return [];
  const rank = standing === 'candidate' ? rankIn(label.text.replace(/^[^第]*候选\D*?(?=[第一二三\d])/, '')) : null;
  const bids: Bid[] = [];
  let at = label.end;
  do {
    const mark = page.matchAt(LOT_FIRST, at)?.[0] ?? '';
    const names = namesAt(page, at + mark.length);
    if (names.length === 0) break;
    if (label.joint === 'colon' && rank === null && page.breakBefore(at) >= Break.line)
      names.push(...namesBelow(page, names));
    const base = {
      standing,
      rank,
      lot: mark.replace(/[:,]$/, '') || null,
      list: label.text.replace(/第.{1,2}?(?=\D)|\d/, ''),
    };
    bids.push(...bidsOf(page, names, bids.length > 0 ? at : label.start, base));
    at = names.at(-1)?.end ?? at;
    at += page.matchAt(mark ? UP_TO_NEXT_LOT : /[;,。]/y, at)?.[0].length ?? 0;
  } while (page.matchAt(LOT_FIRST, at));
  return bids;
}

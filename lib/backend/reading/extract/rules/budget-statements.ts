import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { parseChineseNumber } from '@/lib/domain/parse-money';
import type { Column } from '../document/columns';
import { type Grid, placeOf, type Row } from '../document/grid';
import type { Label, Page } from '../document/page';
import { Break } from '../document/sheet';
import { distinctBy, unvetoed, type Vetoes } from '../finding';
import { type SumLabel, sumLabels } from '../labels/find';
import type { SumKind } from '../labels/sums';
import { lastLotIn, lotName } from '../values/lot-marks';
import { type LotSum, lotSumsAfter } from '../values/lot-sums';
import { cellText } from '../values/name';
import { A_YEAR, isPlausible, type Sum, sumAt, totalAt } from '../values/sum';
import { introducesOldValue, replacementAt, SIDE_BY_SIDE } from '../values/superseded';
import { isTotalRow, sumIn } from '../values/table-sum';

export interface LotBudget extends LotSum {
  isWhole?: boolean;
}

interface Statement {
  label: SumLabel;
  before: string;
  sum: Sum;
  isYearly: boolean;
  isOfLot: boolean;
  /** The words after the sum. */
  after: string;
}

const VETOES: Vetoes<Statement> = {
  aUnitPrice: ({ sum, before, isYearly }) =>
    !isYearly && (sum.isPerUnit || /(?:单[项笔个台次]|每[^,。;]{1,3})的?$/.test(before)),
  aBareNumber: ({ label, after, sum }) =>
    label.joint === 'none' &&
    !sum.hasUnit &&
    !after.startsWith(')') &&
    !(label.text.endsWith('(元)') && sum.end - sum.start > 4),
  aStepOfAScale: ({ label, sum, after }) =>
    /^\)?以[下内]/.test(after) &&
    (/%|部分|费率/.test(after.slice(0, 14)) ||
      (sum.start === label.end && label.joint === 'none' && !/控制|限/.test(label.text))),
  aBandOfFees: ({ label, after }) =>
    label.joint !== 'colon' && /^(?:\(不?含\))?(?:[-~—至]\d|以[上下内]).{0,24}(?:费|收取|%)|^以下\(含\)\d/.test(after),
  anExample: ({ before }) => /(?:若|如果|假[设如定]|例如?:?|如)(?:某?项目的?)?$/.test(before),
  aTrackRecord: ({ before }) => /业绩[^。;]{0,30}$/.test(before),
  aBondOrFee: ({ before }) => /(?:保证金[^,。;:、]{0,6}:?|代理(?:服务)?费?)$/.test(before),
  anInvestment: ({ before, label }) => /(?:投资|注册)的?$/.test(before) && !/^(?:项目|采购|招标)/.test(label.text),
  aPart: ({ before, isOfLot }) => !isOfLot && /其中[^。;:]{0,14}$/.test(before),
  aProvisionalItem: ({ before, label }) => /^(?:工程)?暂估价/.test(label.text) && !/(?:^|[。;])$/.test(before),
  aLegalThreshold: ({ before, label }) => /(?:政府|分散|集中)采购限额/.test(before.slice(-4) + label.text),
};

const OF_THE_WHOLE = /总|合计|本项目|整体/;
const ASIDE = /(?:费率[\d.]{1,6}%,约?|[\u4e00-\u9fff]{2,16}?[为约]|[\u4e00-\u9fff]{2,6}资金[,;]?)(?=人民币|\d)/y;
const TOTAL_AFTER_UNIT_PRICE = /[^。:]{0,20}元\/[^。:]{1,12}?[,;](?:.年)?(?:合计|总计|共计|总价)/y;
const TOTAL_AFTER_PARTS = /(?:[^。:\d]{1,16}[\d.]{1,12}万?元[,;、]){2,8}(?:合计|总计|共计)/y;
const LOT_NAMED = /(?:标[项段包]|[分子]包)名称:(?!.*项目名称)/;
const YEARS_AFTER = /\/年[,(]共计?([2-9两二三四五])年(?![^。]{0,20}(?:一签|续签))/y;
const YEARLY = /(?<![\d一二两三四五六十本今当该首全])年度?的?$/;
/** After these, a sum is no longer of the lot last named. */
const NEW_SUBJECT = /。(?:[一二三四五六七八九十]、|本?项目总)/;
const SUM_BEFORE = /(?<![\d.,]|单价)\d[\d,.]{0,16}万?元(?:\([^()]{1,8}\))?(?:(?:作?为|是)(?:本项目的?)?|\()$/;
const OPENS_WITH_LOT = new RegExp(`^${LOT_MARK}`);
const LOT_REACH = 120;
const TABLE_REACH = 1000;

/** The sums that running text gives under labels of one kind. */
export function statementsOf(page: Page, kind: SumKind): LotBudget[] {
  const statements: LotBudget[] = [];
  for (const label of sumLabels(page)) {
    const readTo = statements.at(-1)?.end ?? 0;
    if (label.kind !== kind || label.start < readTo) continue;
    const listed = lotSumsAfter(page, label);
    statements.push(...listed);
    const sum = listed.length > 0 ? null : currentSum(page, label);
    if (!sum) continue;
    const before = page.before(label.start, 40);
    const mark = lastLotIn(page, Math.max(readTo, label.start - LOT_REACH), label.end);
    const lot = mark && !NEW_SUBJECT.test(page.text.slice(mark.end, label.end)) ? mark : null;
    const lead = page.text.slice(label.start, sum.start);
    const isYearly = page.matchAt(A_YEAR, sum.end) !== null || /元\/年|每年/.test(lead) || YEARLY.test(before);
    const after = page.text.slice(sum.end, sum.end + 32);
    if (unvetoed([{ label, before, sum, isYearly, isOfLot: !!lot, after }], VETOES).length === 0) continue;
    const distance = lot ? label.start - lot.end : Infinity;
    const isNamePart =
      /项目(?:名称|编号)/.test(page.before(label.start, LOT_REACH)) &&
      statements.length === 0 &&
      distance > 6 &&
      !page.matchAt(/[:为]/y, lot?.end ?? 0);
    const term = isYearly ? page.matchAt(YEARS_AFTER, sum.end)?.[1] : undefined;
    statements.push({
      value: sum.value * (term ? Number(term) || (parseChineseNumber(term) ?? 1) : 1),
      start: Math.min(label.start, sum.start),
      end: Math.max(label.end, sum.end),
      lot: isNamePart ? null : (lot?.value ?? lotNamed(page, Math.max(readTo, label.start - LOT_REACH), label.start)),
      isWhole: distance > 12 && (OF_THE_WHOLE.test(before.slice(-2) + label.text) || lead.includes('本项目')),
      isYearly: isYearly && !term,
    });
  }
  return statements;
}

/** Lots may go unnumbered, each a block that opens with `标项名称`. */
function lotNamed(page: Page, start: number, end: number): string | null {
  const match = LOT_NAMED.exec(page.text.slice(start, end));
  if (!match || page.text.indexOf(match[0]) === page.text.lastIndexOf(match[0])) return null;
  const from = start + match.index + match[0].length;
  return cellText(page, { start: from, end: page.nextBreak(from, Break.line, end) }, 80);
}

/** A correction gives the old sum first. */
function currentSum(page: Page, label: Label): Sum | null {
  const from = page.matchAt(/由(?:原来的|原)?/y, label.end)?.[0];
  const sum = from
    ? sumAt(page, label.end + from.length, label.text)
    : (sumAfter(page, label) ?? sumBefore(page, label));
  const replacement = replacementAt(page, sum ?? label);
  if (replacement) return sumAt(page, replacement, label.text);
  if (from) return null;
  if (sum && page.breakBefore(sum.end) === Break.cell && SIDE_BY_SIDE.test(page.before(label.start, TABLE_REACH))) {
    const beside = sumAt(page, sum.end + Number(page.text[sum.end] === ' '), label.text);
    if (beside && isPlausible(beside.value)) return beside;
  }
  return sum && introducesOldValue(page.before(label.start, 12) + label.text) ? null : sum;
}

/** The sum after a label, past a few words (`预算金额：本次服务费约为…`) or a unit price (`20万元/处，合计140万元`). */
function sumAfter(page: Page, label: Label): Sum | null {
  const aside = label.joint === 'colon' ? (page.matchAt(ASIDE, label.end)?.[0] ?? '') : '';
  const sum =
    totalAt(page, label.end, label.text) ??
    (aside && !/投资|单价|单个|每|保证金/.test(aside) ? sumAt(page, label.end + aside.length, label.text) : null);
  const total =
    (!sum || sum.isPerUnit) &&
    label.joint === 'colon' &&
    (page.matchAt(TOTAL_AFTER_UNIT_PRICE, label.end) ?? page.matchAt(TOTAL_AFTER_PARTS, label.end));
  return (total && sumAt(page, label.end + total[0].length)) || (sum && withFurtherLots(page, sum, label));
}

/** `以25万元为最高限价`. */
function sumBefore(page: Page, label: Label): Sum | null {
  const words =
    /为$|元\($|本项目的?$/.test(page.before(label.start, 4)) && SUM_BEFORE.exec(page.before(label.start, 40))?.[0];
  return words ? sumAt(page, label.start - words.length, label.text) : null;
}

/** 政采云 lists the lots' sums under one label: `预算金额（元）：1500000,800000`. */
function withFurtherLots(page: Page, first: Sum, label: Label): Sum {
  let sum = first;
  while (/\d$/.test(page.slice(sum)) && page.matchAt(/[,、]\d{4,12}(?:\.\d\d?)?(?![\d年-])/y, sum.end)) {
    const next = sumAt(page, sum.end + 1, label.text);
    if (!next) break;
    sum = { ...sum, value: sum.value + next.value, end: next.end };
  }
  return sum;
}

const isLot = (cell: string | null): boolean => cell !== null && (cell.length <= 8 || OPENS_WITH_LOT.test(cell));

/** The sums in a table's column of one kind. */
export function statementsIn(page: Page, grid: Grid, column: Column): LotBudget[] {
  const ofAll = grid.headings.findIndex((each) => each.column === column && page.slice(each).includes('总'));
  const place = ofAll < 0 ? placeOf(grid, column) : ofAll;
  const heading = grid.headings[place];
  if (!heading || /收费标准|服务费:/.test(page.before(grid.start, 16))) return [];
  const [lotPlace, namePlace] = [placeOf(grid, 'lot'), placeOf(grid, 'name')];
  // A table of bids repeats its lot's budget beside each.
  const isOfBids = placeOf(grid, 'bidder', 'candidate') >= 0 && placeOf(grid, 'price') >= 0;
  const rows = distinctBy(grid.rows, (row) => (isOfBids ? cellText(page, row[lotPlace]) : (row[place] ?? row)));
  const sums = rows.map((row) => {
    const sum = sumIn(page, grid, row, place);
    return { row, sum, isYearly: page.slice(heading).includes('元/年') || (!!sum && !!page.matchAt(A_YEAR, sum.end)) };
  });
  if (sums.some(({ sum, isYearly }) => sum?.isPerUnit && !isYearly)) return [];
  const isNumbered = (row: Row): boolean => /^\d+$/.test(cellText(page, row[placeOf(grid, 'serial')]) ?? '');
  // A sum that was lost when the table was flattened would leave the total short, unless one cell spanned all rows.
  const lacksSum = ({ row, sum }: (typeof sums)[number]): boolean =>
    !sum &&
    !isTotalRow(page, row) &&
    (lotPlace < 0 ? grid.looseRows.has(row) || isNumbered(row) : isLot(cellText(page, row[lotPlace])));
  const priced = new Set(sums.flatMap(({ row, sum }) => (sum && lotPlace >= 0 ? cellText(page, row[lotPlace]) : [])));
  const isShort = sums.some((each) => lacksSum(each) && !priced.has(cellText(page, each.row[lotPlace])));
  const isSpanned = lotPlace < 0 && sums.slice(1).every(({ row }) => !row[place] || row[place].end <= row[place].start);
  if (((isShort && !isSpanned) || grid.isCutShort) && !sums.some(({ row, sum }) => sum && isTotalRow(page, row)))
    return [];
  const lotAbove = isOfBids ? (lastLotIn(page, grid.start - 8, grid.start)?.value ?? null) : null;
  return sums.flatMap(({ row, sum, isYearly }) => {
    if (!sum || !isPlausible(sum.value)) return [];
    const lot = lotName(page, row[lotPlace]) ?? lotAbove ?? cellText(page, row[namePlace], 80);
    return { value: sum.value, start: sum.start, end: sum.end, lot, isYearly, isWhole: isTotalRow(page, row) };
  });
}

import type { Fen } from '@/lib/domain/money';
import type { Column } from '../document/columns';
import { type Grid, placeOf, type Row } from '../document/grid';
import { type Label, labelPattern, type Page } from '../document/page';
import { distinctBy, type Found, type Verdict } from '../finding';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import { lastLotIn } from '../values/lot-marks';
import { type LotSum, lotSumsAfter } from '../values/lot-sums';
import { cellText } from '../values/name';
import { either } from '../values/patterns';
import { isPlausible, type Sum, sumAt, totalAt } from '../values/sum';
import { introducesOldValue, replacementAt } from '../values/superseded';
import { sumIn } from '../values/table-sum';

const CEILING_LABELS = labelPattern(
  '(?:限价|控制总?价|拦标价|上限价|最高报价|控制金额|(?<!政府采购|分散采购)限额)格?(?:总?金额|总价|合计|总额)?',
);

/** What may stand for the budget, best first. Total investment is never among them. */
const TIERS: { labels: RegExp; column: Column | null }[] = [
  {
    column: 'budget',
    labels: labelPattern(
      '预算(?:\\([^()]{1,8}\\)(?=金额))?(?:控制|审核|含税|不含税)?(?:总?金额|总?价|总额|总计|合计|资金|经费|费用|额度?|上限)?',
    ),
  },
  {
    column: 'ceiling',
    labels: CEILING_LABELS,
  },
  {
    column: 'estimate',
    labels: labelPattern(
      either(
        /估算(?:总?价|总?金额|额)|(?:合同|采购|招标|标段|项目)估算(?![总价金额投])/,
        /(?:预估|预计|暂估)(?:不?含税)?(?:(?:采购|合同)?总?(?:金额|规模)|总价)|(?<=^|项目|合同|[。;])暂估价/,
        /发包价|采购计划金额|(?<![册投])资金总额|(?:采购|项目|招标)总?(?:金额|规模)/,
        /采购概算|概算金额|标段计划投资额?/,
      ),
    ),
  },
  { column: null, labels: labelPattern('(?:工程|项目)总?造价|建安工程(?:费用?|造价)|(?:项目|工程)概算') },
];

const OF_SOMETHING_ELSE =
  /(?:单价|单项|单笔|单个|单台|单次|每[^,。;]{1,3}|业绩[^。;]{0,30}|保证金[^,。;]{0,6}|投资|其中[^。;:]{0,14})(?:最高|投标|招标|采购|的){0,3}$/;
const OF_THE_WHOLE = /(?:总|合计|本项目|整体)(?:采购|最高|投标|招标|的){0,3}$/;
const SERVICE_TO_WORKS = /监理|保险|设计(?!.{0,4}施工)|咨询|检测|审计|勘察|代建|测绘/;
const ASIDE = /(?:[\u4e00-\u9fff]{2,16}?[为约]|[\u4e00-\u9fff]{2,6}资金,?)(?=人民币|\d)/y;
const TOTAL_AFTER_UNIT_PRICE = /[^。:]{0,20}元\/[^。:]{1,12}?[,;](?:合计|总计|共计|总价)/y;
const LOT_REACH = 120;
const LEAST_SLIP: Fen = 1e10;

export interface LotBudget extends LotSum {
  isWhole?: boolean;
}

export interface Budget {
  total: Verdict<Fen> | null;
  lots: LotBudget[];
}

/** A result's sums other than a stated budget are prices, and the cost of the works is no budget for a service to them. */
export function readBudget(page: Page, isResult: boolean): Budget {
  const isForWorks = !isResult && !SERVICE_TO_WORKS.test(page.text.slice(0, 400));
  const slips: Found<Fen>[] = [];
  let summary: LotBudget | undefined;
  for (const { labels, column } of TIERS) {
    if (!column && !isForWorks) break;
    const all = statementsOf(page, labels);
    slips.push(...all.filter(({ value, lot }) => !isPlausible(value) && !lot && column === 'budget'));
    const stated = all.filter(({ value }) => isPlausible(value));
    summary ??= stated.find(({ start }) => page.inSummary(start));
    const inBody = stated.filter(({ start }) => !page.inSummary(start));
    const tabled = column
      ? page.grids.map((grid) => statementsIn(page, grid, column)).find((rows) => rows.length > 0)
      : undefined;
    const budget = totalOf(inBody, tabled ?? []);
    if (budget.total) {
      const { value, passages } = budget.total;
      const ceiling = column === 'budget' ? ceilingShowingSlip(page, value) : undefined;
      if (ceiling) {
        const rivals = passages.map((passage) => ({ ...passage, value }));
        return { total: { value: ceiling.value, passages: [ceiling], rivals }, lots: [] };
      }
      const rivals = [...slips, ...(summary && !roughlyEqual(summary.value, value) ? [summary] : [])];
      return { ...budget, total: { ...budget.total, rivals } };
    }
    if (summary) return { total: { value: summary.value, passages: [summary], rivals: slips }, lots: [] };
  }
  return { total: null, lots: [] };
}

/** A budget of just 10,000 times the ceiling is yuan typed under a label of 万元. */
function ceilingShowingSlip(page: Page, budget: Fen): LotBudget | undefined {
  if (budget < LEAST_SLIP) return undefined;
  return statementsOf(page, CEILING_LABELS).find(({ value }) => value * 10_000 === budget);
}

/** Sums in 万元 are often rounded to two places. */
export function roughlyEqual(one: Fen, other: Fen): boolean {
  return Math.abs(one - other) <= 10_000;
}

const add = (parts: Found<Fen>[]): Fen => parts.reduce((total, { value }) => total + value, 0);

function mergeByLot(rows: LotBudget[]): LotBudget[] {
  const lots: LotBudget[] = [];
  for (const row of rows) {
    const last = lots.at(-1);
    if (last && row.lot && row.lot === last.lot) lots[lots.length - 1] = { ...last, value: last.value + row.value };
    else lots.push(row);
  }
  return lots;
}

function totalOf(stated: LotBudget[], tabled: LotBudget[]): Budget {
  const named = distinctBy(
    stated.filter(({ lot, isWhole }) => lot && !isWhole),
    ({ lot }) => lotKey(lot ?? ''),
  );
  const rows = mergeByLot(tabled.filter(({ isWhole }) => !isWhole));
  const lots = named.length > 1 || rows.length === 0 ? named : rows;
  const [first, ...rest] = stated;
  const isSumOfRest =
    first && rest.length > 1 && first.value === add(distinctBy(rest, ({ lot, value }) => lot ?? value));
  const whole =
    (first &&
    (isSumOfRest || (!first.lot && lots.every(({ value }) => value < first.value + (lots.length > 1 ? 0 : 1))))
      ? first
      : undefined) ??
    [...stated, ...tabled].find(({ isWhole, value }) => isWhole && lots.every((lot) => lot.value <= value));
  const parts = lots.filter((lot) => lot !== whole);
  if (whole) return { total: { value: whole.value, passages: [whole] }, lots: parts };
  return { total: parts.length > 0 ? { value: add(parts), passages: parts } : null, lots: parts };
}

function statementsOf(page: Page, labels: RegExp): LotBudget[] {
  const statements: LotBudget[] = [];
  for (const label of page.labels(labels)) {
    const readTo = statements.at(-1)?.end ?? 0;
    const before = page.before(label.start, 40);
    if (label.start < readTo) continue;
    const listed = lotSumsAfter(page, label);
    statements.push(...listed);
    const sum = listed.length > 0 ? null : currentSum(page, label);
    if (!sum || (sum.isPerUnit && !page.matchAt(/\/年|每年/y, sum.end))) continue;
    if (label.joint === 'none' && !/[元万亿整)]$/.test(page.slice(sum))) continue;
    const lot = lastLotIn(page, Math.max(readTo, label.start - LOT_REACH), label.end);
    if (OF_SOMETHING_ELSE.test(before) && !(lot && /其中/.test(before))) continue;
    const isNamePart =
      lot &&
      /项目(?:名称|编号)/.test(page.before(label.start, LOT_REACH)) &&
      statements.length === 0 &&
      label.start - lot.end > 6;
    const isWhole = (!lot || label.start - lot.end > 12) && (OF_THE_WHOLE.test(before) || /总|合计/.test(label.text));
    statements.push({
      value: sum.value,
      start: label.start,
      end: sum.end,
      lot: isNamePart ? null : (lot?.value ?? null),
      isWhole,
    });
  }
  return statements;
}

/** A correction gives the old sum first. */
function currentSum(page: Page, label: Label): Sum | null {
  const sum = sumAfter(page, label);
  const replacement = sum && replacementAt(page, sum);
  if (replacement) return sumAt(page, replacement, label.text);
  return sum && introducesOldValue(page.before(label.start, 12) + label.text) ? null : sum;
}

/** The sum after a label, past a few words (`预算金额：本次服务费约为…`) or a unit price (`20万元/处，合计140万元`). */
function sumAfter(page: Page, label: Label): Sum | null {
  const aside = label.joint === 'colon' ? (page.matchAt(ASIDE, label.end)?.[0] ?? '') : '';
  const sum =
    totalAt(page, label.end, label.text) ??
    (aside && !/投资|单价|单个|每|保证金/.test(aside) ? sumAt(page, label.end + aside.length, label.text) : null);
  const total = (!sum || sum.isPerUnit) && label.joint === 'colon' && page.matchAt(TOTAL_AFTER_UNIT_PRICE, label.end);
  return (total && sumAt(page, label.end + total[0].length)) || (sum && withFurtherLots(page, sum, label));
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

function statementsIn(page: Page, grid: Grid, column: Column): LotBudget[] {
  const ofAll = grid.headings.findIndex((each) => each.column === column && page.slice(each).includes('总'));
  const place = ofAll < 0 ? placeOf(grid, column) : ofAll;
  if (place < 0) return [];
  const [lotPlace, namePlace] = [placeOf(grid, 'lot'), placeOf(grid, 'name')];
  const sums = distinctBy(grid.rows, (row) => row[place]).map((row) => ({
    row,
    sum: sumIn(page, grid, row, place),
  }));
  const isYearly = grid.headings.some((heading, at) => at === place && page.slice(heading).includes('元/年'));
  if (!isYearly && sums.some(({ sum }) => sum?.isPerUnit && !page.matchAt(/\/年|每年/y, sum.end))) return [];
  // A sum that was lost when the table was flattened would leave the total short.
  if (sums.some(({ row, sum }) => !sum && grid.looseRows.has(row))) return [];
  return sums.flatMap(({ row, sum }) => {
    if (!sum || !isPlausible(sum.value)) return [];
    const isWhole = row.some(
      (cell) =>
        cell && /^(?:合计|总计|总价|小计)/.test(page.text.slice(cell.start, Math.min(cell.end, cell.start + 2))),
    );
    return { ...sum, lot: lotName(page, row[lotPlace]) ?? cellText(page, row[namePlace], 80), isWhole };
  });
}

/** A bare number under 包号 reads 包1. */
export function lotName(page: Page, cell: Row[number]): string | null {
  const text = cellText(page, cell, 80);
  return text && /^(?:\d{1,2}|[A-Z]|[一二三四五六七八九十])$/.test(text) ? `包${text}` : text;
}

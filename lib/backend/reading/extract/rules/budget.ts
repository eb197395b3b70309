import { LOT_MARK, lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Fen } from '@/lib/domain/money';
import { parseChineseNumber } from '@/lib/domain/parse-money';
import type { Page } from '../document/page';
import { distinctBy, type Found, type Verdict } from '../finding';
import { isPlausible, sumAt } from '../values/sum';
import { type LotBudget, statementsIn, statementsOf } from './budget-statements';
import { yearsOf } from './service-period';

/** What may stand for the budget, best first. Total investment is never among them. */
const KINDS = ['budget', 'ceiling', 'estimate', 'cost'] as const;
/** The same words stand in agencies' names, and in what a builder is given to build from. */
const SERVICE_TO_WORKS =
  /(?:监理|保险|(?<!施工图?)设计(?!.{0,4}施工|图|文件)|施工图审查|咨询|检测|审计|勘察|代建|测绘)(?![^,。;:]{0,8}(?:有限|公司))/;
/** A form's 项目概算 is the fee for a service, unless it is as large as only the works can be. */
const LARGEST_FEE: Fen = 1e9;
const LISTED_LOT = new RegExp(LOT_MARK, 'g');
const LOT_COUNT = /(?:分为?|共设?)(\d{1,2}|[二两三四五六七八九十])个(?:标[段包项]|(?:采购|合同|分)?包)/;
const ONLY_SOME_LOTS = new RegExp(`本次[^。]{0,16}${LOT_MARK}`);
const RENEWED = /[一每1]年一签|续签|逐年|1\+1/;
const IN_WORDS = /[壹贰叁肆伍陆柒捌玖拾][零壹贰叁肆伍陆柒捌玖拾佰仟万]{1,24}[元圆]/g;
const LEAST_SLIP: Fen = 1e10;

export interface Budget {
  total: Verdict<Fen> | null;
  lots: LotBudget[];
}

/**
 * A result's sums other than a stated budget are prices, and the cost of the works is no budget for a service to them.
 * `period` is how long the contract runs, by which a yearly sum is multiplied.
 */
export function readBudget(page: Page, isResult: boolean, period: Found<string> | null): Budget {
  const isForWorks =
    !SERVICE_TO_WORKS.test(page.text.slice(0, 400)) && !/范围:[^。]{0,80}(?:监理服务|施工图审查)/.test(page.text);
  const slips: Found<Fen>[] = [];
  let summary: LotBudget | undefined;
  let someLots: LotBudget[] = [];
  const isFee = ({ start, value }: LotBudget): boolean => value < LARGEST_FEE && !!page.matchAt(/项目概算:/y, start);
  for (const kind of isResult ? KINDS.slice(0, -1) : KINDS) {
    const own = statementsOf(page, kind).filter((each) => kind !== 'cost' || isForWorks || isFee(each));
    const all = overTheTerm(page, own, period);
    slips.push(...all.filter(({ value, lot }) => !isPlausible(value) && !lot && kind === 'budget'));
    const stated = all.filter(({ value }) => isPlausible(value));
    summary ??= stated.find(({ start }) => page.inSummary(start));
    const inBody = stated.filter(({ start }) => !page.inSummary(start));
    // A result may copy the call's table of all lots, and then state the budget of its own.
    const isOwnStated = isResult && inBody.some(({ lot }) => !lot);
    const budget = totalOf(
      inBody,
      overTheTerm(page, kind === 'cost' || isOwnStated ? [] : tabled(page, kind), period, true),
    );
    if (budget.total && (!isResult || budget.lots.length > 1) && leavesOutLots(page, budget)) someLots = budget.lots;
    else if (budget.total) {
      const { value, passages } = budget.total;
      const truer = kind === 'budget' ? sumShowingSlip(page, value) : undefined;
      if (truer) {
        const rivals = passages.map((passage) => ({ ...passage, value }));
        return { total: { value: truer.value, passages: [truer], rivals }, lots: [] };
      }
      const rivals = [...slips, ...(summary && !roughlyEqual(summary.value, value) ? [summary] : [])];
      const term = period && [...inBody, ...budget.lots].some(({ isYearly }) => isYearly) ? [period] : [];
      return { ...budget, total: { value, passages: [...passages, ...term], rivals } };
    }
    if (summary) return { total: { value: summary.value, passages: [summary], rivals: slips }, lots: someLots };
  }
  return { total: null, lots: someLots };
}

/** The first table with such sums, and those after it that have the same headings and go on to other lots. */
function tabled(page: Page, kind: 'budget' | 'ceiling' | 'estimate'): LotBudget[] {
  const tables = page.grids.map((grid) => statementsIn(page, grid, kind)).filter((rows) => rows.length > 0);
  const [first = []] = tables;
  const isOfOneLot = (rows: LotBudget[]): boolean =>
    rows.length === 1 && new RegExp(`^${LOT_MARK}$`).test(rows[0]?.lot ?? '');
  return isOfOneLot(first) ? distinctBy(tables.filter(isOfOneLot).flat(), ({ lot }) => lotKey(lot ?? '')) : first;
}

/**
 * A yearly sum is not the term's, and is multiplied. A contract that is signed a year at a time buys one year, unless
 * the notice gives the product itself. A table's rows may each run their own term, so there the product must be given.
 */
function overTheTerm(page: Page, statements: LotBudget[], period: Found<string> | null, isTable = false): LotBudget[] {
  const years = period && statements.some(({ isYearly }) => isYearly) ? yearsOf(period.value) : null;
  if (!period || !years || years === 1) return statements;
  const isRenewed = RENEWED.test(page.text.slice(period.start, period.end + 60));
  const isStated = (fen: Fen): boolean => [`${fen / 100}`, `${fen / 1e6}万`].some((sum) => page.text.includes(sum));
  const whole = (each: LotBudget): Fen => Math.round(each.value * (each.isYearly ? years : 1));
  const isBorneOut = statements.some((each) => each.isYearly && isStated(whole(each)));
  if (!isBorneOut && (isRenewed || isTable)) return isRenewed ? statements : [];
  return statements.map((each) => ({ ...each, value: whole(each) }));
}

/** Whether a total was added up from fewer lots than the notice lists. */
function leavesOutLots(page: Page, { total, lots }: Budget): boolean {
  const marked = lots.filter(({ lot }) => lot && new RegExp(LOT_MARK).test(lot));
  if (marked.length === 0 || marked.length < lots.length || total?.passages[0] !== lots[0]) return false;
  const [, count = ''] = LOT_COUNT.exec(page.text) ?? [];
  const own = marked.map(({ lot }) => lotKey(lot ?? ''));
  // A call may be for only some of a project's lots, as when those that failed are offered again.
  const isForAll = own.some((key) => /^[1A]$/.test(key)) && !ONLY_SOME_LOTS.test(page.text);
  if (isForAll && (Number(count) || parseChineseNumber(count) || 0) > lots.length) return true;
  const opener = lots.length > 1 ? /[;。:、,]/ : /[;。]/;
  const listed = page
    .matches(LISTED_LOT)
    .filter(({ index }) => page.breakBefore(index) || opener.test(page.before(index, 1)));
  const keys = new Set(
    listed.map(([mark]) => lotKey(mark)).filter((key) => /\d/.test(key) === /\d/.test(own[0] ?? '')),
  );
  return keys.size > lots.length && own.every((key) => keys.has(key));
}

/** A budget of just 10,000 times the ceiling, or the total in words, is yuan typed under a label of 万元. */
function sumShowingSlip(page: Page, budget: Fen): Found<Fen> | undefined {
  if (budget < LEAST_SLIP) return undefined;
  const inWords = page.matches(IN_WORDS).flatMap(({ index }) => sumAt(page, index) ?? []);
  return [...statementsOf(page, 'ceiling'), ...inWords].find(({ value }) => value * 10_000 === budget);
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
  const lots = named.length > 1 || rows.length === 0 || (named.length === 1 && add(rows) < add(named)) ? named : rows;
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

import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import type { Lot } from '@/lib/contract/facts';
import type { Fen } from '@/lib/domain/money';
import type { Range } from '../document/model';
import type { Page } from '../document/page';
import { rangeOfMatch } from '../document/sheet';
import { distinctBy, listVerdict, type Found, type Verdicts } from '../finding';
import { nameAt } from '../values/name';
import { couldBeSupplier } from '../values/name-kinds';
import { isPlausible, sumAt } from '../values/sum';
import { SIDE_BY_SIDE } from '../values/superseded';
import { bidsInTables } from './bids-in-tables';

const WON = '(?:中标|成交|中选)(?:[(/、]成交\\)?)?';
const SUM_LABEL = `(?:${WON}|合同)总?(?:金额|价格?|报价)(?:\\(万?元\\))?`;
const NAME_LABEL = `(?:第一${WON}候选人|(?<!第[二三四五])${WON}(?:入围)?(?:供应商|人|单位|结果(?=:))|供应商(?=名称))(?:名称|[一二三四五六七八九十\\d]{1,2}(?=:))?`;
const NEW = '现?(?:更正|变更|更改|修改|调整|修正|改)(?:为|后(?:内容)?|如下)|应为|现为|现(?=中标|成交|中选|合同)';
const OLD = '原(?![因则公件]|采购|招标)|原公告(?!的采购项目)|(?:更正|变更)前';
const TOKENS = new RegExp(`(?<sum>${SUM_LABEL})|(?<name>${NAME_LABEL})|(?<now>${NEW})|(?<was>${OLD})|${LOT_MARK}`, 'g');
/** Each statement is weighed against all the others, so a correction with more labels than this names no winner. */
const MOST_WORDS = 1000;
const TO_VALUE = /(?:[:“"「由为是]|误[写填录]?[为成])*/y;
/** What may stand between a value and the word that replaces it, where no other subject comes in. */
const BRIDGE = /^(?:[,;。:”"」整现应需]|有误|错误|予以|将其|内容|信息|\([^()]{1,30}\)){0,8}$/;
const RESTATED = new RegExp(`[:“"\\d、.]*(?:${LOT_MARK}:?)?(?:${NAME_LABEL}|${SUM_LABEL})`, 'y');
const CHOSEN = /(?:确[定认]|顺延至?|递补|由)(?:排名)?(?:第[二三](?:名|(?:中标|成交)?候选(?:人|供应商))?的?)?/g;
const AS_WINNER = new RegExp(`[”"]?(?:递补|顺延)?(?:作?为(?:本项目|该项目|该?包|新)?的?${NAME_LABEL}|中标|成交)`, 'y');

const OF_RESULT =
  /(?:中标|成交|中选|结果|候选人|合同).{0,12}(?:更正|变更|更改)|(?:更正|变更|更改).{0,6}(?:中标|成交|结果|合同)/;
const OF_RESULT_IN_BODY = new RegExp(
  `更正事项:(?:采购|中标|成交)结果|[☑■√]采购结果|原${SUM_LABEL}|原${NAME_LABEL}|` +
    `${NAME_LABEL}(?:由[^,。;]{4,40})?(?:变更|更正|更改|调整)为|公司(?:自愿|主动)?放弃${WON}|公司的?${WON}资格`,
);
const VOIDED =
  /(?:中标|成交)(?:\(成交\))?结果(?:无效|作废)|(?:撤销|取消)(?:原|本次|本项目的?)?(?:中标|成交)结果|(?:作|予以|按)废标处理/g;

/** A correction of a call speaks of winners and contracts too, in its clauses. */
export function amendsResult(title: string, page: Page): boolean {
  return OF_RESULT.test(title) || OF_RESULT_IN_BODY.test(page.text);
}

/** Where a correction says that the result is void. */
export function voidingIn(page: Page): Range | null {
  const match = page.matches(VOIDED).find(({ index }) => !/[如若否][^。;]*$/.test(page.before(index, 60)));
  return match ? rangeOfMatch(match) : null;
}

type Statement = Found<string | Fen> & { lot: string | null; isOld: boolean };

/** The winners and sums that a correction puts in place of a result's. What it quotes as wrong is left out. */
export function readAmendedResult(page: Page, parties: string[]): Verdicts {
  const [tokens, choices] = [page.matches(TOKENS), page.matches(CHOSEN)];
  if (tokens.length + choices.length > MOST_WORDS) return {};
  const stated = [...labelled(page, tokens), ...chosen(page, choices)];
  const statements = (stated.length > 0 ? stated : tabled(page, parties)).sort((a, b) => a.start - b.start);
  // A form's head may repeat the old result before the passage that changes it.
  const holding = statements.filter(
    (each) =>
      !each.isOld &&
      !statements.some(
        (old) => old.isOld && old.start > each.start && old.value === each.value && old.lot === each.lot,
      ),
  );
  const lots: Found<Lot>[] = [];
  for (const { lot, value, start, end } of distinctBy(holding, (each) => `${each.lot} ${each.value}`)) {
    const part = typeof value === 'string' ? { winner: value } : { amount: value };
    const last = lots.at(-1)?.value;
    if (last?.name === lot && last[typeof value === 'string' ? 'winner' : 'amount'] === null) Object.assign(last, part);
    else lots.push({ value: { name: lot, budget: null, winner: null, amount: null, rate: null, ...part }, start, end });
  }
  const names = holding.flatMap(({ value, ...at }) => (typeof value === 'string' ? { ...at, value } : []));
  const sums = lots.flatMap(({ value }) => value.amount ?? []);
  const passages = holding.filter(({ value }) => typeof value === 'number');
  const isWhole = sums.length > 0 && sums.length === lots.length;
  return {
    winners: listVerdict(distinctBy(names, ({ value }) => value)),
    awardAmount: isWhole ? { value: sums.reduce((total, sum) => total + sum), passages } : null,
    lots: listVerdict(lots),
  };
}

function valueAt(page: Page, label: RegExpExecArray, from: number): Found<string | Fen> | null {
  const at = from + (page.matchAt(TO_VALUE, from)?.[0].length ?? 0);
  if (label.groups?.name) return supplierAt(page, at);
  const sum = sumAt(page, at, label[0]);
  return sum && !sum.isPerUnit && isPlausible(sum.value) ? sum : null;
}

function supplierAt(page: Page, at: number): Found<string> | null {
  const name = nameAt(page, at);
  const isClause = name && /更正|变更|放弃|中标|成交|地址|[的须]/.test(name.value);
  return name && !isClause && couldBeSupplier(name.value) ? name : null;
}

/** Follows the labels, and the words that turn from the old wording to the new. */
function labelled(page: Page, tokens: RegExpExecArray[]): Statement[] {
  const found: Statement[] = [];
  const isTable = SIDE_BY_SIDE.test(page.text);
  let [label, lot, isOld, reached]: [RegExpExecArray | null, string | null, boolean, number] = [null, null, false, 0];
  let hasTurned = false;
  const take = (value: Found<string | Fen> | null): void => {
    if (!value) return;
    const last = found.at(-1);
    // A table's row gives the old value and then the new.
    const twin = found.findLast((each) => typeof each.value === typeof value.value && each.lot === lot && !each.isOld);
    if (isTable && twin && last && value.start - last.end < 40) twin.isOld = true;
    found.push({ ...value, lot, isOld });
    reached = value.end;
  };
  for (const token of tokens) {
    const { end } = rangeOfMatch(token);
    const { sum, name, now, was } = token.groups ?? {};
    if (token.index < reached) continue;
    if (sum ?? name) {
      [label, reached] = [token, end];
      take(valueAt(page, token, end));
      if (isTable && reached > end) take(valueAt(page, token, reached));
    } else if (now) {
      isOld = false;
      const isNext = BRIDGE.test(page.text.slice(reached, token.index));
      const value = label && isNext ? valueAt(page, label, end) : null;
      // With no 原 before them, the statements that lead up to this word are the old ones all the same.
      const restates = !value && !hasTurned && !isTable && page.matchAt(RESTATED, end);
      for (const each of found) each.isOld ||= value ? each.end === reached : Boolean(restates);
      hasTurned = true;
      take(value);
    } else if (was) isOld = true;
    else lot = token[0];
  }
  return found;
}

/** A correction may simply give the result's table afresh. With two of them, or the old wording, it is not plain which holds. */
function tabled(page: Page, parties: string[]): Statement[] {
  if (page.grids.length !== 1 || new RegExp(OLD).test(page.before(page.grids[0]?.start ?? 0, 30))) return [];
  return bidsInTables(page)
    .filter(({ name, standing }) => standing === 'winner' && couldBeSupplier(name) && !parties.includes(name))
    .flatMap(({ name, lot, amount, start, end, isOfShortList }) => [
      { value: name, lot, start, end, isOld: false },
      ...(amount && !isOfShortList
        ? [{ ...amount, start: end, end: Math.max(end, amount.end), lot, isOld: false }]
        : []),
    ]);
}

/** `确定乙公司为中标供应商`, with the sum that follows it. */
function chosen(page: Page, choices: RegExpExecArray[]): Statement[] {
  return choices.flatMap((match) => {
    const name = supplierAt(page, rangeOfMatch(match).end);
    const role = name && page.matchAt(AS_WINNER, name.end);
    if (!name || !role || /原[^,。;]*$/.test(page.before(match.index, 12))) return [];
    const label = page.matchAt(new RegExp(`[,。;]其?(?:${SUM_LABEL}|(?:投标)?报价)为?`, 'y'), rangeOfMatch(role).end);
    const sum = label && sumAt(page, rangeOfMatch(label).end, label[0]);
    const lot = page.text.slice(0, match.index).match(new RegExp(LOT_MARK, 'g'))?.at(-1) ?? null;
    return [name, ...(sum ? [sum] : [])].map((each) => ({ ...each, lot, isOld: false }));
  });
}

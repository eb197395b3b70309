import type { EvaluationMethod } from '@/lib/domain/facts';
import { rangeOfMatch, type Sheet } from '../document/sheet';
import type { Found } from '../finding';

const METHODS =
  /(综合(?:评[分估审价标议定]|[打计]分)(?:的?[办方])?法|综合评[分估](?=[,;。\d(]|的方[式法]|$)|百分制|性价比法|[打评]分法)|((?:经评审的?)?(?:有效|合理)?最?低(?:评[标审]|投?标|报)?价格?(?:中标|成交|评[标审])?[办方]?法|(?:合理|有效最|最)低(?:评标|投标)?价(?:中标|成交)?)|((?:合理[定低]?价)?随机(?:抽取|确定中标人)法?|抽签法?|票决法?|摇号法?|定性评审法?)/g;
const NAMED =
  /(?:评[标审分选比定]|定标|成交|中标)(?:的?[办方]法|方式|原则|标准)(?:[和及与]标准)?(?:\([^()]{0,10}\))?(?:为|是|采用|:|采购包\d{1,2}|本项目|本次\S{2}){0,4}[^,;。:]{0,8}$/;
const LOWEST_WINS =
  /(?:确定|推荐|以)(?:报价最低|最低(?:评[审标]价|报价))的?(?:供应商|投标人|报价人|者)作?为(?:成交|中标)|(?:报价|价格)最低(?:者|的(?:供应商|投标人))作?为?(?:成交|中标|中选)/g;
const USED = /(?:采用|采取|实行|使用|按照?)[^,;。]{0,10}$/;
const TICKED = /[☑■√☒●þ](?:经评审的)?$/;
/** A tick that was lost leaves the one choice in a row of boxes without any. */
const UNBOXED = /□[^□,。]{4,14}法;?$/;
const UNTICKED = /[□☐○¨](?:经评审的)?$/;
/** The general terms of a document explain each method, whichever the project uses. */
const IN_GENERAL =
  /[”"]?(?:,?是指|的(?:采购|招标)?(?:项目)?[,:]|的?,?(?:评标|投标人的)|但|时|进行评[标审]的|[和或与、](?:最低|综合|经评审)|\)的)/y;

/** How bids are judged. A ticked box beats a labelled statement, which beats a mention. */
export function readEvaluationMethod(sheet: Sheet): Found<EvaluationMethod> | null {
  const found = sheet.matches(METHODS).flatMap((match) => {
    const range = rangeOfMatch(match);
    const before = sheet.before(range.start, 40);
    const isGeneral = sheet.matchAt(IN_GENERAL, range.end) && !/本(?:项目|次|标段|工程)[^,;。]{0,12}$|:$/.test(before);
    if (UNTICKED.test(before) || isGeneral || /(?:[不未如若]|是否)(?:采用|使用)$|[法分][和或与、]$/.test(before))
      return [];
    const isMethod = match[0].endsWith('法');
    const clues = [
      TICKED.test(before) || UNBOXED.test(before),
      NAMED.test(before),
      USED.test(before) && (isMethod || !match[3]),
      isMethod && !match[3],
    ];
    const value: EvaluationMethod = match[1] ? 'score' : match[2] ? 'price' : 'other';
    const rank = clues.indexOf(true);
    // 定标 by lot or vote follows an evaluation, and is not it.
    const isSelection = /定标[^,;。]{0,12}$/.test(before);
    return rank < 0 ? [] : { value, ...range, rank: rank + (isSelection ? 4 : 0) };
  });
  const lowest = found.length === 0 && sheet.matches(LOWEST_WINS)[0];
  return lowest ? { value: 'price', ...rangeOfMatch(lowest) } : (found.sort((a, b) => a.rank - b.rank)[0] ?? null);
}

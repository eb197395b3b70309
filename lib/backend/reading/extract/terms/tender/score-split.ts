import type { ScoredItem, ScoreSplit } from '@/lib/contract/facts';
import { rangeOfMatch, type Sheet } from '@/lib/backend/reading/extract/document/sheet';
import type { Found } from '@/lib/backend/reading/extract/finding';
import { PRICE_POINTS, type Weight } from './weights';

const partPoints = (words: string): RegExp =>
  new RegExp(
    `(?:${words})(?:\\(服务\\))?(?:部分|项|标|得?分)(?:\\([^()]{0,8}\\))?(?:\\(|:|满分|分?值|权重|为|占|共){0,3}(\\d{1,2}(?:\\.\\d{1,2})?)(?:分|%)`,
    'g',
  );
const STATED = { price: PRICE_POINTS, technical: partPoints('技术'), commercial: partPoints('商务|资信') };

/** The points that price, technical and commercial items carry. Tables that disagree, as lots may, give none. */
export function readScoreSplit(
  sheet: Sheet,
  scoring: Found<ScoredItem>[],
  weights: Weight[],
): Found<ScoreSplit> | null {
  const weightOf = (part: keyof ScoreSplit): number | null =>
    weights.find((each) => each.part === part)?.points ?? null;
  const weighted = weights.find(({ part }) => part === 'price');
  if (weighted) {
    const value = { price: weighted.points, technical: weightOf('technical'), commercial: weightOf('commercial') };
    return { start: weighted.start, end: weighted.end, value };
  }
  const tables = [...new Set(scoring.map(({ value }) => value.table))].map((table) =>
    scoring.map(({ value }) => value).filter((item) => item.table === table),
  );

  function pointsOf(part: keyof ScoreSplit): number | null {
    const sums = new Set(
      tables.map((items) =>
        part !== 'price' && items.some((item) => item.part === null)
          ? 0
          : Math.round(items.reduce((sum, item) => sum + (item.part === part ? item.points * 100 : 0), 0)) / 100,
      ),
    );
    if (sums.size > 1) return null;
    const stated = new Set(sheet.matches(STATED[part]).map((match) => Number(match[1])));
    return [...sums][0] || (stated.size === 1 ? [...stated][0] : null) || null;
  }

  const price = pointsOf('price');
  const stated = sheet.matches(PRICE_POINTS)[0];
  const range = scoring.find(({ value }) => value.part === 'price') ?? (stated && rangeOfMatch(stated));
  if (price === null || !range) return null;
  const [technical, commercial] = [pointsOf('technical'), pointsOf('commercial')];
  // Parts that come to more than the whole were misread, or are each marked out of 100.
  const fits = price + (technical ?? 0) + (commercial ?? 0) < 100.01 || tables.length === 1;
  return {
    start: range.start,
    end: range.end,
    value: { price, technical: fits ? technical : null, commercial: fits ? commercial : null },
  };
}

const FORMULA =
  /(?:得分|价格分|报价分)=\(?(?:评[标审]|磋商)?(?:基准价格?|最低[^/]{0,6}价)[/÷][^)×*xX]{0,10}价格?\)?[×*xX]/g;
const LOWEST_IS_BASE = /最低[^。]{0,24}(?:为|作为)[^。]{0,4}基准价|基准价[^。]{0,24}最低|低价优先法|最低[^/]{0,6}价\//;

/** Whether the price scores as the lowest bid over ours, times its points. A base taken from an average is another formula. */
export function readPriceByLowest(sheet: Sheet): Found<boolean> | null {
  const [formula] = sheet.matches(FORMULA);
  if (!formula) return null;
  const around = sheet.text.slice(Math.max(0, formula.index - 160), formula.index + 160);
  const value = /平均|中间价|中位/.test(around) ? false : LOWEST_IS_BASE.test(around) || null;
  return value === null ? null : { value, ...rangeOfMatch(formula) };
}

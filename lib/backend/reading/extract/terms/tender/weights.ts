import type { ScoredItem } from '@/lib/contract/facts';
import type { Range } from '@/lib/backend/reading/extract/document/model';
import type { Place } from '../columns';

export type Part = ScoredItem['part'];

export interface Weight extends Range {
  part: Part;
  points: number;
}

export const PRICE = /^(?:投标|磋商|响应|评标|最[后终]|应答)?总?(?:价格|报价|评标价|经济)/;

export function partOf(name: string): Part {
  if (PRICE.test(name)) return 'price';
  if (/商务|资信|综合|实力|诚信|信[誉用]|履约能力/.test(name)) return /技术/.test(name) ? null : 'commercial';
  return /技术|服务|施工组织/.test(name) ? 'technical' : null;
}

export const PRICE_POINTS =
  /(?:价格|报价)(?:部分|项|标|得?分|评[分审]|因素)*(?:\([^()]{0,8}\))?(?:\(|:|的|满分|分?值|权[重值]|总分|为|占|共){1,4}(\d{1,2}(?:\.\d{1,2})?)(?:分|%)/g;

/** The parts' weights, where a table names the parts in one row and gives figures that make 100 in the next. */
export function readWeights(tables: Place[][][]): Weight[] {
  for (const [names = [], figures = []] of tables.filter((rows) => rows.length <= 3)) {
    const weights = figures.flatMap(({ text, end }, at): Weight | Weight[] => {
      const [name, points] = [names[at], /^(\d{1,2}(?:\.\d{1,2})?)[分%]?$/.exec(text)?.[1]];
      const part = name && name.text.length < 12 ? partOf(name.text) : null;
      return name && part && points ? { part, points: Number(points), start: name.start, end } : [];
    });
    const isWhole = weights.reduce((sum, { points }) => sum + points, 0) === 100;
    if (isWhole && new Set(weights.map(({ part }) => part)).size === weights.length) return weights;
  }
  return [];
}

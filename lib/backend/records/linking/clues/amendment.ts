import { LOT_MARK, lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Fen } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';

/** What a correction says of the result that it changes, beside the new winners and sums. */
export interface Quoted {
  ofContract: boolean;
  /** The winner gave way to another, and was not merely misspelt. */
  changesHands: boolean;
  /** The firms and sums in its body, old and new. A firm comes with the words before it. */
  firms: string[];
  sums: Fen[];
}

const MOST_QUOTED = 20;
const READ = 5000;

export function quotedIn(title: string, body: string): Quoted {
  const text = body.slice(0, READ);
  const all = (pattern: RegExp): string[] => [...new Set(text.match(pattern))].slice(0, MOST_QUOTED);
  return {
    ofContract: /合同.{0,4}(?:更正|变更)|(?:更正|变更)合同/.test(title),
    changesHands: /放弃|顺延|递补|质疑|投诉|取消.{0,30}资格|重新(?:评审|确定)/.test(text),
    firms: all(/[\p{sc=Han}（）()]{4,40}?(?:公司|研究院|中心)(?:\p{sc=Han}{2,8}分公司)?/gu),
    sums: all(/\d[\d,.]{0,20}\s?[万亿]?元/g).flatMap((sum) => parseMoney(sum)?.fen ?? []),
  };
}

const LOT_VOIDED = new RegExp(`${LOT_MARK}的?原?(?:中标|成交)结果(?:无效|作废)`, 'g');

export function lotsVoidedIn(body: string): string[] {
  return [...new Set(body.slice(0, READ).match(LOT_VOIDED)?.map(lotKey))];
}

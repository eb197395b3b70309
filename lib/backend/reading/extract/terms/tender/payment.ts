import type { Sheet } from '@/lib/backend/reading/extract/document/sheet';
import type { Found } from '@/lib/backend/reading/extract/finding';
import { type Clause, styleOf } from '../clauses';

const LONGEST_TERMS = 400;
const LABEL =
  /^[^,:]{0,8}?(?:付款|支付|结算)(?:期限[和及与])?(?:方式|条件|办法|进度|条款|要求)(?:[和及与][^,:]{2,4})?(?::|$)/;
const PAYS = /支付|付款|付清|结算|预付|拨付/;
const TELLS_WHEN = /\d%|百分之|按[月季年]|每[月季年]|一次性|验收[^。]{0,8}后|\d个?(?:工作)?[日天]内/;

/** The first passage under a heading about payment that says how much or when. A blank contract form says neither. */
export function readPaymentTerms(sheet: Sheet, clauses: Clause[]): Found<string> | null {
  for (const [at, lead] of clauses.entries()) {
    const label = /[付算]/.test(lead.text) && LABEL.exec(lead.text)?.[0];
    if (!label || /保证金|代理|服务费/.test(label)) continue;
    const range = { start: lead.start + label.length, end: lead.end };
    for (const next of clauses.slice(at + 1, at + 14)) {
      const isFirst = range.end === range.start;
      const isSibling = !isFirst && next.mark !== '' && styleOf(next.mark) === styleOf(lead.mark);
      const isOther = next.after === 'cell' || (next.after === 'line' && !PAYS.test(next.text));
      if (isSibling || (isOther && !isFirst) || (!isFirst && next.end - range.start > LONGEST_TERMS)) break;
      range.end = next.end;
    }
    const text = sheet.slice(range);
    if (PAYS.test(text) && TELLS_WHEN.test(text))
      return { ...range, value: sheet.written(range).slice(0, LONGEST_TERMS).toWellFormed() };
  }
  return null;
}

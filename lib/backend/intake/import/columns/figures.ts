const EXPONENT = /^\d(?:[.,]\d+)?e[+-]?\d{1,2}$/i;
const ONLY_WITH_COMMA = /^(?:(?:\d+|\d{1,3}(?:[. ]\d{3})+),\d\d?|\d{1,3}(?:\.\d{3}){2,})$/;
const ONLY_WITH_POINT = /\.\d\d?(?!\d)|,\d{3}[,.]/;
const WITH_COMMA = /^(?:\d+|\d{1,3}(?:[. ]\d{3})+)(?:,\d+)?$/;

export type DecimalMark = 'point' | 'comma';

/** The decimal mark that a sum must have been written with. `1,234` and `1.234` show none. */
export function decimalMarkOf(text: string): DecimalMark | null {
  return ONLY_WITH_COMMA.test(text) ? 'comma' : ONLY_WITH_POINT.test(text) ? 'point' : null;
}

/** A sum as programs and European spreadsheets write it (`1.3E7`, `1.234,5`), in the figures that notices use. */
export function plainFigures(text: string, decimalComma = false): string {
  if (EXPONENT.test(text)) return String(Number(text.replace(',', '.')));
  return decimalComma && WITH_COMMA.test(text) ? text.replace(/[. ]/g, '').replace(',', '.') : text;
}

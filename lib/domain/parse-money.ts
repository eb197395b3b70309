import type { Fen } from './money';

/** Yuan in one of each unit. */
export type MoneyUnit = 1 | 100 | 1_000 | 10_000 | 1_000_000 | 10_000_000 | 100_000_000;

export interface ParsedMoney {
  fen: Fen;
  /** False for a bare number, which is then taken to be in the assumed unit. */
  unitGiven: boolean;
}

const LONGEST_SUM = 120;
const UNITS: Record<string, MoneyUnit> = {
  百: 100,
  千: 1_000,
  万: 10_000,
  百万: 1_000_000,
  千万: 10_000_000,
  亿: 100_000_000,
};
const CURRENCY = /人民币|rmb|cny|[¥]/gi;
const DRESSING = /[大小]写|(?:不?含税|金额)|^(?:约|共计?|[合总]计)|[:整正。]/g;
const FIGURES = /^(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d*))?([百千]万|[百千万亿])?([元圆])?$/;
const BRACKETED_UNIT = /\((?:单位)?((?:百万|[百千万亿])?元|[万亿])?\)/g;
const RESTATED = /^([^()]+)\(([^()]+)\)([元圆]?)$/;

/**
 * A sum as people write it: `1,234.5`, `12万`, `￥62.8（万元）`, `捌拾万元整（¥800,000.00）`.
 * Anything else is null: a rate, a unit price, a range, a negative sum, or two statements that disagree.
 */
export function parseMoney(text: string, assumedUnit: MoneyUnit = 1): ParsedMoney | null {
  if (text.length > LONGEST_SUM) return null;
  if (FIGURES.test(text)) return parseOne(text, assumedUnit);
  const folded = text
    .normalize('NFKC')
    .replace(/^\s*\.(?=\d)/, '0.')
    .replace(/(?<=\d) (?=\d{3}(?!\d))/g, ',');
  if (/\d\s+\d/.test(folded)) return null;
  const bare = folded
    .replace(/[\s\p{Cf}]/gu, '')
    .replaceAll('萬', '万')
    .replaceAll('億', '亿');
  const plain = bare.replace(CURRENCY, '').replace(DRESSING, '').replace(BRACKETED_UNIT, '$1');
  const inYuan = assumedUnit === 1 && bare.search(CURRENCY) >= 0;
  const [, first, second, unit = ''] = RESTATED.exec(plain) ?? [];
  if (first && second) {
    const [one, other] = [parseOne(first, 1), parseOne(second + (second.endsWith('元') ? '' : unit), 1)];
    return one && one.fen === other?.fen ? { fen: one.fen, unitGiven: one.unitGiven || other.unitGiven } : null;
  }
  const sum = parseOne(plain, assumedUnit);
  return sum && inYuan ? { ...sum, unitGiven: true } : sum;
}

/** The unit that a label such as `预算金额（万元）` gives to the bare numbers under it. */
export function unitOfLabel(label: string): MoneyUnit | null {
  const match = /(?:[(（/:：,，]|人民币|单位|金额|[价算])\s*(?:(百万|[千万亿])\s*元?|元)\s*(?:[)）/,，]|人民币|$)/.exec(
    label,
  );
  return match ? (UNITS[match[1] ?? ''] ?? 1) : null;
}

function parseOne(text: string, assumedUnit: MoneyUnit): ParsedMoney | null {
  const match = FIGURES.exec(text);
  if (!match) {
    const fen = parseWords(text);
    return fen === null ? null : { fen, unitGiven: true };
  }
  const [, whole = '', fraction = '', scale, yuan] = match;
  const unitGiven = Boolean(scale ?? yuan);
  const unit = unitGiven ? (UNITS[scale ?? ''] ?? 1) : assumedUnit;
  // Moving the point in the text keeps 128.14万 exact, which multiplying would not.
  const fen = Math.round(Number(`${whole.replaceAll(',', '')}.${fraction}0e${Math.log10(unit) + 2}`));
  return Number.isSafeInteger(fen) ? { fen, unitGiven } : null;
}

const DIGITS = ['零〇', '壹一', '贰貳二两', '叁參参三', '肆四', '伍五', '陆陸六', '柒七', '捌八', '玖九'];
const PLACES: Record<string, number> = { 拾: 10, 十: 10, 佰: 100, 百: 100, 仟: 1000, 千: 1000 };
const WORDS = /^(?:([^元圆角分]+)([元圆])?)??[零〇]?(?:(.)角)?[零〇]?(?:(.)分)?$/;

function digitOf(character: string): number {
  return DIGITS.findIndex((forms) => forms.includes(character));
}

function parseWords(text: string): Fen | null {
  const [, before, decimals, scale] = /^(.+)点(.{1,6})([万亿])[元圆]?$/.exec(text) ?? [];
  if (before && decimals)
    return parseOne(`${parseChineseNumber(before)}.${[...decimals].map(digitOf).join('')}${scale}`, 1)?.fen ?? null;
  const [, whole = '', , jiao = '零', fen = '零'] = (/[元圆角分万亿]/.test(text) && WORDS.exec(text)) || [text, '?'];
  // 一万五 is said for 15,000 and written for 10,005.
  const yuan = /[万千百仟佰][^零〇十拾百佰千仟万亿]$/.test(whole) ? null : parseChineseNumber(whole);
  if (yuan === null || digitOf(jiao) < 0 || digitOf(fen) < 0) return null;
  const total = yuan * 100 + digitOf(jiao) * 10 + digitOf(fen);
  return Number.isSafeInteger(total) ? total : null;
}

/** `壹佰零贰万叁仟`, `十五`. */
export function parseChineseNumber(text: string): number | null {
  let [total, section, digit, lastPlace] = [0, 0, 0, Infinity];
  for (const character of text) {
    const place = PLACES[character];
    if (place) {
      if (place >= lastPlace) return null;
      [section, digit, lastPlace] = [section + (digit || 1) * place, 0, place];
    } else if (character === '万' || character === '亿') {
      if (section + digit + total === 0) return null;
      total = character === '万' ? total + (section + digit) * 1e4 : (total + section + digit) * 1e8;
      [section, digit, lastPlace] = [0, 0, Infinity];
    } else if (digit === 0 && digitOf(character) >= 0) digit = digitOf(character);
    else return null;
  }
  return total + section + digit;
}

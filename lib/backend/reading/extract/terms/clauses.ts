import type { Range } from '../document/model';
import { Break, type Sheet } from '../document/sheet';
import { either } from '../values/patterns';

/** A sentence, list item, heading or cell, without its number and its closing mark. */
export interface Clause extends Range {
  text: string;
  /** Its number as written, or ''. */
  mark: string;
  /** What parts it from the clause before. */
  after: 'semicolon' | 'stop' | 'line' | 'cell';
}

const UNIT = '(?![万亿元分%‰年月日天个家名米吨倍级㎡]|平方|公里|小时|[及或]?以[上下])';
const MARK = new RegExp(
  either(
    new RegExp(`\\d{1,2}(?:\\.\\d{1,2}){1,4}${UNIT}[、.]?(?![\\d.a-zA-Z])`),
    /\d{1,2}[、.)](?![\d.、])/,
    /\d{1,2}[、.)](?=20\d\d年)/,
    /\((?:\d{1,2}|[一二三四五六七八九十]{1,3}|[a-z])\)[、.]?/,
    /[一二三四五六七八九十]{1,3}[、.](?![一二三四五六七八九十][、级标包类])/,
    /[①-⑳⑴-⒇]|[a-h][.)、](?![a-z])/,
  ),
  'y',
);
/** In flattened text a number stands right against the clause before it. */
const GLUED =
  /(?<=[\u4e00-\u9fff)/])(?<![第包段项为于和及或的见章条款表级近前按照足合]|附件)(?:\d\.\d{1,2}|\d{1,2}、|[一二三四五六七八九十]、)/y;
const MARK_START = /[\d(一二三四五六七八九十①-⑳⑴-⒇a-h]/;
const [ENDS, MAY_NUMBER] = [1, 2];
/** Within a run of text, only these can open or close anything. */
const MATTERS = new Uint8Array(0x10000);
for (const character of '。;') MATTERS[character.charCodeAt(0)] = ENDS;
for (const character of '一二三四五六七八九十') MATTERS[character.charCodeAt(0)] = MAY_NUMBER;
for (let unit = 0; unit < 0x2500; unit++) if (MARK_START.test(String.fromCharCode(unit))) MATTERS[unit] = MAY_NUMBER;
const LABEL_AHEAD = /[^,;。:]{2,14}:/y;
const FULL_LINE = 28;
const LONGEST_ASIDE = 120;

/** Cuts a text into clauses. A line that was only wrapped does not end one, nor does a stop inside brackets. */
export function clausesOf(sheet: Sheet): Clause[] {
  const { text } = sheet;
  const clauses: Clause[] = [];
  let [start, lineStart, asideEnd] = [0, 0, 0];
  let after: Clause['after'] = 'line';
  let mark = '';

  function close(end: number, next: Clause['after']): void {
    const written = text.slice(start, end).trimEnd();
    if (written) clauses.push({ start, end: start + written.length, text: written, mark, after });
    if (written || next === 'line' || next === 'cell') after = next;
    if (written) mark = '';
  }

  for (let at = 0; at < text.length; at++) {
    const gap = sheet.breakBefore(at);
    const part = MATTERS[text.charCodeAt(at)];
    if (gap === Break.none && at !== start && !part) continue;
    const character = text.charAt(at);
    const isNewLine = gap >= Break.line && sheet.startsLine(at);
    const number = part === MAY_NUMBER && mayStartItem(sheet, at, at === start) ? sheet.matchAt(MARK, at)?.[0] : '';
    const isCell = gap === Break.cell && at > 0;
    if (isCell || (isNewLine && (number || at === start || !isWrapped(sheet, lineStart, at)))) {
      close(at, isCell ? 'cell' : 'line');
      [start, asideEnd] = [at, 0];
    }
    if (isNewLine || isCell) lineStart = at;
    if (number && at >= asideEnd) {
      close(at, 'stop');
      mark = number;
      start = at + number.length;
      at = start - 1;
    } else if (character === ' ' && at === start) start++;
    else if (character === '(' && at >= asideEnd) asideEnd = at + text.slice(at, at + LONGEST_ASIDE).indexOf(')');
    else if ((character === '。' || character === ';') && at >= asideEnd) {
      close(at, character === ';' ? 'semicolon' : 'stop');
      start = at + 1;
    }
  }
  close(text.length, 'line');
  return clauses;
}

function mayStartItem(sheet: Sheet, at: number, isFirst: boolean): boolean {
  if (isFirst || sheet.breakBefore(at) >= Break.line) return true;
  const before = sheet.text.charAt(at - 1);
  if (before === ':') return !/\d/.test(sheet.text.charAt(at - 2));
  if (sheet.breakBefore(at) === Break.blank) return !/[.第包段]/.test(before);
  // Most figures stand within a longer one.
  return !(before >= '0' && before <= '9') && sheet.matchAt(GLUED, at) !== null;
}

function isWrapped(sheet: Sheet, lineStart: number, at: number): boolean {
  const last = sheet.text.charAt(at - 1);
  if (/[,、(《]/.test(last) || /[,、)》:]/.test(sheet.text.charAt(at))) return true;
  return at - lineStart >= FULL_LINE && !/[:)]/.test(last) && !sheet.matchAt(LABEL_AHEAD, at) && sheet.text[at] !== '★';
}

/** A clause's parts between commas. A comma inside brackets parts nothing. */
export function piecesOf({ start, text }: Pick<Clause, 'start' | 'text'>): (Range & { text: string })[] {
  let end = 0;
  return (text.match(/(?:\([^()]{0,120}\)|\d,\d{3}|[^,])+/g) ?? []).map((piece) => {
    const index = text.indexOf(piece, end);
    end = index + piece.length;
    return { start: start + index, end: start + end, text: piece };
  });
}

/** The places of the clauses that may hold a global pattern's words. One search of the text spares one of each clause. */
export function placesWith(sheet: Sheet, clauses: Clause[], words: RegExp): number[] {
  const places: number[] = [];
  let next = -1;
  clauses.forEach(({ start, end }, at) => {
    if (next < start) next = sheet.matchAt(words, start)?.index ?? Infinity;
    if (next < end) places.push(at);
  });
  return places;
}

/** Ranges that lie in a row, joined as far as `longest` allows. One that is longer by itself is cut. */
export function joinUpTo(ranges: Range[], longest: number): Range[] {
  const joined: Range[] = [];
  for (const { start, end } of ranges) {
    const last = joined.at(-1);
    if (last && end - last.start <= longest) last.end = end;
    else for (let at = start; at < end; at += longest) joined.push({ start: at, end: Math.min(end, at + longest) });
  }
  return joined;
}

/** `1.`, `(2)` and `3.1` are each of a style; the items of one list share theirs. */
export function styleOf(mark: string): string {
  return mark
    .replace(/\d+/g, '1')
    .replace(/[一二三四五六七八九十]+/, '一')
    .replace(/[①-⑳⑴-⒇]/, '①')
    .replace(/[a-z]/, 'a')
    .replace(/[、.]$/, '');
}

import { widthOf, type Line } from './page';

const NEW_ITEM =
  /^(?:[一二三四五六七八九十]{1,3}、|[(（][一二三四五六七八九十\d]{1,2}[)）]|\d{1,2}(?:、|[)）]|(?:\.\d{1,2})*[.．\s]\s*[^\d\s万元年月日时分点个%]))/;
const LABELLED = /^[^，。；：:]{2,12}[：:]/;
/** What cannot be broken: a number or a Latin word, with the marks that may not end or begin a line. */
const FIRST_WORD = /^[(（《“【¥￥]*(?:[!-~]{1,40}|.)[，。、；：）》”】%]*/u;

/** Whether `next` is the rest of `line`, which was only wrapped. `pitch` is the least distance of the lines round them. */
export function runsOn(line: Line, next: Line, pitch: number): boolean {
  if (Math.abs(line.size - next.size) > Math.max(1, line.size / 5)) return false;
  if (line.room > (widthOf(FIRST_WORD.exec(next.text)?.[0] ?? '') + 0.6) * next.size) return false;
  if (line.page === next.page && next.baseline - line.baseline > Math.min(pitch * 1.3, 3.5 * line.size)) return false;
  const [before, after] = [/[\d,.]{1,30}$/.exec(line.text)?.[0], /^\d[\d,.]*|^[,.]\d[\d,.]*/.exec(next.text)?.[0]];
  if (before && after && /\d/.test(before)) return line.room < line.size && isOneNumber(before, after, next.text);
  const isShortPair = LABELLED.test(line.text) && !/[，。；]|：[^\t]*：/.test(line.text);
  return !/[。；]$/.test(line.text) && !NEW_ITEM.test(next.text) && !(isShortPair && LABELLED.test(next.text));
}

/** Two sums, one under the other, must not become one. */
function isOneNumber(before: string, after: string, line: string): boolean {
  if (NEW_ITEM.test(line) && !/^\d+[)）]/.test(line)) return false;
  return /^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?[,.]?$/.test(before.replace(/^[,.]/, '') + after);
}

/** Puts a wrapped line back together. Only Latin words, and the hour after a date, need their blank. */
export function unwrap(before: string, after: string): string {
  const end = before.slice(-8);
  return (/[a-z][,.]?$/.test(end) && /^[A-Za-z]/.test(after)) || (/\d$/.test(end) && /^\d\d?[:：]\d\d/.test(after))
    ? `${before} ${after}`
    : before + after;
}

import { looksLikeName } from '../values/name';
import { type Column, columnOf, NAME_COLUMNS, SUM_COLUMNS } from './columns';
import type { Heading } from './grid';
import type { Range } from './model';
import { Break, type Sheet } from './sheet';

const LONGEST_HEADING = 30;
const WIDEST = 24;
const MOST_STRANGERS = 2;
const LONGEST_STRANGER = 12;
const MOST_PIECES = 4;

/** A heading holds no figures or sentences. A colon stands only in its brackets: `(单位:万元)`. */
const WORDS = /^(?:[\u4e00-\u9fff()/∕、,%]|(?<=\/)\d(?=年)|(?<=\([^()]{0,12}):|:(?=万?元$)|(?<=\()[A-Z](?=包))+$/;
const NO_WORDS = /^[一二三四五六七八九十]+、|^\([一二三四五六七八九十]\)|^第?[一二三四五六七八九十]+(?:[包名]|标段)?$/;
/** A first piece that cannot stand alone, and a second that only completes the first. */
const QUALIFIER = /^(?:.|[预拟]?(?:中标|成交)|投标|采购|综合|技术|商务|最[终高]|推荐|服务|货物(?:服务)?|规格|项目)$/;
const COMPLETED = /(?:[预概估]算 总?(?:金额|价)|(?:人|商|标的|..单位) 名称|价格 得分)$/;
/** One of these makes a run of headings a table's. */
const TELLING: (Column | null)[] = ['serial', 'rank', 'lot', 'name', 'first', ...NAME_COLUMNS, ...SUM_COLUMNS];

/** Headings that are known, and the words on either side, which may be headings too or only cells. */
export interface Run {
  headings: Heading[];
  before: Heading[];
  after: Heading[];
}

/** Every run of column headings in plain text. */
export function headingRuns(sheet: Sheet): Run[] {
  const runs: Run[] = [];
  let pieces: Range[] = [];
  for (let start = 0; start <= sheet.text.length;) {
    const end = sheet.nextBreak(start, Break.blank);
    const text = end - start <= LONGEST_HEADING ? sheet.text.slice(start, end) : '';
    if (WORDS.test(text) && !NO_WORDS.test(text) && !text.endsWith('有限公司')) pieces.push({ start, end });
    else if (pieces.length > 0) {
      if (pieces.length > 1 || text === '1') runs.push(...runsIn(sheet, headingsOf(sheet, pieces)));
      pieces = [];
    }
    start = Math.max(end, start + 1);
  }
  return runs;
}

/** Joins the pieces of headings that a narrow column broke: `中标` `金额` `(万元)`. */
function headingsOf(sheet: Sheet, pieces: Range[]): Heading[] {
  const texts = pieces.map((piece) => sheet.slice(piece));
  const headings: Heading[] = [];
  for (let first = 0; first < pieces.length;) {
    let [last, text] = [first, texts[first] ?? ''];
    const spaced = spacedOut(texts, first);
    if (spaced) [last, text] = [first + spaced.length - 1, spaced];
    while (last - first < MOST_PIECES && goesOn(text, texts[last + 1], texts[last + 2])) text += texts[++last];
    headings.push({ start: pieces[first]?.start ?? 0, end: pieces[last]?.end ?? 0, column: columnOf(text) });
    first = last + 1;
  }
  return headings;
}

/** A heading written a character at a time: `项 目 编 号`. */
function spacedOut(texts: string[], first: number): string | undefined {
  if (texts[first]?.length !== 1) return undefined;
  const words = [4, 5, 6].map((length) => texts.slice(first, first + length).join(''));
  return words.find((word, index) => word.length === index + 4 && columnOf(word) && !columnOf(word.slice(0, 2)));
}

function goesOn(text: string, next: string | undefined, third = ''): boolean {
  if (next === undefined) return false;
  if (/\([^)]*$/.test(text) || /^\([^()]*\)?$|^\/?万?元$/.test(next) || COMPLETED.test(`${text} ${next}`)) return true;
  if (columnOf(text)) return next === '号' && columnOf(text + next) === columnOf(text);
  const [joined, alone] = [columnOf(text + next), columnOf(next)];
  if (QUALIFIER.test(text)) return joined !== null || (!alone && columnOf(text + next + third) !== null);
  return joined !== null && joined !== alone && text.length <= 6 && (!alone || alone === 'price');
}

function runsIn(sheet: Sheet, headings: Heading[]): Run[] {
  const couldHead = (stranger: Heading): boolean =>
    stranger.end - stranger.start <= LONGEST_STRANGER && !looksLikeName(sheet.slice(stranger));
  const spans: [first: number, last: number][] = [];
  headings.forEach(({ column }, index) => {
    if (!column) return;
    const span = spans.at(-1);
    const strangers = span && headings.slice(span[1] + 1, index);
    if (strangers && strangers.length <= MOST_STRANGERS && strangers.every(couldHead)) span[1] = index;
    else spans.push([index, index]);
  });
  return spans
    .map(([first, last]) => {
      const after = headings.slice(last + 1, last + 1 + MOST_STRANGERS);
      const stop = after.findIndex((each) => !couldHead(each));
      return {
        headings: once(sheet, headings.slice(first, last + 1)),
        before: headings.slice(Math.max(first - 1, 0), first).filter(couldHead),
        after: stop < 0 ? after : after.slice(0, stop),
      };
    })
    .filter(isOfTable);
}

/** A page may write its headings twice, for wide and for narrow screens, or set two tables abreast. */
function once(sheet: Sheet, run: Heading[]): Heading[] {
  const half = run.slice(run.length / 2);
  const isTwice = run.length % 2 === 0 && half.every((each, at) => sheet.slice(each) === sheet.slice(run[at] ?? each));
  return isTwice && half.length > 1 ? half : run;
}

function isOfTable({ headings: run }: Run): boolean {
  const known = run.filter(({ column }) => column).length;
  // Labels and values in turn are a form, not a row of headings.
  const isDense = known >= run.length * 0.7 || (known > run.length / 2 && !!run[1]?.column);
  return run.length <= WIDEST && isDense && run.some(({ column }) => TELLING.includes(column));
}

import type { Place } from '../columns';

const LONGEST_NAME = 60;
const FIGURE = '(?:0[-~—至])?(\\d{1,3}(?:\\.\\d{1,2})?)';
const POINTS = new RegExp(`^${FIGURE}(?:分|%)?$`);
export const NAMED_POINTS = new RegExp(`^(.{2,60}?)\\(?(?:满分|共|最高|权重|分值)?:?${FIGURE}(?:分\\)?|%\\))$`);
const HEADED_POINTS = new RegExp(`^([^,;。:()]{2,40})\\((?:满分|共|最高)?${FIGURE}分\\)`);
const MOST_POINTS = new RegExp(
  `(?:满分|最[高多]可?得?|本项[共计得]{0,2})为?${FIGURE}分|\\(0[-~—至](\\d{1,2})分\\)`,
  'g',
);
const NUMBERING = /^(?:\(?[\d一二三四五六七八九十]{1,2}(?:\.\d{1,2})*[、.)]|\d(?:\.\d{1,2})+|[A-F]\d?[、.])/;
export const A_PART =
  /^(?:技术|商务|资信|综合|服务|价格|报价|经济|[()、及和与])+(?:部分|标|分|项|得分|评[分审]|因素|标准)*$/;

export interface Item {
  name: string;
  points: number;
  /** The cell with its name, and the one with its points, which may span rows. */
  cell: Place;
  stated: Place;
}

/** A name without its number and its points. */
export const bare = (text: string): string => (NAMED_POINTS.exec(text)?.[1] ?? text).replace(NUMBERING, '');

export const isPartCell = ({ text }: Place): boolean => text.length <= LONGEST_NAME && A_PART.test(bare(text));

const hasWords = ({ text }: Place): boolean => /[\u4e00-\u9fff]{2}/.test(text) && !/^(?:专家|[主客]观)/.test(text);
const isName = (cell: Place): boolean =>
  hasWords(cell) && cell.text.length <= LONGEST_NAME && !/[。;]|得\d/.test(cell.text);

/** The item of a scoring table's row. Its points stand in a column, in its name, or in its criterion. */
export function itemIn(row: Place[]): Item | null {
  const first = row.findIndex(hasWords);
  const figure = row.findLast(
    (cell, at) =>
      first >= 0 &&
      at > first &&
      POINTS.test(cell.text) &&
      (isName(row[at - 1] as Place) || !row.slice(first, at).some(({ text }) => POINTS.test(text))),
  );
  const before = row.slice(0, figure ? row.indexOf(figure) : row.length).filter(hasWords);
  // Where the points stand last, the cell before them is the criterion, however short.
  const names = before.filter(isName).filter(({ text }, at) => at === 0 || !/,|\d分[^)]/.test(text));
  const [own, criterion] = [names.findLast((cell) => !isPartCell(cell)), before.find((cell) => !names.includes(cell))];
  const named = (cell: Place, points: string | undefined, stated = cell): Item => ({
    name: bare(cell.text),
    points: Number(points),
    cell,
    stated,
  });
  if (figure) {
    const points = POINTS.exec(figure.text)?.[1];
    const lead =
      !own &&
      criterion &&
      !/价/.test(names[0]?.text ?? '') &&
      /^[^,;。:(]{2,40}/.exec(criterion.text.replace(NUMBERING, ''))?.[0];
    const cell = names.at(-1);
    return lead ? { ...named(criterion, points, figure), name: lead } : cell ? named(cell, points, figure) : null;
  }
  const withPoints = names.findLast(({ text }) => NAMED_POINTS.test(text));
  const headed = criterion && HEADED_POINTS.exec(criterion.text.replace(NUMBERING, ''));
  const most = [...(criterion?.text.matchAll(MOST_POINTS) ?? [])].map(([, stated, upTo]) => stated ?? upTo);
  if (!withPoints || isPartCell(withPoints)) {
    // Several maxima are those of an item's parts, and whether they add up is not sure.
    if (own && new Set(most).size === 1) return named(own, most[0]);
    if (headed && !own) return { ...named(criterion, headed[2]), name: headed[1] ?? '' };
  }
  return withPoints ? named(withPoints, NAMED_POINTS.exec(withPoints.text)?.[2]) : null;
}

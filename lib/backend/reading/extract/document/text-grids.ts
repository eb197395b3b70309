import { looksLikeName } from '../values/name';
import { columnOf } from './columns';
import { type Grid, gridOf, type Heading } from './grid';
import type { Range } from './model';
import { Break, type Sheet } from './sheet';
import { sideGridsOfText } from './side-grids';
import { tabbedRows } from './tabbed-rows';
import { rowsOf } from './text-rows';

const FIRST_HEADING =
  /序号|排[名序]|名次|包号|包组|标段|标包|标项|品目|采购包|合同包|(?:中标|成交|中选)(?:\(成交\))?(?:候选人|供应商|人|单位)|供应商|投标人|(?:采购)?项目名称|(?:货物|产品|设备|服务|标的)?名称|(?:采购|招标|服务|项目)内容/g;
const SECTION =
  /^(?:[一二三四五六七八九十]{1,2}、|\d{1,2}[、.](?!\d+(?:$|[,元万%(]))\D|[备]?注:|[-#•*]+(?!\d)\D|(?:合同|采购)包\d+[(:])/;
const MOST_CELLS = 3000;
const MOST_GRIDS = 200;
const LONGEST_HEADING = 30;

/** Recovers the tables of plain text, whose cells a collector has left between tabs, blanks or line breaks. */
export function gridsOfText(sheet: Sheet): Grid[] {
  const abreast = sideGridsOfText(sheet);
  const isApart = ({ start, headings }: Grid): boolean =>
    abreast.every((side) => start >= side.end || (headings.at(-1)?.end ?? 0) <= side.start);
  return [...abreast, ...gridsUnderHeadings(sheet).filter(isApart)].sort((a, b) => a.start - b.start);
}

function gridsUnderHeadings(sheet: Sheet): Grid[] {
  const found: { headings: Heading[]; strength: number }[] = [];
  let readTo = 0;
  for (const { index } of sheet.matches(FIRST_HEADING)) {
    if (index < readTo || found.length >= MOST_GRIDS || !sheet.breakBefore(index)) continue;
    for (const strength of [Break.line, Break.blank]) {
      const headings = headingsAt(sheet, index, strength);
      if (headings.length < (strength === Break.line ? 2 : 3)) continue;
      found.push({ headings, strength });
      readTo = headings.at(-1)?.end ?? index;
      break;
    }
  }
  return found.flatMap(({ headings, strength }, index) => {
    const limit = found[index + 1]?.headings[0]?.start ?? sheet.text.length;
    const cells = cellsFrom(sheet, headings.at(-1)?.end ?? 0, limit, strength);
    const tabbed = tabbedRows(sheet, headings, cells);
    if (tabbed) return gridOf(headings, tabbed);
    const rows = rowsOf(sheet, headings, cells);
    return rows.length > 0
      ? gridOf(
          headings,
          rows.map(({ row }) => row),
          rows.flatMap(({ row, isLoose }) => (isLoose ? [row] : [])),
        )
      : [];
  });
}

function headingsAt(sheet: Sheet, from: number, strength: number): Heading[] {
  const headings: Heading[] = [];
  let strangers = 0;
  for (let start = from; start < sheet.text.length && strangers < 2;) {
    const end = sheet.nextBreak(start, strength, start + LONGEST_HEADING);
    const text = sheet.text.slice(start, end);
    const last = headings.at(-1);
    const column = columnOf(text);
    if (last && /^\([^()]{1,8}\)$/.test(text)) last.end = end;
    else if (!column && (!last || !/^[\u4e00-\u9fff()/]{2,10}$/.test(text) || looksLikeName(text))) break;
    else {
      headings.push({ start, end, column });
      strangers = column ? 0 : strangers + 1;
    }
    start = end;
  }
  while (headings.at(-1)?.column === null) headings.pop();
  // Labels and values in turn are a form, not a row of headings.
  return headings[1]?.column ? headings : [];
}

function cellsFrom(sheet: Sheet, from: number, limit: number, strength: number): Range[] {
  const cells: Range[] = [];
  for (let start = from; start < limit && cells.length < MOST_CELLS;) {
    if (sheet.text[start] === ' ') start++;
    const end = sheet.nextBreak(start, strength, limit);
    if (SECTION.test(sheet.text.slice(start, Math.min(end, start + 12)))) break;
    cells.push({ start, end });
    start = end;
  }
  return cells;
}

import type { ScoredItem } from '@/lib/contract/facts';
import type { Range } from '@/lib/backend/reading/extract/document/model';
import type { Sheet } from '@/lib/backend/reading/extract/document/sheet';
import type { Found } from '@/lib/backend/reading/extract/finding';
import { type Clause, styleOf } from '../clauses';
import type { Place } from '../columns';
import { A_PART, bare, isPartCell, itemIn, NAMED_POINTS } from './scored-row';
import { type Part, partOf, PRICE, PRICE_POINTS, type Weight } from './weights';

export const MOST_SCORED = 200;
/** A scoring table that goes on after a page, a note or a heading starts again within this many characters. */
const FURTHEST_PART = 1500;

interface Line extends Range {
  name: string;
  points: number;
  part: Part;
  /** It stands above the lines after it, as a row of one cell or a heading of a higher level. */
  isAbove?: boolean;
}

const POINTS_HEADING =
  /^(?:[分权][值重数]|满分|标准分|最高得?分|分值?权重|权重?分值?|评分分?值|单项分值?|[评得]分(?:范围|区间)|配分|基准分|得分上限)值?(?:\(.{1,4}\)|分配|范围|设置)?$/;
const ITEM_HEADING = /^(?:评[分审标价比]|打分)(?:因素|项目?|内容|指标|标准|细则|准则|要点|要素|办法)/;
/** The words above a table that has no headings of its own. */
const ANNOUNCED =
  /评[分审标](?:标准|细则|办法|因素|明细)?[^,。]{0,6}(?:标准|细则|表|如下|办法)[:。]?$|(?:价格|技术|商务)部分\(\d{1,2}分\)$/;
const NOT_BIDS = /考核|绩效|验收|满意度调查|扣款|自评|页码|索引/;
const TOTAL = /^(?:[合总小]计|总得?分|满分|合计得?分|分值构成)/;

/** The scoring tables, item by item. Where there are several, as one a lot, `table` counts them from 1. */
export function readScoring(
  sheet: Sheet,
  clauses: Clause[],
  tables: Place[][][],
  weights: Weight[],
): Found<ScoredItem>[] {
  const inTables = linesOfTables(sheet, tables);
  const lines = inTables.length > 1 ? withPrice(sheet, inTables, weights) : linesOfText(sheet, clauses);
  const groups: Line[][] = [];
  for (const line of lines.slice(0, MOST_SCORED)) {
    const group = groups.at(-1);
    const isFull =
      group &&
      total(group) > 99.99 &&
      (group.some(({ name }) => name === line.name) ||
        line.part === 'price' ||
        line.start - (group.at(-1)?.end ?? 0) > FURTHEST_PART);
    if (!group || isFull || (line.part === 'price' && group.some(({ name }) => name === line.name)))
      groups.push([line]);
    else group.push(line);
  }
  return groups
    .filter((group, at) => total(group) >= (at === 0 ? 20 : 50))
    .flatMap((group, at) =>
      group.map(({ start, end, name, points, part }) => ({ start, end, value: { name, points, part, table: at + 1 } })),
    );
}

const total = (lines: Line[]): number => lines.reduce((sum, { points }) => sum + points, 0);

function linesOfTables(sheet: Sheet, tables: Place[][][]): Line[] {
  const lines: Line[] = [];
  let lastEnd = -Infinity;
  for (const matrix of tables) {
    const rows = matrix.map((row) => [...new Set(row)].filter((cell) => cell?.text)).filter((row) => row.length > 0);
    const [start, end] = [rows[0]?.[0]?.start ?? 0, Math.max(0, ...(rows.at(-1) ?? []).map((cell) => cell.end))];
    const top = rows.slice(0, 3).findIndex(isHeading);
    const lead = sheet.before(start, 40);
    const head = rows
      .slice(0, top + 1)
      .flat()
      .map(({ text }) => text.slice(0, 30))
      .join();
    const goesOn =
      top < 0 &&
      start >= lastEnd &&
      start - lastEnd < FURTHEST_PART &&
      total(lines) % 100 !== 0 &&
      /\d分/.test(sheet.slice({ start, end }));
    const isAnnounced = ANNOUNCED.test(lead) && /得[\d.]{1,4}分|得满分/.test(sheet.slice({ start, end }));
    if (
      !goesOn &&
      ((top < 0 && !isAnnounced) || NOT_BIDS.test(head + lead.slice(-14)) || /加分项[^。]{0,12}$/.test(lead))
    )
      continue;
    const named = /.*(技术|商务|资信|价格|报价)(?:部分|项|标|分|评[分审])[^。]{0,24}$/.exec(lead)?.[1];
    const found = linesOfRows(sheet, rows.slice(top + 1), goesOn ? (lines.at(-1)?.part ?? null) : partOf(named ?? ''));
    lines.push(...found);
    if (found.length > 0) lastEnd = end;
  }
  return withoutSubtotals(lines);
}

function isHeading(row: Place[]): boolean {
  const long = row.filter(({ text }) => text.length > 16);
  if (row.length < 2 || long.length * 3 > row.length || long.some(({ text }) => /[\d。,]/.test(text))) return false;
  return row.some(({ text }) => POINTS_HEADING.test(text)) || row.some(({ text }) => ITEM_HEADING.test(text));
}

function linesOfRows(sheet: Sheet, rows: Place[][], firstPart: Part): Line[] {
  const lines: Line[] = [];
  const taken = new Set<Place>();
  let part = firstPart;
  for (const row of rows) {
    if (isHeading(row) && !row.some(({ text }) => NAMED_POINTS.test(text))) continue;
    const isAbove = row.length === 1 && NAMED_POINTS.test(row[0]?.text ?? '');
    const heading = isAbove ? row[0] : row.find(isPartCell);
    if (heading) part = partOf(bare(heading.text));
    const item = itemIn(row);
    if (!item || taken.has(item.stated) || TOTAL.test(item.name) || !(item.points > 0 && item.points <= 100)) continue;
    taken.add(item.stated);
    const { cell, name, points } = item;
    const from = cell.start + Math.max(0, cell.text.indexOf(name));
    const isPrice =
      (PRICE.test(name) && (part === 'price' || !/合理性|完整性|方案/.test(name))) ||
      row.some(({ text }) => /(?:报价得分|价格得?分)=/.test(text));
    lines.push({
      name: sheet.written({ start: from, end: from + name.length }),
      points,
      part: isPrice ? 'price' : part === 'price' ? null : part,
      isAbove,
      start: cell.start,
      end: Math.max(...row.map(({ end }) => end)),
    });
  }
  return lines;
}

/** A line that is the sum of the next ones heads them, and gives them its part. */
function withoutSubtotals(lines: Line[]): Line[] {
  const isPart = ({ name }: Line): boolean =>
    A_PART.test(name.normalize('NFKC')) || /^(?:综合实力|诚信情况|其他部分)$/.test(name);
  return lines.filter((line, at) => {
    if (!isPart(line) && !line.isAbove) return true;
    let [sum, end] = [0, at + 1];
    for (; end < lines.length && sum < line.points; end++) sum += lines[end]?.points ?? 0;
    const items = lines.slice(at + 1, end);
    const heads =
      Math.abs(sum - line.points) < 0.01 &&
      !items.some(({ isAbove }) => isAbove && !isPart(line)) &&
      items.every((item) => (item.part === 'price') === (line.part === 'price'));
    if (heads) for (const item of items) item.part = partOf(line.name) ?? item.part;
    // A summary of the parts may also stand before the tables of their items.
    const isSummary = line.part !== 'price' && items.length > 0 && /部分$/.test(line.name) && lines.length > 5;
    return !heads && !isSummary;
  });
}

/** The price is often scored in a paragraph beside the tables. */
function withPrice(sheet: Sheet, lines: Line[], weights: Weight[]): Line[] {
  if (lines.some(({ part }) => part === 'price')) return lines;
  const weighted = weights.find(({ part }) => part === 'price');
  if (weighted)
    return [{ ...weighted, name: sheet.written({ start: weighted.start, end: weighted.start + 2 }) }, ...lines];
  const [first, last] = [lines[0]?.start ?? 0, lines.at(-1)?.end ?? 0];
  const prices = sheet
    .matches(PRICE_POINTS)
    .filter(({ index }) => index > first - FURTHEST_PART * 2 && index < last + FURTHEST_PART)
    .map((match): Line => ({
      name: match[0].slice(0, 2),
      points: Number(match[1]),
      part: 'price',
      start: match.index,
      end: match.index + match[0].length,
    }));
  const kept = total(lines) > 100 ? prices : prices.filter(({ points }) => total(lines) + points === 100).slice(0, 1);
  return [...lines, ...(kept.length > 0 ? kept : prices.slice(0, 1))].sort((a, b) => a.start - b.start);
}

const NUMBERED_POINTS = /^([^,:()\d….得扣加每]{2,20}?)[:,….]*(?:满分|共|分值)?为?(\d{1,2}(?:\.\d{1,2})?)分(?=$|[,(:])/;

/** Without a table, items are headings with their points: `2、技术方案(20分)`. */
function linesOfText(sheet: Sheet, clauses: Clause[]): Line[] {
  let part: Part = null;
  const lines = clauses.flatMap(({ start, end, text, mark }): (Line & { style: string })[] => {
    const [, name, points] =
      /^([^,:()]{2,30}):?\((?:满分|共|最高)?:?(?:0[-~])?(\d{1,2}(?:\.\d{1,2})?)分\)/.exec(text) ??
      (mark === '' ? null : NUMBERED_POINTS.exec(text)) ??
      [];
    if (!name || TOTAL.test(name) || /得$|[优良差]$|^[较一]/.test(name)) return [];
    if (A_PART.test(name)) part = partOf(name);
    const own = PRICE.test(name) ? 'price' : part === 'price' ? null : part;
    const written = sheet.written({ start, end: start + name.length });
    return [{ name: written, points: Number(points), part: own, start, end, style: styleOf(mark) }];
  });
  return lines.length > 2
    ? withoutSubtotals(
        lines.map((line, at) => ({
          ...line,
          isAbove: line.style !== lines[at + 1]?.style && line.style === lines[0]?.style,
        })),
      )
    : [];
}

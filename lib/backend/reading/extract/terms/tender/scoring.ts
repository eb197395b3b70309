import type { ScoredItem } from '@/lib/contract/facts';
import type { Range } from '@/lib/backend/reading/extract/document/model';
import type { Sheet } from '@/lib/backend/reading/extract/document/sheet';
import type { Found } from '@/lib/backend/reading/extract/finding';
import type { Clause } from '../clauses';
import type { Place } from '../columns';
import { A_PART, bare, isPartCell, itemIn, NAMED_POINTS } from './scored-row';

export const MOST_SCORED = 200;
/** A scoring table that goes on after a page, a note or a heading starts again within this many characters. */
const FURTHEST_PART = 1500;

type Part = ScoredItem['part'];

interface Line extends Range {
  name: string;
  points: number;
  part: Part;
}

const POINTS_HEADING =
  /^(?:[分权][值重数]|满分|标准分|最高得?分|分值?权重|权重?分值?|评分分?值|配分|基准分|得分上限)值?(?:\(.{1,4}\)|分配|范围|设置)?$/;
const ITEM_HEADING = /^(?:评[分审标价比]|打分)(?:因素|项目?|内容|指标|标准|细则|准则|要点|要素|办法)/;
const NOT_BIDS = /考核|绩效|验收|满意度调查|扣款|自评|页码|索引/;
const TOTAL = /^(?:[合总小]计|总得?分|满分|合计得?分|分值构成)/;
const PRICE = /^(?:投标|磋商|响应|评标|最[后终]|应答)?总?(?:价格|报价|评标价|经济)/;

function partOf(name: string): Part {
  if (PRICE.test(name)) return 'price';
  if (/商务|资信|综合|实力|诚信|信[誉用]/.test(name)) return /技术/.test(name) ? null : 'commercial';
  return /技术|服务|施工组织/.test(name) ? 'technical' : null;
}

/** The scoring tables, item by item. Where there are several, as one a lot, `table` counts them from 1. */
export function readScoring(sheet: Sheet, clauses: Clause[], tables: Place[][][]): Found<ScoredItem>[] {
  const inTables = linesOfTables(sheet, tables);
  const lines = inTables.length > 1 ? withPrice(sheet, inTables) : linesOfText(sheet, clauses);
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
      group.map(({ start, end, ...item }) => ({ start, end, value: { ...item, table: at + 1 } })),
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
    if (!goesOn && (top < 0 || NOT_BIDS.test(head + lead.slice(-14)) || /加分项[^。]{0,12}$/.test(lead))) continue;
    const named = /.*(技术|商务|资信|价格|报价)(?:部分|项|标|分|评[分审])[^。]{0,24}$/.exec(lead)?.[1];
    const found = linesOfRows(sheet, rows.slice(top + 1), goesOn ? (lines.at(-1)?.part ?? null) : partOf(named ?? ''));
    lines.push(...found);
    if (found.length > 0) lastEnd = end;
  }
  return withoutSubtotals(lines);
}

function isHeading(row: Place[]): boolean {
  if (row.length < 2 || row.some(({ text }) => text.length > 16)) return false;
  return row.some(({ text }) => POINTS_HEADING.test(text)) || row.some(({ text }) => ITEM_HEADING.test(text));
}

function linesOfRows(sheet: Sheet, rows: Place[][], firstPart: Part): Line[] {
  const lines: Line[] = [];
  const taken = new Set<Place>();
  let part = firstPart;
  for (const row of rows) {
    if (isHeading(row) && !row.some(({ text }) => NAMED_POINTS.test(text))) continue;
    const heading = row.find(isPartCell);
    if (heading) part = partOf(bare(heading.text));
    const item = itemIn(row);
    if (!item || taken.has(item.stated) || TOTAL.test(item.name) || !(item.points > 0 && item.points <= 100)) continue;
    taken.add(item.stated);
    const { cell, name, points } = item;
    const from = cell.start + Math.max(0, cell.text.indexOf(name));
    const isPrice = PRICE.test(name) && (part === 'price' || !/合理性|完整性|方案/.test(name));
    lines.push({
      name: sheet.written({ start: from, end: from + name.length }),
      points,
      part: isPrice ? 'price' : part === 'price' ? null : part,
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
    if (!isPart(line)) return true;
    let [sum, end] = [0, at + 1];
    for (; end < lines.length && sum < line.points; end++) sum += lines[end]?.points ?? 0;
    const items = lines.slice(at + 1, end);
    const heads =
      Math.abs(sum - line.points) < 0.01 && items.every((item) => (item.part === 'price') === (line.part === 'price'));
    if (heads) for (const item of items) item.part = partOf(line.name);
    // A summary of the parts may also stand before the tables of their items.
    const isSummary = line.part !== 'price' && items.length > 0 && /部分$/.test(line.name) && lines.length > 5;
    return !heads && !isSummary;
  });
}

export const PRICE_POINTS =
  /(?:价格|报价)(?:部分|项|标|得?分|评[分审]|因素)*(?:\([^()]{0,8}\))?(?:\(|:|的|满分|分?值|权[重值]|总分|为|占|共){1,4}(\d{1,2}(?:\.\d{1,2})?)(?:分|%)/g;

/** The price is often scored in a paragraph beside the tables. */
function withPrice(sheet: Sheet, lines: Line[]): Line[] {
  if (lines.some(({ part }) => part === 'price')) return lines;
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

/** Without a table, items are headings with their points: `2、技术方案(20分)`. */
function linesOfText(sheet: Sheet, clauses: Clause[]): Line[] {
  let part: Part = null;
  const lines = clauses.flatMap(({ start, end, text }): Line | Line[] => {
    const [, name, points] =
      /^([^,:()]{2,30}):?\((?:满分|共|最高)?:?(?:0[-~])?(\d{1,2}(?:\.\d{1,2})?)分\)/.exec(text) ?? [];
    if (!name || TOTAL.test(name) || /得$|[优良差]$|^[较一]/.test(name)) return [];
    if (A_PART.test(name)) part = partOf(name);
    const own = PRICE.test(name) ? 'price' : part === 'price' ? null : part;
    return { name: sheet.written({ start, end: start + name.length }), points: Number(points), part: own, start, end };
  });
  return lines.length > 2 ? withoutSubtotals(lines) : [];
}

import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { NAME_COLUMNS } from '../document/columns';
import { type Grid, placeOf, type Row } from '../document/grid';
import type { Range } from '../document/model';
import type { Page } from '../document/page';
import { distinctBy, type Found } from '../finding';
import { standingOf as standingOfLabel, SUPPLIER_LABEL } from '../labels/suppliers';
import { lastLotIn, lotName } from '../values/lot-marks';
import { cellText, nameAt, namesAt, namesBelow } from '../values/name';
import { isSurelyABody } from '../values/name-kinds';
import { isPlausible, rateAt } from '../values/sum';
import { isTotalRow, sumIn } from '../values/table-sum';
import { type Bid, bidsOf, isConsortium, rankIn } from './bids';
import { furtherEntries } from './bids-in-lists';

const LOSERS = /(?:未中标|未成交|未通过|否决|无效|废标|业绩)[^。]{0,16}$/;
const TRACK_RECORD = /业绩|合同(?:金额|价|签订)|建设单位|业主|竣工|(?:项目|工程)名称.*金额/;
const ALL_BIDDERS = /(?:得分|评分|排名|排序|开标|审查|投标供应商|报价情况|投标情况|评审情况)[^。]{0,14}$/;
const CANDIDATES = /候选[^。]{0,20}$|[预拟](?:中标|成交)[^。]{0,10}$/;
/** A purchase that takes on several suppliers for one lot. */
const A_PANEL = /入[围选库]|定点|框架协议|协议供货|供应商库/;
const LOT_FIRST = new RegExp(`^[ ;,、]?(${LOT_MARK}):?`);
const LOT_THEN_FIRM = new RegExp(`(${LOT_MARK})(?::|(?=名称:))(?=(?:名称:)?[^:,。\\d]{2,30}有限(?:责任)?公司)`, 'g');
const MAKERS = /制造|生产|厂[家商]|品牌/;
const CAPTION = new RegExp(`(${SUPPLIER_LABEL})(?:名单|信息|情况|名称)?(?:如下)?:?(?:\\w包|包\\w)?$`);

/** Suppliers in the rows of tables. */
export function bidsInTables(page: Page): Bid[] {
  return page.grids.flatMap((grid, index) => {
    const [inRows, scattered] = [bidsIn(page, grid, page.grids[index - 1]?.end ?? 0), scatteredWinners(page, grid)];
    return scattered.length > inRows.length ? scattered : inRows;
  });
}

function bidsIn(page: Page, grid: Grid, previousEnd: number): Bid[] {
  // 中标候选人 may head the ranks, with the names under another heading.
  const places = [...NAME_COLUMNS, 'first' as const].map((column) => placeOf(grid, column));
  const namePlace =
    places.find((place) => grid.rows.some((row) => row[place] && entriesIn(page, row[place]).length > 0)) ?? -1;
  const lead = page.text.slice(Math.max(Math.min(previousEnd, grid.start), grid.start - 40), grid.start);
  if (namePlace < 0 || LOSERS.test(lead)) return [];
  const isOfFirsts = grid.headings[namePlace]?.column === 'first';
  if (isOfFirsts && page.grids.some((other) => other !== grid && other.start < grid.end && grid.start < other.end))
    return [];
  const common = standingOf(grid, namePlace, lead);
  const headings = grid.headings.map((heading) => page.slice(heading)).join();
  const isOfWinners =
    /^(?:winner|supplier)$/.test(grid.headings[namePlace]?.column ?? '') && !headings.includes('业绩');
  if (!isOfWinners && TRACK_RECORD.test(headings) && placeOf(grid, 'price') < 0) return [];
  const marked = new Set(common === 'candidate' ? [] : grid.rows.filter((row) => isMarkedWon(page, grid, row)));
  const rankPlace = placeOf(grid, 'rank');
  const lotPlace = lotPlaceOf(page, grid);
  const pricePlace = pricePlaceOf(page, grid);
  const lotAbove = lastLotIn(page, Math.max(previousEnd, grid.start - 100), grid.start)?.value ?? null;
  const isOfGoods = placeOf(grid, 'brand', 'model') >= 0 || /标的信息.{0,12}$/.test(lead);
  const list = isOfGoods ? 'goods' : headings;
  const isPanel = A_PANEL.test(headings + lead + page.text.slice(0, 300));
  const rows = MAKERS.test(headings) ? withoutMakers(page, grid, namePlace, pricePlace) : grid.rows;
  // A row whose supplier is a person, or cannot be read, leaves the total short too.
  const isNameless = (row: Row): boolean =>
    !!row[namePlace] && !isTotalRow(page, row) && entriesIn(page, row[namePlace]).length === 0;
  const isOfShortList =
    grid.isCutShort ||
    (isOfWinners &&
      placeOf(grid, 'unitPrice') < 0 &&
      rows.some((row) => isPlausible(sumIn(page, grid, row, pricePlace)?.value ?? 0) && isNameless(row)));
  return distinctBy(rows, (row) => `${row[namePlace]?.start} ${row[pricePlace]?.start}`).flatMap((row) => {
    const cell = row[namePlace];
    if (!cell || cell.end <= cell.start || (isTotalRow(page, row) && grid.looseRows.has(row))) return [];
    const ranked = row[rankPlace] ?? row.find((each) => each && /^第.{1,2}(?:名|.{0,2}候选人)$/.test(page.slice(each)));
    // Each lot's table numbers its candidates from 1 again.
    const opensList = common === 'candidate' && !ranked && cellText(page, row[placeOf(grid, 'serial')]) === '1';
    const rank = isOfFirsts || (opensList && grid.rows.length > 1) ? 1 : rankIn(cellText(page, ranked) ?? '');
    const isCandidate = common !== 'winner' && !!cellText(page, ranked)?.includes('候选');
    const standing = marked.size > 0 ? (marked.has(row) ? 'winner' : 'bidder') : isCandidate ? 'candidate' : common;
    const lot = lotName(page, row[lotPlace]) ?? lotAbove;
    const sum = sumIn(page, grid, row, pricePlace);
    const amount = sum && !sum.isPerUnit && isPlausible(sum.value) ? sum : null;
    const rate = amount
      ? null
      : (rateIn(page, grid, row, pricePlace) ?? rateIn(page, grid, row, placeOf(grid, 'rate')));
    const entries = entriesIn(page, cell);
    // Below a flattened table, any words that end like a name could pass for one more row.
    if (
      grid.looseRows.has(row) &&
      row !== grid.rows[0] &&
      pricePlace >= 0 &&
      !(sum ?? rate) &&
      !isSurelyABody(entries[0]?.names[0]?.value ?? '')
    )
      return [];
    // Firms that share a cell and its one price are a consortium, unless the purchase takes on several.
    const areSeveral = /winner|supplier/.test(standing) && (isPanel || pricePlace < 0) && !isConsortium(page, cell);
    const bids = entries.flatMap((entry) =>
      bidsOf(page, entry.names, entry.start, { standing, rank, lot: entry.lot ?? lot, list }, !areSeveral),
    );
    return bids.map((bid) => ({
      ...bid,
      amount: bids.length > 1 ? null : amount,
      rate,
      isOfShortList,
    }));
  });
}

/** A flattened cell that holds every lot comes apart, and its firms land under other headings. Their lots show them. */
function scatteredWinners(page: Page, grid: Grid): Bid[] {
  if (grid.looseRows.size === 0 || placeOf(grid, 'winner') < 0 || placeOf(grid, 'lot') >= 0) return [];
  const bids = [...page.slice(grid).matchAll(LOT_THEN_FIRM)].flatMap(({ index, 0: mark, 1: lot = null }) => {
    const start = grid.start + index;
    return bidsOf(
      page,
      namesAt(page, start + mark.length),
      start,
      { standing: 'winner', rank: null, lot, list: 'lots' },
      true,
    );
  });
  return [...bids, ...furtherEntries(page, bids)];
}

interface Entry {
  start: number;
  lot: string | null;
  names: Found<string>[];
}

/** The firms in a cell, which may give them lot by lot: `A包：甲；B包：乙`. */
function entriesIn(page: Page, cell: Range): Entry[] {
  const entries: Entry[] = [];
  for (let start = cell.start; start < cell.end;) {
    const [mark = '', lot = null] = LOT_FIRST.exec(page.text.slice(start, start + 20)) ?? [];
    const names = lot || entries.length === 0 ? namesAt(page, start + mark.length, cell.end) : [];
    if (names.length === 0) break;
    names.push(...namesBelow(page, names).filter(({ end }) => end <= cell.end));
    entries.push({ start, lot, names });
    start = names.at(-1)?.end ?? cell.end;
  }
  return entries;
}

/** In a flattened table's short row, the maker of the goods can slip under the heading of the suppliers. */
function withoutMakers(page: Page, grid: Grid, namePlace: number, pricePlace: number): Row[] {
  const [first] = grid.rows;
  const others = first?.flatMap((cell, place) => (cell && place !== namePlace ? page.slice(cell) : [])).join() ?? '';
  const isPriced = (row: Row): boolean => /[\d元]/.test(cellText(page, row[pricePlace]) ?? '');
  const isAnyPriced = grid.rows.some((row) => row[namePlace] && isPriced(row));
  return grid.rows.filter((row) => {
    const mayHaveSlipped = grid.looseRows.has(row) || (page.tables.length === 0 && !isPriced(row));
    const name = mayHaveSlipped && row[namePlace] && nameAt(page, row[namePlace].start);
    if (!name) return true;
    const isSupplierAbove = first?.[namePlace] && page.slice(first[namePlace]).includes(page.slice(name));
    const isMakerAbove = !isSupplierAbove && others.includes(page.slice(name));
    return !isMakerAbove && (isPriced(row) || !isAnyPriced);
  });
}

function lotPlaceOf(page: Page, grid: Grid): number {
  const numbered = placeOf(grid, 'lot');
  return numbered >= 0
    ? numbered
    : grid.headings.findIndex((each) => /^(?:标[段包]|分?包)名称$/.test(page.slice(each)));
}

/** The sum awarded, else the last round's quotation. */
function pricePlaceOf(page: Page, grid: Grid): number {
  const final = grid.headings.findIndex((each) => each.column === 'price' && /最[终后]/.test(page.slice(each)));
  return final >= 0 && placeOf(grid, 'award') < 0 ? final : placeOf(grid, 'award', 'price');
}

/** A table of all bidders may say which of them won. */
function isMarkedWon(page: Page, grid: Grid, row: Row): boolean {
  const isWord = (cell: Row[number]): boolean =>
    !!cell && /^(?:确定为?|推荐为?)?[拟预]?(?:中标|成交|中选|入围)(?:人|单位|供应商)?$/.test(page.slice(cell));
  return !grid.looseRows.has(row) && (cellText(page, row[placeOf(grid, 'chosen')]) === '是' || row.some(isWord));
}

function standingOf(grid: Grid, namePlace: number, lead: string): Bid['standing'] {
  const column = grid.headings[namePlace]?.column;
  if (column === 'winner' || column === 'candidate') return column;
  if (placeOf(grid, 'candidate', 'first') >= 0) return 'candidate';
  if (placeOf(grid, 'award') >= 0 && placeOf(grid, 'rank') < 0) return 'winner';
  const caption = standingOfLabel(CAPTION.exec(lead)?.[1] ?? '');
  if (caption === 'candidate' || (caption === 'winner' && placeOf(grid, 'rank', 'score') < 0)) return caption;
  if (CANDIDATES.test(lead)) return 'candidate';
  if (/(?:中标|成交|中选)\)?(?:信息|结果|情况|人信息)(?:如下)?:?$/.test(lead) && placeOf(grid, 'rank') < 0)
    return 'supplier';
  return column === 'bidder' ||
    placeOf(grid, 'rank') >= 0 ||
    (placeOf(grid, 'score') >= 0 && grid.rows.length > 1) ||
    ALL_BIDDERS.test(lead)
    ? 'bidder'
    : 'supplier';
}

function rateIn(page: Page, grid: Grid, row: Row, place: number): string | null {
  const [cell, heading] = [row[place], grid.headings[place]];
  if (!cell || !heading || cell.end <= cell.start) return null;
  const rate = rateAt(page, cell.start, page.slice(heading));
  const isFormula = /[%％]/.test(page.slice(cell));
  return rate && rate.end >= cell.end - 1 ? rate.value : isFormula ? cellText(page, cell, 120) : null;
}

import type { IntentionItem, Product } from '@/lib/contract/facts';
import { parseMonth } from '@/lib/domain/parse-time';
import { type Grid, placeOf, type Row } from '../document/grid';
import { labelPattern, type Page } from '../document/page';
import { Break } from '../document/sheet';
import { distinctBy, type Found } from '../finding';
import { cellText } from '../values/name';
import { isPlausible, sumAt } from '../values/sum';
import { sumIn } from '../values/table-sum';

export const MOST_ROWS = 200;
const COUNT = /^\d+[套台个件批项只]?$/;
const LONGEST_NEED = 2000;
const ITEM_LABELS = labelPattern('(?:采购)?项目名称|预算金额|(?:采购)?需求概况|预计(?:采购|招标)(?:时间|日期)');
const GOODS_LABELS = labelPattern('品牌|(?:规格)?型号');

function rangeOfRow(row: Row): { start: number; end: number } {
  const cells = row.flatMap((cell) => (cell && cell.end > cell.start ? cell : []));
  return { start: cells[0]?.start ?? 0, end: cells.at(-1)?.end ?? 0 };
}

/** Of 品目名称 and 采购标的, or 标项名称 and 标的名称, the later is the thing itself. */
const namePlaceOf = (grid: Grid): number => grid.headings.findLastIndex(({ column }) => column === 'name');

/** Brands and models, where a table or a list of labels gives them. */
export function readProducts(page: Page): Found<Product>[] {
  const tabled = page.grids.flatMap((grid) => {
    const [brand, model, name] = [placeOf(grid, 'brand'), placeOf(grid, 'model'), namePlaceOf(grid)];
    if (brand < 0 && model < 0) return [];
    const rows = grid.rows.filter((row) => !grid.looseRows.has(row)).slice(0, MOST_ROWS);
    // A count where a name belongs shows that the cells have slipped out of their columns.
    if (rows.some((row) => COUNT.test(cellText(page, row[name]) ?? ''))) return [];
    return rows.map((row) => ({
      ...rangeOfRow(row),
      value: {
        name: cellText(page, row[name]),
        brand: cellText(page, row[brand]),
        model: model === brand ? null : cellText(page, row[model]),
      },
    }));
  });
  const products = (tabled.length > 0 ? tabled : labelledProducts(page)).filter(
    ({ value: { brand, model } }) => (brand ?? model) && !/^[\d.,]+.?$|^[按满符]/.test(brand ?? model ?? ''),
  );
  return distinctBy(products, ({ value }) => JSON.stringify(value)).slice(0, MOST_ROWS);
}

function labelledProducts(page: Page): Found<Product>[] {
  const products: Found<Product>[] = [];
  for (const { joint, text, start, end: from } of page.labels(GOODS_LABELS)) {
    const line = page.text.slice(from, page.nextBreak(from, Break.line, from + 60));
    const end = from + `${line};`.search(/[;。,]|(?:规格)?型号|数量|单价/);
    const value =
      joint === 'colon' && !page.text.slice(from, end).includes(':') ? cellText(page, { start: from, end }) : null;
    const last = products.at(-1);
    if (!value) continue;
    if (text.startsWith('品牌')) products.push({ value: { name: null, brand: value, model: null }, start, end });
    else if (last && start - last.end < 5) Object.assign(last, { end, value: { ...last.value, model: value } });
  }
  return products;
}

/** The purchases that an intention lists in its table. */
export function readItems(page: Page): Found<IntentionItem>[] {
  const items = page.grids.flatMap((grid) => {
    const [budget, month] = [placeOf(grid, 'budget', 'estimate', 'ceiling'), placeOf(grid, 'month')];
    const titled = grid.headings.findIndex((heading) => /项目名称/.test(page.slice(heading)));
    if (budget < 0 && month < 0) return [];
    return grid.rows.slice(0, MOST_ROWS).flatMap((row) => {
      const name = cellText(page, row[titled < 0 ? placeOf(grid, 'name') : titled]);
      if (!name || /^(?:合计|总计|\d+)$/.test(name)) return [];
      const sum = sumIn(page, grid, row, budget);
      const need = cellText(page, row[placeOf(grid, 'need')], LONGEST_NEED);
      const expectedMonth = parseMonth(cellText(page, row[month]) ?? '');
      return {
        ...rangeOfRow(row),
        value: { name, budget: sum && isPlausible(sum.value) ? sum.value : null, need, expectedMonth },
      };
    });
  });
  return (items.length > 0 ? items : labelledItems(page)).slice(0, MOST_ROWS);
}

/** An intention may instead give each purchase a form of its own. */
function labelledItems(page: Page): Found<IntentionItem>[] {
  const labels = page.labels(ITEM_LABELS).filter(({ joint }) => joint === 'colon' || joint === 'edge');
  const items: Found<IntentionItem>[] = [];
  for (const [index, { text, start, end: from }] of labels.entries()) {
    const end = page.nextBreak(from, Break.line, Math.min(labels[index + 1]?.start ?? Infinity, from + LONGEST_NEED));
    const value = cellText(page, { start: from, end }, LONGEST_NEED);
    const item = items.at(-1)?.value;
    if (!value) continue;
    if (text.includes('名称'))
      items.push({ value: { name: value, budget: null, need: null, expectedMonth: null }, start, end });
    else if (item && text.includes('需求')) item.need ??= value;
    else if (item && text.includes('预计')) item.expectedMonth ??= parseMonth(value);
    else if (item) {
      const sum = sumAt(page, from, text);
      item.budget ??= sum && !sum.isPerUnit && isPlausible(sum.value) ? sum.value : null;
    }
  }
  return items.filter(({ value }) => value.budget ?? value.expectedMonth);
}

import type { Page } from '../document/page';
import { rangeOfMatch } from '../document/sheet';
import type { Found } from '../finding';
import { nameAt } from '../values/name';
import { type Bid, bidsOf } from './bids';

const GLUED_TABLE = /供应商名称[^\d:]{0,40}(\d[\d.,]{0,20})(?:\(?元\)?)?(?=[\u4e00-\u9fff])/;
const GLUED_NAME = /[^\d]{2,30}?(?:公司|商行|经营部|中心|[店厂社])/y;
const FURTHER_NAME = /\d{4}(?:\.\d{1,6})?(?:\(?元\)?)?([\u4e00-\u9fff()]{2,24}?有限(?:责任)?公司)/g;
const END_OF_TABLE = /[一二三四五六七八九十]、|专家|评[审标]|主要标的|废标|代理|$/;
const TABLE_LENGTH = 2000;
const GLUED_FIGURES = /\d{2,20}\.\d\d/g;
const LONGEST_COUNT = 4;
const LONGEST_UNIT_PRICE = 9;

/** A table that lost all its cell edges still shows its supplier, but its price has run into the row number. */
export function gluedWinner(page: Page): Bid[] {
  const match = GLUED_TABLE.exec(page.text);
  if (!match) return [];
  const { end } = rangeOfMatch(match);
  const name = nameAt(page, end, false, end + (page.matchAt(GLUED_NAME, end)?.[0].length ?? 0));
  const figures = /^1([1-9]\d*\.\d\d)$/.exec(match[1] ?? '')?.[1];
  const fen = Math.round(Number(figures) * 100);
  const amount = figures && isProductOfGoods(page, fen, end) ? { value: fen, start: end - figures.length, end } : null;
  return [...(name ? [name] : []), ...furtherNames(page, name?.end ?? end)].flatMap((each) =>
    bidsOf(page, [each], each.start, { standing: 'winner', rank: null, lot: null, list: '' }).map((bid) => ({
      ...bid,
      amount: each === name ? amount : null,
    })),
  );
}

/** In each further row, the supplier follows its price. */
function furtherNames(page: Page, from: number): Found<string>[] {
  const below = page.text.slice(from, from + TABLE_LENGTH);
  return [...below.slice(0, below.search(END_OF_TABLE)).matchAll(FURTHER_NAME)].flatMap((match) => {
    const end = from + rangeOfMatch(match).end;
    const isInAddress = /^[号室栋幢楼层]/.test(match[1] ?? '');
    return (!isInAddress && nameAt(page, end - (match[1]?.length ?? 0), false, end)) || [];
  });
}

/** Whether a count and a unit price, run together further down (`719800.00` for 7 at 19,800), make this very sum. */
function isProductOfGoods(page: Page, fen: number, from: number): boolean {
  return page.matches(GLUED_FIGURES).some(({ index, 0: figures }) => {
    const digits = figures.replace('.', '');
    for (let cut = Math.max(1, digits.length - LONGEST_UNIT_PRICE); index > from && cut < digits.length - 2; cut++) {
      const count = fen / Number(digits.slice(cut));
      if (count < 10 ** LONGEST_COUNT && Number.isInteger(count) && digits.slice(0, cut).endsWith(String(count)))
        return true;
    }
    return false;
  });
}

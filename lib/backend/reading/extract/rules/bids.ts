import type { Fen } from '@/lib/domain/money';
import { parseChineseNumber } from '@/lib/domain/parse-money';
import type { Range } from '../document/model';
import type { Page } from '../document/page';
import type { Found } from '../finding';
import type { Standing } from '../labels/suppliers';

export const MOST_BIDS = 500;

const LEAD_MARK = /\((?:主|牵头[人方])\)$/;

/** One supplier as a notice lists it. */
export interface Bid extends Range {
  name: string;
  members: string[];
  standing: Standing;
  rank: number | null;
  lot: string | null;
  amount: Found<Fen> | null;
  rate: string | null;
  /** Bids of one table, or under one wording of a label, share this. */
  list: string;
  /** Whether its table or list has further rows that could not be read. */
  isOfShortList?: boolean;
}

/** `第一名`, `第2中标候选人`, `1`. */
export function rankIn(text: string): number | null {
  const [, words] = /^\D{0,8}?(\d{1,2}(?![\d.])|[一二三四五六七八九十]{1,2})/.exec(text) ?? [];
  return (words && (Number(words) || parseChineseNumber(words))) || null;
}

/** Whether the names in a stretch are said to bid as one. */
export function isConsortium(page: Page, { start, end }: Range): boolean {
  return (
    /联合[体方中投]|公司联合|牵头|成员|\(主\)|(?:公司|[学院所])[与/+&]/.test(page.text.slice(start, end + 8)) ||
    /^[^司]{0,60}(?<!非|不是|否为?)联合体(?:形式)?(?:中标|成交)/.test(page.text.slice(end, end + 70))
  );
}

/** Names in a row are one consortium where the notice says so, or where they share a rank; otherwise each stands alone. */
export function bidsOf(
  page: Page,
  names: Found<string>[],
  start: number,
  base: Pick<Bid, 'standing' | 'rank' | 'lot' | 'list'>,
  together = false,
): Bid[] {
  const lead = names.find((name) => LEAD_MARK.test(page.before(name.start, 8))) ?? names[0];
  if (!lead) return [];
  const others = names.filter((name) => name !== lead);
  const end = names.at(-1)?.end ?? lead.end;
  const unpriced = { ...base, amount: null, rate: null };
  if (together || base.rank !== null || isConsortium(page, { start, end })) {
    return [{ ...unpriced, name: lead.value, members: others.map(({ value }) => value), start, end }];
  }
  return names.map((name) => ({
    ...unpriced,
    name: name.value,
    members: [],
    start: name === lead ? start : name.start,
    end: name.end,
  }));
}

import type { Found } from '../model/entry';
import { checkOutcome, jsonFault, readJson, textAt, valueAt, type Outcome } from '../model/json-reply';
import type { Feed } from '../model/types';
import { listPage } from './list-page';

export interface JsonList {
  outcome?: Outcome;
  /** Paths at which the rows may be. */
  rows: string[];
  /** Paths of the counts of pages and of rows. With neither, paging goes on until a page is empty. */
  pages?: string;
  total?: string;
  pageSize?: number;
  /** The most rows that one query can reach. */
  cap?: number;
  read(row: unknown, replyUrl: string): Found;
}

function countAt(json: unknown, path: string | undefined): number | undefined {
  const count = path === undefined ? NaN : Number(textAt(json, path));
  return Number.isNaN(count) ? undefined : count;
}

function hasMoreRows(page: number, rows: number, total: number, pageSize = rows): boolean {
  // A portal may send fewer rows than were asked for, so a short page ends the list only when the sum comes out.
  return (page - 1) * pageSize + rows !== total && page * rows < total;
}

/** The parser of a list whose rows are an array in a JSON reply. */
export function jsonList(list: JsonList): Feed['parseList'] {
  return (reply, { page }) => {
    const json = readJson(reply);
    checkOutcome(json, list.outcome);
    const [pages, total] = [countAt(json, list.pages), countAt(json, list.total)];
    const rows: unknown[] | undefined = list.rows.map((path) => valueAt(json, path)).find(Array.isArray);
    if (!rows && total === 0) return listPage([], false);
    if (!rows || (rows.length === 0 && page === 1 && total)) throw jsonFault(json, list.rows[0] ?? '');
    const hasMore = pages ? page < pages : hasMoreRows(page, rows.length, total || Infinity, list.pageSize);
    const found = rows.map((row) => list.read(row, reply.url));
    return { ...listPage(found, hasMore), ...(!hasMore && total === list.cap && total ? { capped: true } : {}) };
  };
}

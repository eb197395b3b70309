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
  total?: string | string[];
  pageSize?: number;
  /** The most rows that one query can reach. */
  cap?: number;
  read(row: unknown, replyUrl: string): Found;
}

function countAt(json: unknown, paths: string | string[] = []): number | undefined {
  const count = Number(textAt(json, ...[paths].flat()));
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
    // Some send null for both the rows and the count of an empty list.
    const isNull = [list.rows, list.total ?? []].every((paths) =>
      [paths].flat().some((path) => valueAt(json, path) === null),
    );
    if (!rows && (total === 0 || isNull)) return listPage([], false);
    if (!rows || (rows.length === 0 && page === 1 && total)) throw jsonFault(json, list.rows[0] ?? '');
    const hasMore = pages ? page < pages : hasMoreRows(page, rows.length, total || Infinity, list.pageSize);
    const found = rows.map((row) => list.read(row, reply.url));
    const { cap = Infinity, pageSize = rows.length } = list;
    return { ...listPage(found, hasMore && page * pageSize < cap), ...((total ?? 0) >= cap && { capped: true }) };
  };
}

import type { Page } from '@/lib/contract/paging';
import { toQuery } from '@/lib/domain/route';
import { DEFAULT_PAGE_SIZE } from '@/lib/domain/wire';
import { single, type Query } from './addresses';
import { APP_PARAMETER } from './browser-cookies';

export const PAGE_SIZES = [10, 20, 50, 100];

/** Whether the user has asked for nothing yet. A remembered page size, or a change of application, is no question. */
export const asksNothing = (query: Query): boolean =>
  Object.keys(query).every((name) => ['pageSize', APP_PARAMETER].includes(name));

/** A page in either of the two shapes that a list call may have, or a whole list. */
export type AnyPage<Row> =
  | ({ pageNo: number; totalRows: number; rows: Row[] } & Partial<Page<Row>>)
  | { current: number; total: number; records: Row[]; size?: number }
  | Row[];

export function toPage<Row>(given: AnyPage<Row>, query: Query): Page<Row> {
  if (Array.isArray(given)) {
    return {
      pageNo: 1,
      pageSize: given.length,
      totalPage: 1,
      totalRows: given.length,
      totalCapped: false,
      rows: given,
    };
  }
  const page =
    'records' in given
      ? { pageNo: given.current, pageSize: given.size, totalRows: given.total, rows: given.records }
      : given;
  const pageSize = page.pageSize ?? (Number(single(query.pageSize ?? query.size)) || DEFAULT_PAGE_SIZE);
  return { totalCapped: false, ...page, pageSize, totalPage: Math.ceil(page.totalRows / pageSize) };
}

/** The page to show in place of one that came back empty, or null when it is the first or has rows. */
export function stepBack({ pageNo, totalPage, rows }: Page<unknown>): number | null {
  return rows.length === 0 && pageNo > 1 ? Math.max(Math.min(pageNo - 1, totalPage), 1) : null;
}

/** The list's address with some of its query changed. It returns to the first page, unless a page is given. */
export function listAddress(path: string, query: Query, changes: Record<string, string | number | undefined>): string {
  const { page, pageNo, size, pageSize = size, ...kept } = query;
  return path + toQuery({ ...kept, pageSize, ...changes });
}

/** The page numbers to offer: the first, the last and those near this one. Null stands for a gap. */
export function pageNumbers(pageNo: number, totalPage: number): (number | null)[] {
  const middle = Math.min(Math.max(pageNo, 3), totalPage - 2);
  const wanted = [1, middle - 2, middle - 1, middle, middle + 1, middle + 2, totalPage];
  const numbers = [...new Set(wanted.filter((number) => number >= 1 && number <= totalPage))];
  return numbers.flatMap((number, at) => (at > 0 && number - (numbers[at - 1] ?? 0) > 1 ? [null, number] : number));
}

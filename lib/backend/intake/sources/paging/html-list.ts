import type { Found } from '../model/entry';
import { pageFault, readHtml, type HtmlPage, type Selection } from '../model/html-page';
import type { Feed } from '../model/types';
import { listPage } from './list-page';

export interface HtmlList {
  rows: string;
  read(row: Selection, page: HtmlPage): Found;
  /** How many pages the list says it has. Only 0 excuses a page without rows. When unknown, paging goes on. */
  pageCount(page: HtmlPage): number | undefined;
}

/** The parser of a list whose rows are elements of a page. */
export function htmlList(list: HtmlList): Feed['parseList'] {
  return (reply, query) => {
    const page = readHtml(reply);
    const rows = page.$.root().find(list.rows).toArray();
    const pageCount = list.pageCount(page) ?? Infinity;
    if (rows.length === 0 && query.page <= pageCount) throw pageFault(page, list.rows);
    const found = rows.map((row) => list.read(page.$(row), page));
    return listPage(found, query.page < pageCount);
  };
}

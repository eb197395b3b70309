import type { Input, Output } from '@/lib/contract';
import type { SEARCH } from './queries';

export type PageKind = 'notice' | 'list' | 'home';

/** The address of each kind of page at one's n-th visit. */
export type Visits = Record<PageKind, (turn: number) => string>;

type Search = (query: Input<typeof SEARCH>) => Promise<Output<typeof SEARCH>>;

const PAGE_SIZE = 100;

/** Notices and search words that do not come twice within `count` turns, so that every view is a first one. */
export async function unseenPages(search: Search, count: number): Promise<Visits> {
  const rows: Output<typeof SEARCH>['rows'] = [];
  for (let pageNo = 1; rows.length < count; pageNo++) {
    const page = await search({ keyword: '系统|网络|平台|设备', type: 200, pageNo, pageSize: PAGE_SIZE });
    if (page.rows.length === 0) break;
    rows.push(...page.rows);
  }
  const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
  const inTitles = rows.flatMap(({ title }) => Array.from(segmenter.segment(title), ({ segment }) => segment));
  const words = [...new Set(inTitles.filter((word) => /^\p{Script=Han}{2,}$/u.test(word)))];
  return {
    notice: (turn) => `/bidsDetails/${rows[turn % rows.length]?.id}`,
    list: (turn) => `/opportunityCheck?keyword=${encodeURIComponent(words[turn % words.length] ?? '')}`,
    home: () => '/index',
  };
}

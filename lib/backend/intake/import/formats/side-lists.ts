import type { HtmlPage } from '@/lib/backend/intake/sources/model/html-page';

const DATE = /(?:20\d\d[-/.年])?\d\d?[-/月]\d\d?/;
const FILE = /\.(?:pdf|docx?|xlsx?|zip|rar|7z)\b/i;
const SHORTEST_TITLE = 8;
const FEWEST_ENTRIES = 2;

/** Takes out the page's lists of other notices: like elements, each a link with a date. It gives the number of entries. */
export function removeListsOfNotices({ $ }: HtmlPage): number {
  const lists = new Map<unknown, Set<unknown>>();
  const entries = $('a')
    .toArray()
    .flatMap((anchor) => {
      const label = $(anchor).text().trim();
      const entry = $(anchor).closest('li, tr, dd, p, div').get(0);
      if (!entry || label.length < SHORTEST_TITLE || !/\p{sc=Han}{4}/u.test(label) || FILE.test(label)) return [];
      const siblings = lists.get(entry.parent) ?? new Set();
      if (siblings.has(entry)) return [];
      const text = $(entry).text().replace(/\s+/g, '');
      // A notice's own paragraph has links and dates too, but is mostly prose.
      if (!DATE.test(text) || (!$(entry).is('li') && text.length > label.length + 40)) return [];
      lists.set(entry.parent, siblings.add(entry));
      return entry;
    })
    .filter(({ parent }) => (lists.get(parent)?.size ?? 0) >= FEWEST_ENTRIES);
  $(entries).remove();
  return entries.length;
}

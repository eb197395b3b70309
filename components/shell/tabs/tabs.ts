import { matchPage } from '@/lib/web/pages';

export interface Tab {
  key: string;
  /** The path and query that it was last at, which hold its filters and page. */
  address: string;
  title: string;
  /** Its title is only the page's name. */
  byRoute?: boolean;
}

export const CLOSINGS = ['current', 'right', 'left', 'all'] as const;

export type Closing = (typeof CLOSINGS)[number];

export type Refusal = 'lastTab' | 'noneRight' | 'noneLeft';

const MOST_TABS = 20;

/** These say which thing a page shows, where others only filter it. */
const IDENTIFYING = ['companyName', 'id'];

interface Titles {
  /** The page's own heading. It counts where one route shows many things. */
  custom?: string;
  route: string;
}

export function tabAt(pathname: string, search: string, { custom, route }: Titles): Tab {
  const query = new URLSearchParams(search);
  const page = matchPage(pathname) ?? '';
  const identity = IDENTIFYING.flatMap((name) => query.get(name) || []);
  const nameInPath = page.endsWith('/{name}') ? decoded(pathname.slice(pathname.lastIndexOf('/') + 1)) : '';
  const showsOneOfMany = page.includes('{') || identity.length > 0;
  const title = query.get('companyName') || nameInPath || query.get('selfTitle') || (showsOneOfMany && custom) || route;
  return { key: [pathname, ...identity].join('|'), address: pathname + search, title, byRoute: title === route };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** A known tab keeps its place. A new one goes last, and the oldest makes room for it. */
export function withTab(tabs: Tab[], tab: Tab): Tab[] {
  const isKnown = tabs.some(({ key }) => key === tab.key);
  return isKnown ? tabs.map((old) => (old.key === tab.key ? tab : old)) : [...tabs, tab].slice(-MOST_TABS);
}

/** The tabs that stay, and the one to show if the shown tab goes. Closing all leaves the chosen one. */
export function close(tabs: Tab[], key: string, closing: Closing): { kept: Tab[]; heir: Tab } | Refusal {
  const at = tabs.findIndex((tab) => tab.key === key);
  const [left, own, right] = [tabs.slice(0, at), tabs.slice(at, at + 1), tabs.slice(at + 1)];
  if (closing === 'left' && left.length === 0) return 'noneLeft';
  if (closing === 'right' && right.length === 0) return 'noneRight';
  const kept = { current: [...left, ...right], left: [...own, ...right], right: [...left, ...own], all: own }[closing];
  const heir = closing === 'current' ? (right[0] ?? left.at(-1)) : own[0];
  return heir && kept.length < tabs.length ? { kept, heir } : 'lastTab';
}

import type { AppRef, MenuItem } from '@/lib/contract/menus';
import type { MenuIcon } from '@/lib/domain/icons';
import { HOME } from '@/lib/web/addresses';

/** A menu entry, with no more than the browser needs. */
export interface MenuNode {
  title: string;
  /** A group's is that of its first page, and empty when it holds only outside links. */
  path: string;
  icon?: MenuIcon;
  outside?: true;
  hidden?: true;
  children?: MenuNode[];
  /** The pages that share this entry, after its own. */
  tabs?: MenuNode[];
}

export interface App extends AppRef {
  menu: MenuNode[];
}

export interface Menus {
  /** The default one first. */
  apps: [App, ...App[]];
  /** In the order of the table of pages, which the script has already. Empty for a page that the user may not open. */
  titleList: string[];
}

export function menuTree(items: MenuItem[], pid = '0'): MenuNode[] {
  function nodeOf({ id, component, path, redirect, hidden, meta: { title, icon, target } }: MenuItem): MenuNode {
    const tabs = items.filter(({ meta }) => meta.tabOf === id).map(nodeOf);
    return {
      ...{ title, path, ...(icon && { icon }), ...(target && { outside: true }), ...(hidden && { hidden }) },
      ...(component === 'group' && { path: redirect ?? '', children: menuTree(items, id) }),
      ...(tabs.length > 0 && { tabs }),
    };
  }
  return items.filter((item) => item.pid === pid && !item.meta.tabOf).map(nodeOf);
}

/** An entry's own page, and those that share it. */
export const pagesOf = (entry: MenuNode): MenuNode[] => [entry, ...(entry.tabs ?? [])];

/** Leaves out hidden entries, and the groups that they leave empty. */
export function shown(menu: MenuNode[]): MenuNode[] {
  return menu
    .filter(({ hidden }) => !hidden)
    .map((node) => (node.children ? { ...node, children: shown(node.children) } : node))
    .filter(({ children }) => children?.length !== 0);
}

export function leavesOf(menu: MenuNode[]): MenuNode[] {
  return menu.flatMap((node) => (node.children ? leavesOf(node.children) : node));
}

/** The groups that lead to a path, and then its entry. Empty when the menu lacks it. */
export function trailTo(menu: MenuNode[], path: string): MenuNode[] {
  for (const node of menu) {
    if (!node.children && (node.path === path || node.tabs?.some((page) => page.path === path))) return [node];
    const inside = node.children && trailTo(node.children, path);
    if (inside?.length) return [node, ...inside];
  }
  return [];
}

export function firstPage(menu: MenuNode[]): string {
  return leavesOf(shown(menu)).find(({ outside }) => !outside)?.path ?? HOME;
}

import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Menu, MenuBranch, TreeNode } from '@/lib/contract/menu-admin';
import type { MenuRow, Named } from '../tables';
import { accessOfRouter, nameOf } from '../user-menus';

export const TOP = '0';

/** Each kind's place here is its `openType`. */
export const KINDS = ['group', 'page', 'frame', 'link'] as const;

export function liveMenus(db: Db): Promise<MenuRow[]> {
  return db.selectFrom('menus').selectAll().where('status', '<>', 'deleted').orderBy('sort').orderBy('code').execute();
}

/** A built-in name that was left as it is goes on following each user's language. */
export function ownName(old: Pick<Named, 'nameKey'> | undefined, typed: string, t: Translate): string | null {
  return old?.nameKey && t(old.nameKey) === typed ? null : typed;
}

function menuOf(row: MenuRow, pids: string, t: Translate): Menu {
  const access = row.kind === 'page' ? accessOfRouter(row.router) : null;
  return {
    ...{ ...row, pid: row.parentId ?? TOP, pids, name: nameOf(row, t), visible: row.visible ? 'Y' : 'N' },
    ...{ type: row.kind === 'group' ? 0 : 1, openType: KINDS.indexOf(row.kind) as Menu['openType'] },
    ...{ weight: row.application === 'system' ? 1 : 2, status: row.status === 'on' ? 0 : 1 },
    permission: access?.includes(':') ? access : null,
  };
}

export async function menuTree(db: Db, t: Translate, application?: string): Promise<MenuBranch[]> {
  const rows = (await liveMenus(db)).filter((row) => !application || row.application === application);
  const under = (pid: string, pids: string): MenuBranch[] =>
    rows
      .filter(({ parentId }) => (parentId ?? TOP) === pid)
      .map((row) => ({ ...menuOf(row, pids, t), children: under(row.id, `${pids}[${row.id}],`) }));
  return under(TOP, `[${TOP}],`);
}

export function flatten(branches: MenuBranch[]): MenuBranch[] {
  return branches.flatMap((branch) => [branch, ...flatten(branch.children)]);
}

export function menuIn(tree: MenuBranch[], id: string): MenuBranch {
  const menu = flatten(tree).find((candidate) => candidate.id === id);
  if (!menu) throw new Failure('menuUnknown');
  return menu;
}

/** The wanted menus, with the folders above them. */
export function prune(branches: MenuBranch[], isWanted: (menu: Menu) => boolean): MenuBranch[] {
  return branches
    .map((branch) => ({ ...branch, children: prune(branch.children, isWanted) }))
    .filter((branch) => branch.children.length > 0 || isWanted(branch));
}

export function nodesOf(branches: MenuBranch[], buttonsOf: (menu: Menu) => TreeNode[] = () => []): TreeNode[] {
  return branches.map((menu) => ({
    ...{ id: menu.id, parentId: menu.pid, pid: menu.pid, title: menu.name, value: menu.id, weight: menu.sort },
    children: [...nodesOf(menu.children, buttonsOf), ...buttonsOf(menu)],
  }));
}

import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { DeleteButton } from '@/components/ui/form/delete-button';
import { actionsColumn } from '@/components/ui/list/common-columns';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag } from '@/components/ui/tag';
import type { Menu, MenuBranch } from '@/lib/contract/menu-admin';
import type { UserInfo } from '@/lib/contract/session';
import { may } from '@/lib/web/pages';

export const MENU_KINDS = ['folder', 'page', 'frame', 'link'] as const;

export type MenuKind = (typeof MENU_KINDS)[number];
export type MenuLine = MenuBranch & { depth: number };

const INDENT = 20;

export const kindOf = ({ type, openType }: Menu): MenuKind => (type === 0 ? 'folder' : MENU_KINDS[openType || 1]);

export function menuLines(tree: MenuBranch[], depth = 0): MenuLine[] {
  return tree.flatMap((menu) => [{ ...menu, depth }, ...menuLines(menu.children, depth + 1)]);
}

export function menuColumns(t: Translate, user: UserInfo): Column<MenuLine>[] {
  const name = (menu: MenuLine): ReactNode => (
    <span style={{ paddingLeft: Math.max(menu.depth - 1, 0) * INDENT }}>
      {menu.depth > 0 && <span aria-hidden>└ </span>}
      {menu.name} {menu.visible === 'N' && <Tag tone="orange">{t('menuAdmin.hidden')}</Tag>}
    </span>
  );
  function actions({ id, name, children }: MenuLine): ReactNode {
    const inside = menuLines(children).length;
    return (
      <>
        {may(user, 'menu:edit') && (
          <Button href={`/system/menus/${id}`} size="small">
            {t('people.edit')}
          </Button>
        )}
        {may(user, 'menu:delete') && (
          <DeleteButton
            route="POST /sysMenu/delete"
            values={{ id }}
            name={t('menuAdmin.withInside', { name, inside })}
          />
        )}
      </>
    );
  }
  return [
    { key: 'name', header: t('admin.name'), card: 'title', cell: name },
    {
      key: 'kind',
      header: t('announcements.type'),
      width: 110,
      card: 'bare',
      cell: (menu) => t(`menuAdmin.kinds.${kindOf(menu)}`),
    },
    { key: 'target', header: t('menuAdmin.target'), card: 'bare', cell: ({ link, router }) => link ?? router },
    {
      key: 'permission',
      header: t('admin.permission'),
      width: 180,
      card: 'none',
      cell: ({ permission }) => permission,
    },
    { key: 'sort', header: t('people.sort'), width: 90, card: 'none', cell: ({ sort }) => sort },
    actionsColumn(t, 160, actions),
  ];
}

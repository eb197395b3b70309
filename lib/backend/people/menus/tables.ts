import type { Flag } from '@/lib/backend/platform/store/schema';
import type { MenuItem } from '@/lib/contract/menus';
import type { MenuIcon } from '@/lib/domain/icons';
import type { Instant } from '@/lib/domain/time';
import type { MessageKey } from '@/messages';

/** A deleted row is kept, so that a built-in one is not seeded again. */
export type MenuStatus = 'on' | 'off' | 'deleted';

export interface Named {
  /** What an administrator typed. It wins over the built-in wording. */
  name: string | null;
  /** Set on built-in rows. */
  nameKey: MessageKey | null;
}

export interface AppRow extends Named {
  code: string;
  sort: number;
  isDefault: Flag;
  status: MenuStatus;
}

export interface MenuRow extends Named {
  id: string;
  parentId: string | null;
  application: string;
  code: string;
  kind: MenuItem['component'];
  /** The path of a group or a page. A page's may have a query. */
  router: string | null;
  /** The outside address of a frame or a link. */
  link: string | null;
  icon: MenuIcon | null;
  sort: number;
  /** An entry that is not visible still opens by its address. */
  visible: Flag;
  status: MenuStatus;
}

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    apps: AppRow;
    menus: MenuRow;
    /** Grants frames and links. A page is granted by its permission, so menu and API cannot disagree. */
    roleMenus: { roleId: string; menuId: string };
    frameTickets: { ticketHash: string; sessionId: string; host: string; expiresAt: Instant };
  }
}

import type { Reach } from '@/lib/backend/access/reach';
import { isMessageKey, type Translate } from '@/lib/backend/platform/core/wording';
import type { ActorContext } from '@/lib/backend/access/handler';
import { accessOfRouter, nameOf } from '@/lib/backend/people/menus/user-menus';
import { departmentsSeenBy } from '@/lib/backend/people/organisations/tree';
import { PAGES } from '@/lib/contract/pages';
import { ACTIONS, PERMISSIONS } from '@/lib/contract/permissions';
import type { Grantable } from '@/lib/contract/roles';
import type { Role } from './list';

const READING_FIRST = [...new Set(['query', 'get', ...ACTIONS] as const)];

/** What the actor holds and so may grant, and what the role has already. */
export async function grantableTo({ db, actor, t }: ActorContext, reach: Reach, role: Role): Promise<Grantable> {
  const menus = await db.selectFrom('menus').selectAll().where('status', '<>', 'deleted').orderBy('sort').execute();
  const offered = Object.keys(PERMISSIONS).filter((code) => [...reach.permissions, ...role.permissions].includes(code));
  const openedBy = (permission: string): string[] => [
    ...new Set(
      menus
        .filter(({ kind, router }) => kind === 'page' && accessOfRouter(router) === permission)
        .map((menu) => nameOf(menu, t)),
    ),
  ];
  const subjects = [...new Set(offered.map((code) => code.replace(/:.*/, '')))].map((id) => ({
    id,
    name: subjectName(t, id),
    actions: READING_FIRST.map((action) => ({ action, permission: `${id}:${action}` }))
      .filter(({ permission }) => offered.includes(permission))
      .map((one) => ({ ...one, menus: openedBy(one.permission) })),
  }));
  return {
    subjects,
    menus: menus
      .filter(({ kind }) => kind === 'frame' || kind === 'link')
      .filter(({ id }) => reach.administrator || [...reach.menuIds, ...role.menuIds].includes(id))
      .map((menu) => ({ id: menu.id, name: nameOf(menu, t) })),
    organisations: await departmentsSeenBy(db, actor),
  };
}

/** A subject is named after its first page, unless `roles.subjects` has a better word. */
export function subjectName(t: Translate, subject: string): string {
  const key = `roles.subjects.${subject}`;
  if (isMessageKey(key)) return t(key);
  const page = Object.values(PAGES).find(({ access }) => access.startsWith(`${subject}:`));
  return page ? t(page.title) : subject;
}

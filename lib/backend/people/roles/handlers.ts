import { changeRights, changing } from '@/lib/backend/access/change-rights';
import { reachOfUser } from '@/lib/backend/access/reach';
import type { Handlers } from '@/lib/backend/access/handler';
import type { roleCalls } from '@/lib/contract/roles';
import { addRole, deleteRole, grantMenus, grantScope, renameRole } from './edit';
import { grantableTo } from './grantable';
import { allRoles, asSeenWith, findRole } from './list';

export const roleHandlers: Handlers<typeof roleCalls> = {
  'GET /sysRole/list': async (_input, { db, t, actor }) => {
    const reach = await reachOfUser(db, actor.userId);
    return (await allRoles(db, t)).map((role) => asSeenWith(reach, role));
  },
  'GET /sysRole/detail': async ({ id }, context) => {
    const { db, t, actor } = context;
    const [reach, role] = await Promise.all([reachOfUser(db, actor.userId), findRole(db, t, id)]);
    return { role: asSeenWith(reach, role), grantable: await grantableTo(context, reach, role) };
  },
  'POST /sysRole/add': (input, context) =>
    changeRights(context, async (change) => ({ id: await addRole(change, input) })),
  'POST /sysRole/edit': changing(renameRole),
  'POST /sysRole/grantMenu': changing(grantMenus),
  'POST /sysRole/grantData': changing(grantScope),
  'POST /sysRole/delete': changing((change, { id }) => deleteRole(change, id)),
};

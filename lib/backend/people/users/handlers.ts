import { resetPassword } from '@/lib/backend/people/sign-in/change-password';
import { changeRights, changing } from '@/lib/backend/access/change-rights';
import { hashPassword } from '@/lib/backend/people/sign-in/passwords';
import { makeUpPassword } from '@/lib/backend/people/sign-in/users';
import type { Handlers } from '@/lib/backend/access/handler';
import type { userCalls } from '@/lib/contract/users';
import { addUser, editUser, grantDepartments, managedColleague, setProviderIds, setStatus } from './changes';
import { activeColleagues, userChoices, userDetail } from './detail';
import { deleteUsers, handOver } from './hand-over';
import { listUsers } from './list';
import { forceSignOut, listOnline } from './online';
import { approve, listRegistrations, refuse } from './registrations';
import { exportUsers, userTemplate } from './sheet/export';
import { importUsers } from './sheet/import';

export const userHandlers: Handlers<typeof userCalls> = {
  'GET /sysUser/page': (query, context) => listUsers(context, query),
  'GET /sysUser/detail': ({ id }, context) => userDetail(context, id),
  'GET /sysUser/choices': (_input, context) => userChoices(context),
  'GET /sysUser/selector': (_input, context) => activeColleagues(context),

  'POST /sysUser/add': async ({ password = makeUpPassword(), ...given }, context) => {
    const user = { ...given, passwordHash: await hashPassword(password), mustChangePassword: true };
    return { id: await changeRights(context, (change) => addUser(change, user)), password };
  },
  'POST /sysUser/edit': changing(editUser),
  'POST /sysUser/grantData': changing((change, { id, organisationIds }) =>
    grantDepartments(change, id, organisationIds),
  ),
  'POST /sysUser/bind': changing(setProviderIds),
  'POST /sysUser/disable': changing((change, { ids }) => setStatus(change, ids, 'frozen')),
  'POST /sysUser/enable': changing((change, { ids }) => setStatus(change, ids, 'active')),
  'POST /sysUser/delete': changing((change, { ids }) => deleteUsers(change, ids)),
  'POST /sysUser/handOver': changing(handOver),
  'POST /sysUser/resetPwd': async ({ id }, context) => {
    const user = await changeRights(context, (change) => managedColleague(change, id));
    return { password: await resetPassword(context.db, user) };
  },

  'GET /sysUser/export': (filter, context) => exportUsers(context, filter),
  'GET /sysUser/template': async (_input, { t }) => userTemplate(t),
  'POST /sysUser/import': (_input, context) => importUsers(context, context.file),

  'GET /sysUser/registrations': async (query, context) => ({
    ...(await listRegistrations(context.db, query)),
    choices: await userChoices(context),
  }),
  'POST /sysUser/approve': changing(approve),
  'POST /sysUser/refuse': changing((change, { id }) => refuse(change, id)),

  'GET /sysOnlineUser/list': (query, context) => listOnline(context, query),
  'POST /sysOnlineUser/forceExist': changing((change, { id }) => forceSignOut(change, id)),
};

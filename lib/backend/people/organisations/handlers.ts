import { changeRights, changing } from '@/lib/backend/access/change-rights';
import type { Handlers } from '@/lib/backend/access/handler';
import { rowWithId } from '@/lib/backend/platform/store/references';
import type { organisationCalls } from '@/lib/contract/organisations';
import { addDepartment, deleteDepartments, editDepartment } from './edit';
import { deletePositions, listPositions, savePosition } from './positions';
import { departmentSheet, positionSheet } from './sheets';
import { departmentsSeenBy } from './tree';

export const organisationHandlers: Handlers<typeof organisationCalls> = {
  'GET /sysOrg/list': (_input, { db, actor }) => departmentsSeenBy(db, actor),
  'GET /sysOrg/detail': async ({ id }, { db, actor }) => rowWithId(await departmentsSeenBy(db, actor), id),
  'GET /sysOrg/export': async (_input, { db, actor, t }) => departmentSheet(t, await departmentsSeenBy(db, actor)),
  'POST /sysOrg/add': (input, context) =>
    changeRights(context, async (change) => ({ id: await addDepartment(change, input) })),
  'POST /sysOrg/edit': changing(editDepartment),
  'POST /sysOrg/delete': changing((change, { ids }) => deleteDepartments(change, ids)),

  'GET /sysPos/list': ({ searchValue }, { db }) => listPositions(db, searchValue),
  'GET /sysPos/detail': async ({ id }, { db }) => rowWithId(await listPositions(db), id),
  'GET /sysPos/export': async ({ searchValue }, { db, t }) => positionSheet(t, await listPositions(db, searchValue)),
  'POST /sysPos/add': (input, context) =>
    changeRights(context, async (change) => ({ id: await savePosition(change, input) })),
  'POST /sysPos/edit': changing(savePosition),
  'POST /sysPos/delete': changing((change, { ids }) => deletePositions(change, ids)),
};

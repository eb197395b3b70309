import type { ActorContext, Handlers } from '@/lib/backend/access/handler';
import { lockNotices } from '@/lib/backend/records/notices/write';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { projectCalls, ProjectView } from '@/lib/contract/projects';
import { mergeProjects, resetProject, splitProject, type Decider } from './decisions';
import { requireProjectId } from './find';
import { projectView } from './view';

function change(
  id: string,
  { db, actor, now, registry }: ActorContext,
  apply: (tx: Db, projectId: string, decider: Decider) => Promise<void>,
): Promise<ProjectView> {
  return db.transaction().execute(async (tx) => {
    await lockNotices(tx);
    await apply(tx, await requireProjectId(tx, id), { userId: actor.userId, now, registry });
    return projectView(tx, id, now);
  });
}

export const projectHandlers: Handlers<typeof projectCalls> = {
  'GET /workbenches/projects/{id}': ({ id }, { db, now }) => projectView(db, id, now),

  'POST /workbenches/projects/{id}/split': ({ id, noticeIds }, context) =>
    change(id, context, (tx, projectId, decider) => splitProject(tx, projectId, noticeIds, decider)),

  'POST /workbenches/projects/{id}/merge': ({ id, other }, context) =>
    change(id, context, (tx, projectId, decider) => mergeProjects(tx, projectId, other, decider)),

  'POST /workbenches/projects/{id}/reset': ({ id }, context) => change(id, context, resetProject),
};

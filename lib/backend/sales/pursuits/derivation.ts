import type { Derivation } from '@/lib/backend/records/notices/derivation';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { renewToDo } from './approval';
import { queueNews } from './watcher';

export const pursuitDerivation: Derivation = {
  /** Staff's corrections and late attachments move dates too, with no new notice. */
  async stored(tx, notices, { now }) {
    for (const ids of inSlices(notices.flatMap(({ id, isNew }) => (isNew ? [] : id)))) {
      const projects = await tx.selectFrom('notices').select('projectId').distinct().where('id', 'in', ids).execute();
      await queueNews(
        tx,
        projects.map(({ projectId }) => [projectId, []]),
        now,
      );
    }
  },

  /** Work on the sample goes with it. Any other moves to a notice of its project that stays, if there is one. */
  async removing(tx, ids, { now }) {
    const orphans = await tx
      .selectFrom('pursuits')
      .innerJoin('notices', 'notices.id', 'pursuits.noticeId')
      .select(['pursuits.id', 'projectId', 'sample'])
      .where('noticeId', 'in', ids)
      .execute();
    for (const { id, projectId, sample } of orphans) {
      if (sample) {
        await tx.deleteFrom('pursuits').where('id', '=', id).execute();
        await renewToDo(tx, id, now);
        continue;
      }
      const heir = await tx
        .selectFrom('notices')
        .select(['id as noticeId', 'title'])
        .where('projectId', '=', projectId)
        .where('id', 'not in', ids)
        .orderBy('sortKey')
        .executeTakeFirst();
      if (heir) await tx.updateTable('pursuits').set(heir).where('id', '=', id).execute();
    }
  },
};

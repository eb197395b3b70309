import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import { markSubjectRead } from '@/lib/backend/messaging/inbox/notify';
import { contains } from '@/lib/backend/platform/store/dialect';
import { paginate } from '@/lib/backend/platform/store/paging';
import type { announcementCalls } from '@/lib/contract/announcements';
import { audienceChoices } from './audience';
import { changeStatus, deleteAnnouncement, saveDraft } from './changes';
import { findManaged, selectManaged, selectReceived } from './queries';

export const announcementHandlers: Handlers<typeof announcementCalls> = {
  'GET /sysNotice/page': ({ searchValue = '', searchStatus, ...paging }, { db, actor }) => {
    const rows = selectManaged(db, actor).where(contains(db, 'title', searchValue));
    return paginate(db, searchStatus === undefined ? rows : rows.where('status', '=', searchStatus), paging);
  },

  'GET /sysNotice/detail': ({ id }, { db, actor }) => findManaged(db, actor, id),

  'GET /sysNotice/readers': async ({ id, ...paging }, { db, actor }) => {
    await findManaged(db, actor, id);
    const recipients = db
      .selectFrom('announcementRecipients')
      .innerJoin('users', 'users.id', 'userId')
      .innerJoin('organisations', 'organisations.id', 'users.organisationId')
      .select(['users.id', 'users.name', 'organisations.name as organisation', 'readAt'])
      .where('announcementId', '=', id)
      .orderBy('readAt', (order) => order.desc().nullsFirst())
      .orderBy('users.id');
    return paginate(db, recipients, paging);
  },

  'GET /sysNotice/audience': (_input, { db, actor }) => audienceChoices(db, actor),

  'POST /sysNotice/add': async (draft, { db, actor, now }) => ({
    id: await db.transaction().execute((tx) => saveDraft(tx, actor, draft, now)),
  }),

  'POST /sysNotice/edit': async (draft, { db, actor, now }) => {
    await db.transaction().execute((tx) => saveDraft(tx, actor, draft, now));
    return null;
  },

  'POST /sysNotice/changeStatus': async (input, { db, actor, now }) => {
    await db.transaction().execute((tx) => changeStatus(tx, actor, input, now));
    return null;
  },

  'POST /sysNotice/delete': async ({ id }, { db, actor }) => {
    await db.transaction().execute((tx) => deleteAnnouncement(tx, actor, id));
    return null;
  },

  'GET /sysNotice/received': ({ searchValue = '', ...paging }, { db, actor }) =>
    paginate(db, selectReceived(db, actor.userId).where(contains(db, 'title', searchValue)), paging),

  'POST /sysNotice/read': async ({ id }, { db, actor: { userId }, now }) => {
    const announcement = await selectReceived(db, userId).select('content').where('id', '=', id).executeTakeFirst();
    if (!announcement) throw new Failure('notFound', { key: 'announcements.gone' });
    if (announcement.readAt === null) {
      await markSubjectRead(db, { userId, kind: 'announcement', subject: id }, now);
      await db
        .updateTable('announcementRecipients')
        .set({ readAt: now })
        .where((where) => where.and({ announcementId: id, userId }))
        .execute();
    }
    return announcement;
  },
};

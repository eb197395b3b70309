import { sayStored } from '@/lib/backend/platform/core/wording';
import type { Handlers } from '@/lib/backend/access/handler';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { PageQuery } from '@/lib/contract/paging';
import type { inboxCalls } from '@/lib/contract/inbox';
import { readPreferences, writePreferences } from './preferences';
import { unreadOf } from './unread';

const pageOfItems = remembered(
  (db, userId: string, tab: Schema['inboxItems']['tab'] | undefined, paging: PageQuery) => {
    const items = db
      .selectFrom('inboxItems')
      .selectAll()
      .where((where) => where.and({ userId, ...(tab && { tab }) }))
      .orderBy('id', 'desc');
    return paginate(db, items, paging);
  },
);

export const inboxHandlers: Handlers<typeof inboxCalls> = {
  'GET /inbox/unread': (_input, { db, actor }) => unreadOf(db, actor.userId),

  'GET /inbox/page': async ({ tab, ...paging }, { db, actor, t }) => {
    return mapPage(await pageOfItems(db, actor.userId, tab, paging), ({ id, title, body, readAt, ...item }) => ({
      ...item,
      ...{ id: String(id), title: sayStored(t, title) ?? '', body: sayStored(t, body), unread: readAt === null },
    }));
  },

  'POST /inbox/read': async ({ id, tab }, { db, actor, now }) => {
    await db
      .updateTable('inboxItems')
      .set({ readAt: now })
      .where((where) => where.and({ userId: actor.userId, ...(tab && { tab }), ...(id && { id }) }))
      .where('readAt', 'is', null)
      .execute();
    return null;
  },

  'GET /inbox/preferences': (_input, context) => readPreferences(context),

  'POST /inbox/preferences': async (chosen, context) => {
    await writePreferences(context, chosen);
    return null;
  },
};

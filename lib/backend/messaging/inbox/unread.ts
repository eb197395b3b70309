import { remembered } from '@/lib/backend/platform/store/memory';
import type { InboxCounts } from '@/lib/contract/inbox';

export const unreadOf = remembered(async (db, userId: string): Promise<InboxCounts> => {
  const counts = await db
    .selectFrom('inboxItems')
    .select(({ fn }) => ['tab', fn.countAll<number>().as('count')])
    .where('userId', '=', userId)
    // Reading a to-do does not do it.
    .where((where) => where('readAt', 'is', null).or('tab', '=', 'todos'))
    .groupBy('tab')
    .execute();
  return { notices: 0, messages: 0, todos: 0, ...Object.fromEntries(counts.map(({ tab, count }) => [tab, count])) };
});

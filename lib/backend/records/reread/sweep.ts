import { prepareRefresh } from '@/lib/backend/records/notices/refresh';
import { definePreparedSweep } from '@/lib/backend/records/sweeps/job';
import { nextNotices } from '@/lib/backend/records/sweeps/newest-first';

export const rereadSweep = definePreparedSweep('reread', 'notices', async (db, cursor) => {
  const notices = await nextNotices(db, cursor, { rows: 50, characters: 100_000 });
  const refresh = await prepareRefresh(db, ...notices.map(({ id }) => id));
  return async (tx, _cursor, occasion) => {
    await refresh(tx, occasion);
    return notices.map(({ sortKey }) => sortKey);
  };
});

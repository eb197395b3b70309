import { refreshNotices } from '@/lib/backend/records/notices/refresh';
import { defineSweep } from '@/lib/backend/records/sweeps/job';
import { nextNotices } from '@/lib/backend/records/sweeps/newest-first';

export const rereadSweep = defineSweep('reread', 'notices', async (tx, cursor, occasion) => {
  const notices = await nextNotices(tx, cursor, { rows: 50, characters: 40_000 });
  await refreshNotices(
    tx,
    notices.map(({ id }) => id),
    occasion,
  );
  return notices.map(({ sortKey }) => sortKey);
});

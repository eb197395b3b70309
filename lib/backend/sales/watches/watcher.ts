import { enqueue } from '@/lib/backend/platform/jobs/queue';
import type { Watcher } from '@/lib/backend/records/projects/watcher';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { tellCompanyNews } from './news';

export const companyWatcher: Watcher = {
  async arrived(tx, notices, now) {
    const anyone = tx.selectFrom('customers').select('id').unionAll(tx.selectFrom('watches').select('id')).limit(1);
    if (!(await anyone.executeTakeFirst())) return;
    for (const some of inSlices(notices)) {
      await enqueue(tx, tellCompanyNews, { notices: some.map(({ id, knownAs }) => ({ id, knownAs })) }, { now });
    }
  },
};

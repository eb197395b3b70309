import { notify } from '@/lib/backend/messaging/inbox/notify';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { LineDeletion } from '@/lib/backend/records/product-lines/edit';

/** It would report a market of nothing every week. */
export const stopReportsOfLine: LineDeletion = async (tx, line, now) => {
  const scheduled = await tx.selectFrom('savedReports').selectAll().where('schedule', '!=', 'none').execute();
  for (const { id, ownerId, name } of scheduled.filter(({ query }) => fromJson(query).keyCode === line.keyCode)) {
    await tx.updateTable('savedReports').set({ schedule: 'none' }).where('id', '=', id).execute();
    const title = { key: 'reports.saved.lineDeleted', values: { name, line: line.name } } as const;
    await notify(tx, { kind: 'lineDeleted', to: [ownerId], title, link: '/dataReport' }, now);
  }
};

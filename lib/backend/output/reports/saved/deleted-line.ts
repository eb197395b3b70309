import { notify } from '@/lib/backend/messaging/inbox/notify';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { LineDeletion } from '@/lib/backend/records/product-lines/edit';
import { goneLines } from '@/lib/backend/records/product-lines/queries';
import { linesIn } from '@/lib/domain/market';

/** It would report a market of nothing every week. */
export const stopReportsOfLine: LineDeletion = async (tx, line, now) => {
  const scheduled = await tx.selectFrom('savedReports').selectAll().where('schedule', '!=', 'none').execute();
  for (const { id, ownerId, name, query } of scheduled.filter(({ query }) =>
    linesIn(fromJson(query)).includes(line.keyCode),
  )) {
    if ((await goneLines(tx, fromJson(query))).length === 0) continue;
    await tx.updateTable('savedReports').set({ schedule: 'none' }).where('id', '=', id).execute();
    const title = { key: 'reports.saved.lineDeleted', values: { name, line: line.name } } as const;
    await notify(tx, { kind: 'lineDeleted', to: [ownerId], title, link: '/dataReport' }, now);
  }
};

import type { Db } from '@/lib/backend/platform/store/schema';
import { restartSweep } from '@/lib/backend/records/sweeps/control';
import { nextNotices } from '@/lib/backend/records/sweeps/newest-first';
import type { LabelMeaning } from '@/lib/domain/label-meanings';
import type { Instant } from '@/lib/domain/time';
import { defineReadingSweep } from './sweep';

const READ_AT_ONCE = 50;

/** Reads again the notices that hold a label which has, or once had, a meaning. */
export const relabelSweep = defineReadingSweep('rereadLabels', async (db, cursor) => {
  const labels = await db.selectFrom('labelMeanings').select('label').execute();
  const holdsLabel = new RegExp(labels.map(({ label }) => [...label].join('\\s{0,8}')).join('|'));
  const notices = await nextNotices(db, cursor, { rows: 400, characters: 1_000_000 });
  const ids = notices.map(({ id }) => id);
  const readings =
    ids.length === 0
      ? []
      : await db
          .selectFrom('readings')
          .select(['noticeId', 'text', 'attachmentText'])
          .where('noticeId', 'in', ids)
          .execute();
  const holding = new Set(
    readings.flatMap((each) => (holdsLabel.test(each.text + each.attachmentText) ? each.noticeId : [])),
  );
  const due = ids.filter((id) => holding.has(id));
  const firstLeft = ids.indexOf(due[READ_AT_ONCE] ?? '');
  const keys = notices.slice(0, firstLeft < 0 ? undefined : firstLeft).map(({ sortKey }) => sortKey);
  return { keys, ids: due.slice(0, READ_AT_ONCE) };
});

/** Null takes a meaning back. */
export async function setLabelMeaning(
  tx: Db,
  label: string,
  meaning: LabelMeaning | null,
  now: Instant,
): Promise<void> {
  const before = await tx.selectFrom('labelMeanings').select('meaning').where('label', '=', label).executeTakeFirst();
  if ((before?.meaning ?? null) === meaning) return;
  await tx
    .insertInto('labelMeanings')
    .values({ label, meaning })
    .onConflict((conflict) => conflict.column('label').doUpdateSet({ meaning }))
    .execute();
  if ([before?.meaning, meaning].some((each) => each && each !== 'nothing')) await restartSweep(tx, relabelSweep, now);
}

import type { Seed } from '@/lib/backend/platform/services';
import { READER_VERSION } from '@/lib/backend/reading/extract/read';
import { restartSweep, sweepProgress } from '@/lib/backend/records/sweeps/control';
import { rereadSweep } from './sweep';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';

/** The first start of a new reader queues one pass over the notices that an older one stored, and tells the administrators. */
export const rereadAfterUpgrade: Seed = async (tx, now) => {
  const seen = tx.selectFrom('readerVersions').select('version').where('version', '>=', READER_VERSION);
  if (await seen.executeTakeFirst()) return;
  await tx.insertInto('readerVersions').values({ version: READER_VERSION }).execute();
  if (!(await tx.selectFrom('notices').select('id').limit(1).executeTakeFirst())) return;
  await restartSweep(tx, rereadSweep, now);
  const [title, body] = [{ key: 'reread.upgraded.title' }, { key: 'reread.upgraded.body' }] as const;
  await notify(tx, { kind: 'upgrade', to: { holdersOf: 'reading:edit' }, title, body, link: '/reread' }, now);
};

/** For the console, while a pass is under way. */
export async function rereadNote(db: Db, t: Translate): Promise<string | null> {
  const { state, done, total } = await sweepProgress(db, rereadSweep, t);
  return state === 'running' ? t('reread.upgraded.console', { done, total }) : null;
}

import type { Seed } from '@/lib/backend/platform/services';
import { READER_VERSION } from '@/lib/backend/reading/extract/read';
import { restartSweep } from '@/lib/backend/records/sweeps/control';
import { rereadSweep } from './sweep';

/** The first start of a new reader queues one pass over the notices that an older one stored. */
export const rereadAfterUpgrade: Seed = async (tx, now) => {
  const seen = tx.selectFrom('readerVersions').select('version').where('version', '>=', READER_VERSION);
  if (await seen.executeTakeFirst()) return;
  await tx.insertInto('readerVersions').values({ version: READER_VERSION }).execute();
  if (await tx.selectFrom('notices').select('id').limit(1).executeTakeFirst()) await restartSweep(tx, rereadSweep, now);
};

import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { relabelLedger } from '@/lib/backend/records/ledger/product-lines';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { defineSweep } from '@/lib/backend/records/sweeps/job';
import { nextNotices } from '@/lib/backend/records/sweeps/newest-first';
import { storeMatches } from './matches';

/** Matches every stored notice again, from its reading. */
export const rematchSweep = defineSweep('matchProductLines', 'notices', async (tx, cursor, occasion) => {
  const keys = (await nextNotices(tx, cursor, { rows: 400, characters: 1_000_000 })).map(({ sortKey }) => sortKey);
  if (keys.length > 0) await rematch(tx, keys, occasion);
  return keys;
});

export async function rematch(tx: Db, keys: number[], occasion: Occasion): Promise<void> {
  const notices = await tx
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select(['id', 'sortKey', 'title', 'text', 'facts'])
    .where('sortKey', 'in', keys)
    .execute();
  await storeMatches(
    tx,
    notices.map((notice) => ({ ...notice, facts: storedFacts(notice.facts) })),
  );
  await relabelLedger(tx, keys);
  const ids = notices.map(({ id }) => id);
  for (const derivation of occasion.registry.derivations) await derivation.reclassified?.(tx, ids, occasion);
}

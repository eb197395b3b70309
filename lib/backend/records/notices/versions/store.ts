import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import { pack, packRow } from './packing';
import type { Candidate, Step } from './plan';
import { insertMany } from '@/lib/backend/platform/store/insert-many';

/** Keeps the raw copies that are new, which batch brought each, and the marks that their notices are found by. */
export async function storeVersions(
  tx: Db,
  batchId: string,
  steps: Step[],
  packedRows: Map<Candidate, Uint8Array | undefined>,
  now: Instant,
): Promise<void> {
  if (steps.length === 0) return;
  const ids = steps.map(({ id }) => id);
  const notices = await tx.selectFrom('notices').select(['id', 'sortKey']).where('id', 'in', ids).execute();
  const keys = new Map(notices.map(({ id, sortKey }) => [id, sortKey]));
  const keyOf = (id: string): number => keys.get(id) ?? NaN;
  const versions = steps
    .filter(({ isUnseen }) => isUnseen)
    .map(({ id, candidate }) => {
      const { hash, row, page, partial } = candidate;
      const packed = packedRows.get(candidate);
      return {
        sortKey: keyOf(id),
        hash,
        partial: partial ? (1 as const) : (0 as const),
        storedAt: now,
        row: packed ? Buffer.from(packed.buffer, packed.byteOffset, packed.byteLength) : packRow(row),
        page: page ? pack(page) : null,
      };
    });
  await insertMany(tx, 'noticeVersions', versions);
  const links = new Map(
    steps.map(({ id, turn, candidate: { hash } }) => [id + hash, { batchId, sortKey: keyOf(id), hash, turn }]),
  );
  await tx
    .insertInto('batchNotices')
    .values([...links.values()])
    .onConflict((conflict) =>
      conflict.columns(['batchId', 'sortKey', 'hash']).doUpdateSet(({ ref }) => ({ turn: ref('excluded.turn') })),
    )
    .execute();
  const marks = steps.flatMap(({ id, mark }) => (mark ? { mark, sortKey: keyOf(id) } : []));
  if (marks.length > 0)
    await tx
      .insertInto('noticeAliases')
      .values(marks)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

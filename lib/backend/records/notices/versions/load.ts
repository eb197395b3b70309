import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { unpackRow } from './packing';

export interface Version {
  hash: string;
  partial: boolean;
  /** Rises each time that a batch puts it before the notice's other versions. */
  turn: number;
  batchIds: string[];
  readonly row: NoticeRow;
  readonly record: NoticeRecord | undefined;
}

const selectVersions = compiledOnce((db, ids: string[]) =>
  db
    .selectFrom('notices')
    .innerJoin('noticeVersions', 'noticeVersions.sortKey', 'notices.sortKey')
    .select(['notices.id as noticeId', 'hash', 'partial', 'row'])
    .where('notices.id', 'in', ids)
    .orderBy('noticeVersions.id', 'desc'),
);

const selectBatchLinks = compiledOnce((db, ids: string[]) =>
  db
    .selectFrom('notices')
    .innerJoin('batchNotices', 'batchNotices.sortKey', 'notices.sortKey')
    .select(['id as noticeId', 'hash', 'batchId', 'turn'])
    .where('id', 'in', ids),
);

/** The versions of those notices that exist, by weight: whole ones first, and of those the one brought last. */
export async function loadVersions(db: Db, ids: string[]): Promise<Map<string, Version[]>> {
  const notices = new Map<string, Version[]>();
  if (ids.length === 0) return notices;
  const stored = await selectVersions(db, ids);
  if (stored.length === 0) return notices;
  for (const { noticeId, hash, partial, row } of stored)
    notices.set(noticeId, [...(notices.get(noticeId) ?? []), unopened(hash, partial === 1, row)]);
  const links = await selectBatchLinks(db, ids);
  for (const { noticeId, hash, batchId, turn } of links) {
    const version = notices.get(noticeId)?.find((each) => each.hash === hash);
    if (!version) continue;
    version.batchIds.push(batchId);
    version.turn = Math.max(version.turn, turn);
  }
  for (const versions of notices.values()) versions.sort(byWeight);
  return notices;
}

export const byWeight = (one: Version, other: Version): number =>
  Number(one.partial) - Number(other.partial) || other.turn - one.turn;

/** Most are only compared by their hashes, so each is parsed when it is first needed. */
function unopened(hash: string, partial: boolean, packed: Buffer): Version {
  let row: NoticeRow | undefined;
  let parsed: ReturnType<typeof parseRecord> | undefined;
  return {
    ...{ hash, partial, turn: 0, batchIds: [] },
    get row() {
      return (row ??= unpackRow(packed));
    },
    get record() {
      parsed ??= parseRecord(this.row);
      return 'record' in parsed ? parsed.record : undefined;
    },
  };
}

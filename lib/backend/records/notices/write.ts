import type { Occasion } from '@/lib/backend/platform/services';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { lock } from '@/lib/backend/platform/store/dialect';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { addToIndex, removeFromIndex, type IndexEntry } from '@/lib/backend/platform/store/search-index';
import type { Facts } from '@/lib/contract/facts';
import type { StoredNotice } from './derivation';
import { logReaderFault } from './faults';
import { keepWork } from './kept-work';
import type { PreparedNotice } from './prepare';
import { keyDispenser } from './sort-key';
import { insertMany } from '@/lib/backend/platform/store/insert-many';

type NoticeRow = Schema['notices'];

/** Take this first in every transaction that changes notices or what is derived from them. */
export function lockNotices(tx: Db): Promise<void> {
  return lock(tx, 'notices');
}

/** Makes these the current state of their notices: row, reading, index, and all that is derived. */
export async function writeNotices(
  tx: Db,
  notices: PreparedNotice[],
  occasion: Occasion,
  sample = false,
): Promise<void> {
  if (notices.length === 0) return;
  const ids = notices.map(({ id }) => id);
  const rows = await tx.selectFrom('notices').selectAll().where('id', 'in', ids).execute();
  const before = new Map(rows.map((row) => [row.id, row]));
  const nextKey = await keyDispenser(
    tx,
    notices.flatMap(({ id, record: { publishedAt } }) =>
      before.get(id)?.publishedAt === publishedAt ? [] : publishedAt,
    ),
  );
  const added: NoticeRow[] = [];
  const entries: { sortKey: number; entry: IndexEntry }[] = [];
  const stored: StoredNotice[] = [];
  for (const { id, hash, record, reading, entry, foreseen } of notices) {
    const old = before.get(id);
    const notice: StoredNotice = {
      id,
      sortKey: old?.publishedAt === record.publishedAt ? old.sortKey : nextKey(record.publishedAt),
      record,
      facts: fromJson(reading.facts) as Facts,
      layers: reading.layers && fromJson(reading.layers),
      text: reading.text,
      attachmentText: reading.attachmentText,
      sample: old ? old.sample === 1 : sample,
      isNew: !old,
      foreseen,
    };
    const row = rowOf(notice, hash, old ?? { projectId: id, originalId: null, storedAt: occasion.now });
    if (old) await updateRow(tx, old, row);
    else added.push(row);
    entries.push({ sortKey: notice.sortKey, entry });
    stored.push(notice);
    if (reading.fault) await enqueue(tx, logReaderFault, { noticeId: id, fault: reading.fault }, { now: occasion.now });
  }
  await insertMany(tx, 'notices', added);
  if (rows.length > 0) await tx.deleteFrom('readings').where('noticeId', 'in', ids).execute();
  await insertMany(
    tx,
    'readings',
    notices.map(({ reading }) => reading),
  );
  await removeFromIndex(
    tx,
    rows.map(({ sortKey }) => sortKey),
  );
  await addToIndex(tx, entries);
  for (const derivation of occasion.registry.derivations) await derivation.stored(tx, stored, occasion);
}

/** Setting a column rewrites its indexes, even if the value is the same. */
async function updateRow(tx: Db, old: NoticeRow, row: NoticeRow): Promise<void> {
  const changes = Object.entries(row).filter(([column, value]) => old[column as keyof NoticeRow] !== value);
  if (changes.length > 0)
    await tx.updateTable('notices').set(Object.fromEntries(changes)).where('sortKey', '=', old.sortKey).execute();
}

export async function deleteNotices(tx: Db, ids: string[], occasion: Occasion): Promise<void> {
  if (ids.length === 0) return;
  await keepWork(tx, ids);
  for (const derivation of occasion.registry.derivations.toReversed()) await derivation.removing?.(tx, ids, occasion);
  const deleted = await tx.deleteFrom('notices').where('id', 'in', ids).returning('sortKey').execute();
  await removeFromIndex(
    tx,
    deleted.map(({ sortKey }) => sortKey),
  );
}

function rowOf(
  { id, sortKey, record, facts, sample }: StoredNotice,
  versionHash: string,
  { projectId, originalId, storedAt }: Pick<NoticeRow, 'projectId' | 'originalId' | 'storedAt'>,
): NoticeRow {
  return {
    sortKey,
    id,
    versionHash,
    projectId,
    originalId,
    title: record.title,
    publishedAt: record.publishedAt,
    source: record.source,
    url: record.url,
    type: facts.type,
    region: facts.region,
    industry: facts.industry,
    smallFirmsOnly: facts.smallFirmsOnly ? 1 : 0,
    projectNo: facts.projectNo,
    buyer: facts.buyer,
    agency: facts.agency,
    winners: toJson(facts.winners),
    budget: facts.budget,
    awardAmount: facts.awardAmount,
    amount: facts.awardAmount ?? facts.budget,
    bidDeadline: facts.bidDeadline,
    documentDeadline: facts.documentDeadline,
    amended: null,
    sample: sample ? 1 : 0,
    storedAt,
  };
}

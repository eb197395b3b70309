import type { Insertable } from 'kysely';
import type { Occasion } from '@/lib/backend/platform/services';
import { READER_VERSION } from '@/lib/backend/reading/extract/read';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { lock } from '@/lib/backend/platform/store/dialect';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { addToIndex, removeFromIndex } from '@/lib/backend/platform/store/search-index';
import { logReaderFault } from './faults';
import { keepWork } from './kept-work';
import type { PreparedNotice } from './prepare';
import { keyDispenser } from './sort-key';

type NoticeColumns = Omit<Insertable<Schema['notices']>, 'id' | 'sortKey' | 'projectId' | 'sample' | 'storedAt'>;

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
  const rows = await tx
    .selectFrom('notices')
    .select(['id', 'sortKey', 'publishedAt', 'sample'])
    .where('id', 'in', ids)
    .execute();
  const before = new Map(rows.map((row) => [row.id, row]));
  const nextKey = await keyDispenser(
    tx,
    notices.map(({ record }) => record.publishedAt),
  );
  const keyed = notices.map((notice) => {
    const old = before.get(notice.id);
    const { publishedAt } = notice.record;
    return { ...notice, old, sortKey: old?.publishedAt === publishedAt ? old.sortKey : nextKey(publishedAt) };
  });

  const added = keyed
    .filter(({ old }) => !old)
    .map((notice) => {
      const { id, sortKey } = notice;
      return {
        ...columnsOf(notice),
        id,
        sortKey,
        projectId: id,
        sample: sample ? (1 as const) : (0 as const),
        storedAt: occasion.now,
      };
    });
  if (added.length > 0) await tx.insertInto('notices').values(added).execute();
  for (const notice of keyed.filter(({ old }) => old)) {
    await tx
      .updateTable('notices')
      .set({ ...columnsOf(notice), sortKey: notice.sortKey })
      .where('id', '=', notice.id)
      .execute();
  }

  if (rows.length > 0) await tx.deleteFrom('readings').where('noticeId', 'in', ids).execute();
  await tx.insertInto('readings').values(notices.map(readingRowOf)).execute();
  for (const { id: noticeId, reading } of notices) {
    if (reading.fault) await enqueue(tx, logReaderFault, { noticeId, fault: reading.fault }, { now: occasion.now });
  }
  await removeFromIndex(
    tx,
    rows.map(({ sortKey }) => sortKey),
  );
  await addToIndex(tx, keyed);

  const stored = keyed.map(({ id, sortKey, record, facts, layers, reading: { text, attachmentText }, old }) => {
    return {
      id,
      sortKey,
      record,
      facts,
      layers,
      text,
      attachmentText,
      sample: old ? old.sample === 1 : sample,
      isNew: !old,
    };
  });
  for (const derivation of occasion.registry.derivations) await derivation.stored(tx, stored, occasion);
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

function columnsOf({ hash, record, facts }: PreparedNotice): NoticeColumns {
  const { title, publishedAt, source, url } = record;
  const { type, region, projectNo, buyer, agency, budget, awardAmount, bidDeadline, documentDeadline } = facts;
  return {
    ...{ title, publishedAt, source, url },
    ...{ type, region, projectNo, buyer, agency, budget, awardAmount, bidDeadline, documentDeadline },
    versionHash: hash,
    industry: facts.industry,
    smallFirmsOnly: facts.smallFirmsOnly ? 1 : 0,
    winners: toJson(facts.winners),
    amount: awardAmount ?? budget,
    amended: null,
  };
}

function readingRowOf({ id, reading, layers }: PreparedNotice): Schema['readings'] {
  return {
    noticeId: id,
    readerVersion: READER_VERSION,
    facts: toJson(reading.facts),
    layers: layers && toJson(layers),
    evidence: toJson(reading.evidence),
    conflicts: toJson(reading.conflicts),
    text: reading.text,
    attachmentText: reading.attachmentText,
    fault: reading.fault ?? null,
  };
}

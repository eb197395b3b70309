import { occasionOf, type Occasion, type Services } from '@/lib/backend/platform/services';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Batch } from './batches';
import { exportedIdOf } from './exported';
import { prepareNotices, type PreparedNotice } from './prepare';
import { contentHash, noticeIdOf, pack, packRow } from './raw';
import { lockNotices, writeNotices } from './write';

export interface IncomingNotice {
  /** As it was given. It is kept, and `record` is what `parseRecord` made of it. */
  row: NoticeRow;
  record: NoticeRecord;
  /** Only a list's row, with the body still to come. It never replaces a fuller version. */
  partial?: boolean;
  /** The portal's reply, kept beside the row. */
  page?: Uint8Array;
}

export interface Outcome {
  id: string;
  change: 'added' | 'updated' | 'unchanged';
}

export interface IngestOptions {
  /** A job passes its fenced transaction. */
  transact?: Transact;
  /** Runs in each transaction with that part's outcomes: for progress, and for the jobs that they cause. */
  alongside?(tx: Db, outcomes: Outcome[]): Promise<void>;
}

type Candidate = IncomingNotice & { id: string; hash: string };

// These keep a transaction to about 50 ms, so that other writers get their turn.
const PART_ROWS = 100;
const PART_CHARACTERS = 120_000;

/** The one way in for notices. Bringing the same ones again adds nothing. Outcomes come in the order given. */
export async function ingestNotices(
  { db, ...services }: Pick<Services, 'db' | 'clock' | 'registry'>,
  batch: Pick<Batch, 'id' | 'kind'>,
  incoming: IncomingNotice[],
  { transact = (work) => db.transaction().execute(work), alongside }: IngestOptions = {},
): Promise<Outcome[]> {
  const candidates = incoming.map((notice) => ({
    ...notice,
    partial: notice.partial || exportedIdOf(notice.record) !== undefined,
    id: noticeIdOf(notice.record),
    hash: contentHash(notice.record),
  }));
  const outcomes: Outcome[] = [];
  const parts = [...inParts(candidates)];
  let ahead: Promise<PreparedNotice[]> | undefined;
  for (const [index, part] of parts.entries()) {
    const prepared = await (ahead ?? prepareNew(db, part));
    const stored = await transact(async (tx) => {
      const partOutcomes = await storePart(tx, batch, part, prepared, occasionOf(services));
      await alongside?.(tx, partOutcomes);
      // The next part is read while this one commits. Should the commit fail, nobody awaits it.
      const next = parts[index + 1];
      ahead = next && prepareNew(db, next);
      ahead?.catch(() => undefined);
      return partOutcomes;
    });
    outcomes.push(...stored);
  }
  return outcomes;
}

/** A stored notice can be corrected at any moment, so its new version is left to be read inside the transaction. */
async function prepareNew(db: Db, part: Candidate[]): Promise<PreparedNotice[]> {
  const { changed, existing } = await compareWithStore(db, part);
  return prepareNotices(
    db,
    changed.filter(({ id }) => !existing.has(id)),
  );
}

async function storePart(
  tx: Db,
  batch: Pick<Batch, 'id' | 'kind'>,
  part: Candidate[],
  prepared: PreparedNotice[],
  occasion: Occasion,
): Promise<Outcome[]> {
  await lockNotices(tx);
  // Another process may have stored or removed some of them since they were read.
  const { unseen, changed, existing } = await compareWithStore(tx, part);
  const changedIds = new Set(changed.map(({ id }) => id));
  const early = prepared.filter(({ id }) => changedIds.has(id) && !existing.has(id));
  const late = await prepareNotices(
    tx,
    changed.filter(({ id }) => !early.some((notice) => notice.id === id)),
  );
  await writeNotices(tx, [...early, ...late], occasion, batch.kind === 'sample');

  const versions = unseen.map(({ id, hash, row, page, partial }) => {
    return {
      noticeId: id,
      hash,
      partial: partial ? (1 as const) : (0 as const),
      storedAt: occasion.now,
      row: packRow(row),
      page: page ? pack(page) : null,
    };
  });
  if (versions.length > 0) await tx.insertInto('noticeVersions').values(versions).execute();
  await tx
    .insertInto('batchNotices')
    .values(part.map(({ id, hash }) => ({ batchId: batch.id, noticeId: id, hash })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return part.map(({ id }) => ({
    id,
    change: !changedIds.has(id) ? 'unchanged' : existing.has(id) ? 'updated' : 'added',
  }));
}

async function compareWithStore(
  db: Db,
  part: Candidate[],
): Promise<{ unseen: Candidate[]; changed: Candidate[]; existing: Set<string> }> {
  const versions = await db
    .selectFrom('noticeVersions')
    .select(['noticeId', 'hash', 'partial'])
    .where(
      'noticeId',
      'in',
      part.map(({ id }) => id),
    )
    .execute();
  const seen = new Set(versions.map(({ noticeId, hash }) => noticeId + hash));
  const whole = new Set(versions.filter(({ partial }) => !partial).map(({ noticeId }) => noticeId));
  const unseen = part.filter(({ id, hash }) => !seen.has(id + hash));
  const existing = new Set(versions.map(({ noticeId }) => noticeId));
  // A row of our own export only sums a notice up, so it replaces nothing at all.
  const changed = unseen.filter(
    ({ id, partial, record }) => !(partial && (exportedIdOf(record) ? existing : whole).has(id)),
  );
  return { unseen, changed, existing };
}

/** No part holds one notice twice, so a later row is compared with the earlier one once that is stored. */
function* inParts(candidates: Candidate[]): Generator<Candidate[]> {
  let part = new Map<string, Candidate>();
  let characters = 0;
  for (const candidate of candidates) {
    if (part.size >= PART_ROWS || characters >= PART_CHARACTERS || part.has(candidate.id)) {
      yield [...part.values()];
      part = new Map();
      characters = 0;
    }
    part.set(candidate.id, candidate);
    characters += (candidate.record.html ?? candidate.record.text ?? '').length;
  }
  if (part.size > 0) yield [...part.values()];
}

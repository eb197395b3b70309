import { occasionOf, type Occasion, type Services } from '@/lib/backend/platform/services';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import type { Db } from '@/lib/backend/platform/store/schema';
import { prepareNotices, readingAside } from './aside';
import type { Batch } from './batches';
import { exportedIdOf } from './exported';
import { contentHash, namesOf } from './identity/names';
import { returnWork } from './kept-work';
import type { PreparedNotice } from './prepare';
import { loadCurrentVersions } from './raw';
import { refreshNotices } from './refresh';
import { pack, packRow } from './versions/packing';
import { planPart, type Candidate, type Step } from './versions/plan';
import { lockNotices, writeNotices } from './write';

export interface IncomingNotice {
  /** As it was given. It is kept, and `record` is what `parseRecord` made of it. */
  row: NoticeRow;
  record: NoticeRecord;
  /** Only a list's row, with the body still to come. It never replaces a fuller version. */
  partial?: boolean;
  /** The portal's reply, kept beside the row. */
  page?: Uint8Array;
  /** Which notice it is, where the caller knows. */
  noticeId?: string;
  /** A whole page or document, whose title had to be found in its text. */
  isDocument?: boolean;
}

export interface Outcome {
  id: string;
  change: Step['change'];
}

export interface IngestOptions {
  /** A job passes its fenced transaction. */
  transact?: Transact;
  /** Runs in each transaction with that part's outcomes: for progress, and for the jobs that they cause. */
  alongside?(tx: Db, outcomes: Outcome[]): Promise<void>;
}

// These keep a transaction to about 50 ms, so that other writers get their turn.
const PART_ROWS = 100;
const PART_CHARACTERS = 120_000;

/** The one way in for notices. Bringing the same ones again adds nothing. Outcomes come in the order given. */
export async function ingestNotices(
  { db, ...services }: Pick<Services, 'db' | 'clock' | 'registry'>,
  batch: Pick<Batch, 'id' | 'kind'>,
  incoming: IncomingNotice[],
  { transact, alongside }: IngestOptions = {},
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const parts = [...inParts(candidatesOf(incoming))];
  let ahead: Promise<PreparedNotice[]> | undefined;
  for (const [index, part] of parts.entries()) {
    const prepared = await (ahead ?? prepareNew(db, batch.id, part));
    const stored = await readingAside(
      db,
      transact,
    )(async (tx) => {
      const partOutcomes = await storePart(tx, batch, part, prepared, occasionOf(services));
      await alongside?.(tx, partOutcomes);
      // The next part is read while this one commits. Should the commit fail, nobody awaits it.
      const next = parts[index + 1];
      ahead = next && prepareNew(db, batch.id, next);
      ahead?.catch(() => undefined);
      return partOutcomes;
    });
    outcomes.push(...stored);
  }
  return outcomes;
}

/** The id that each of these has, or would get from this batch. */
export async function idsOfNotices(db: Db, batchId: string, incoming: IncomingNotice[]): Promise<string[]> {
  return (await planPart(db, batchId, candidatesOf(incoming))).steps.map(({ id }) => id);
}

function candidatesOf(incoming: IncomingNotice[]): Candidate[] {
  const named = incoming.map((notice) => {
    const hash = contentHash(notice.record);
    return { ...notice, hash, names: namesOf(notice.record, hash) };
  });
  const last = new Map(named.map((notice) => [notice.names.id, notice]));
  return named.map((notice) => ({
    ...notice,
    partial: notice.partial || exportedIdOf(notice.record) !== undefined,
    isOvertaken: notice.names.isSure && last.get(notice.names.id) !== notice,
  }));
}

/** A stored notice can be corrected at any moment, so its new version is left to be read inside the transaction. */
async function prepareNew(db: Db, batchId: string, part: Candidate[]): Promise<PreparedNotice[]> {
  return prepareNotices(db, (await planPart(db, batchId, part)).added);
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
  const { steps, added, updated, reordered } = await planPart(tx, batch.id, part);
  const early = prepared.filter(({ id, hash }) => added.some((notice) => notice.id === id && notice.hash === hash));
  const late = added.filter(({ id }) => !early.some((notice) => notice.id === id));
  // A version needs its notice's row, and a stored notice is read from its versions.
  const isAdded = ({ id }: Step): boolean => added.some((notice) => notice.id === id);
  await storeVersions(
    tx,
    batch.id,
    steps.filter((step) => !isAdded(step)),
    occasion,
  );
  const unread = [...late, ...(await loadCurrentVersions(tx, updated))];
  await writeNotices(tx, [...early, ...(await prepareNotices(tx, unread))], occasion, batch.kind === 'sample');
  await storeVersions(tx, batch.id, steps.filter(isAdded), occasion);
  const returned = await returnWork(
    tx,
    added.map(({ id }) => id),
  );
  if (returned.length > 0) await refreshNotices(tx, returned, occasion);
  for (const { id, hash } of reordered)
    await tx.updateTable('notices').set({ versionHash: hash }).where('id', '=', id).execute();
  return steps.map(({ id, change }) => ({ id, change }));
}

async function storeVersions(tx: Db, batchId: string, steps: Step[], { now }: Occasion): Promise<void> {
  if (steps.length === 0) return;
  const versions = steps
    .filter(({ isUnseen }) => isUnseen)
    .map(({ id, candidate: { hash, row, page, partial } }) => ({
      noticeId: id,
      hash,
      partial: partial ? (1 as const) : (0 as const),
      storedAt: now,
      row: packRow(row),
      page: page ? pack(page) : null,
    }));
  if (versions.length > 0) await tx.insertInto('noticeVersions').values(versions).execute();
  const links = new Map(
    steps.map(({ id, turn, candidate: { hash } }) => [id + hash, { batchId, noticeId: id, hash, turn }]),
  );
  await tx
    .insertInto('batchNotices')
    .values([...links.values()])
    .onConflict((conflict) =>
      conflict.columns(['batchId', 'noticeId', 'hash']).doUpdateSet(({ ref }) => ({ turn: ref('excluded.turn') })),
    )
    .execute();
  const marks = steps.flatMap(({ id, mark }) => (mark ? { mark, noticeId: id } : []));
  if (marks.length > 0)
    await tx
      .insertInto('noticeAliases')
      .values(marks)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

function* inParts(candidates: Candidate[]): Generator<Candidate[]> {
  let part: Candidate[] = [];
  let characters = 0;
  for (const candidate of candidates) {
    if (part.length >= PART_ROWS || characters >= PART_CHARACTERS) {
      yield part;
      [part, characters] = [[], 0];
    }
    part.push(candidate);
    characters += (candidate.record.html ?? candidate.record.text ?? '').length;
  }
  if (part.length > 0) yield part;
}

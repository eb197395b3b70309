import { occasionOf, type Occasion, type Services } from '@/lib/backend/platform/services';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import type { Db } from '@/lib/backend/platform/store/schema';
import { prepareNotices, readingAside } from './aside';
import { PARTS_AHEAD } from './aside/threads';
import type { Batch } from './batches';
import { exportedIdOf } from './exported';
import { contentHash, namesOf } from './identity/names';
import { returnWork } from './kept-work';
import { loadTaughtLabels } from './label-meanings';
import type { PreparedNotice } from './prepare';
import { loadCurrentVersions } from './raw';
import { refreshNotices } from './refresh';
import { planPart, type Candidate, type Step } from './versions/plan';
import { storeVersions } from './versions/store';
import { lockNotices, writeNotices } from './write';
import { mapAhead } from '@/lib/backend/platform/core/ahead';
import { oneAtATime } from '@/lib/backend/platform/store/relay';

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

/** Rows that arrive together. Of those with one key, the last wins. */
export interface Group {
  notices: IncomingNotice[];
  /** Runs in each transaction with that part's outcomes: for progress, and for the jobs that they cause. */
  alongside?(tx: Db, outcomes: Outcome[]): Promise<void>;
}

export interface IngestOptions extends Pick<Group, 'alongside'> {
  /** A job passes its fenced transaction. */
  transact?: Transact;
}

type Store = Pick<Services, 'db' | 'clock' | 'registry'>;

/** What one transaction stores, with the readings and raw copies of those that seemed new before it began. */
interface Part extends Pick<Group, 'alongside'> {
  candidates: Candidate[];
  prepared: PreparedNotice[];
  /** The taught labels, as they were before it was read. */
  taught: string;
  packedRows: Map<Candidate, Uint8Array | undefined>;
}

// These keep a transaction to about a tenth of a second, so that other writers get their turn.
const PART_ROWS = 250;
const PART_CHARACTERS = 500_000;

/** The one way in for notices. Bringing the same ones again adds nothing. Outcomes come in the order given. */
export async function ingestNotices(
  services: Store,
  batch: Pick<Batch, 'id' | 'kind'>,
  notices: IncomingNotice[],
  { transact, alongside }: IngestOptions = {},
): Promise<Outcome[]> {
  const all: Outcome[] = [];
  const keep: Group['alongside'] = async (tx, outcomes) => {
    await alongside?.(tx, outcomes);
    all.push(...outcomes);
  };
  if (notices.length > 0) await ingestGroups(services, batch, [{ notices, alongside: keep }], transact);
  return all;
}

/** The same for a stream. Later parts are read while one is written. An empty group has a transaction too. */
export async function ingestGroups(
  { db, ...services }: Store,
  batch: Pick<Batch, 'id' | 'kind'>,
  groups: AsyncIterable<Group> | Iterable<Group>,
  transact?: Transact,
): Promise<void> {
  const reader = oneAtATime(db);
  const prepare = (part: Pick<Part, 'candidates' | 'alongside'>): Promise<Part> => prepareNew(reader, batch.id, part);
  for await (const part of mapAhead(inParts(groups), PARTS_AHEAD, prepare)) {
    await readingAside(
      db,
      transact,
    )(async (tx) => {
      const outcomes = await storePart(tx, batch, part, occasionOf(services));
      await part.alongside?.(tx, outcomes);
    });
  }
}

/** The id that each of these has, or would get from this batch. */
export async function idsOfNotices(db: Db, batchId: string, incoming: IncomingNotice[]): Promise<string[]> {
  return (await planPart(db, batchId, candidatesOf(incoming))).steps.map(({ id }) => id);
}

function candidatesOf(incoming: IncomingNotice[]): Candidate[] {
  const candidates = incoming.map(({ row, record, page, noticeId, isDocument, partial }): Candidate => {
    const hash = contentHash(record);
    const names = namesOf(record, hash);
    const isPartial = partial || exportedIdOf(record) !== undefined;
    return { row, record, page, noticeId, isDocument, hash, names, partial: isPartial, isOvertaken: false };
  });
  const last = new Map(candidates.map((each) => [each.names.id, each]));
  for (const each of candidates) each.isOvertaken = each.names.isSure && last.get(each.names.id) !== each;
  return candidates;
}

/** A stored notice can be corrected at any moment, so its new version is left to be read inside the transaction. */
async function prepareNew(
  db: Db,
  batchId: string,
  { candidates, alongside }: Pick<Part, 'candidates' | 'alongside'>,
): Promise<Part> {
  const { steps, added } = await planPart(db, batchId, candidates);
  const firsts = new Map(steps.flatMap(({ id, change, candidate }) => (change === 'added' ? [[id, candidate]] : [])));
  const unread = added.map(({ id, hash, record }) => ({ id, hash, record, row: firsts.get(id)?.row }));
  const taught = JSON.stringify(await loadTaughtLabels(db));
  const prepared = await prepareNotices(db, unread);
  const packed = new Map(prepared.map(({ id, packedRow }) => [id, packedRow]));
  const packedRows = new Map([...firsts].map(([id, candidate]) => [candidate, packed.get(id)]));
  return { candidates, alongside, prepared, taught, packedRows };
}

async function storePart(
  tx: Db,
  batch: Pick<Batch, 'id' | 'kind'>,
  part: Part,
  occasion: Occasion,
): Promise<Outcome[]> {
  await lockNotices(tx);
  // Earlier parts, or another process, may have stored or removed some of them since they were read.
  const { steps, added, updated, reordered } = await planPart(tx, batch.id, part.candidates);
  const addedHashes = new Map(added.map(({ id, hash }) => [id, hash]));
  // The pass that follows a newly taught label may be over before these are stored.
  const readAlike = part.taught === JSON.stringify(await loadTaughtLabels(tx)) ? part.prepared : [];
  const early = readAlike.filter(({ id, hash }) => addedHashes.get(id) === hash);
  const earlyIds = new Set(early.map(({ id }) => id));
  const late = added.filter(({ id }) => !earlyIds.has(id));
  // A version needs its notice's row, and a stored notice is read from its versions.
  const isAdded = ({ id }: Step): boolean => addedHashes.has(id);
  const store = (some: Step[]): Promise<void> => storeVersions(tx, batch.id, some, part.packedRows, occasion.now);
  await store(steps.filter((step) => !isAdded(step)));
  const unread = [...late, ...(await loadCurrentVersions(tx, updated))];
  await writeNotices(tx, [...early, ...(await prepareNotices(tx, unread))], occasion, batch.kind === 'sample');
  await store(steps.filter(isAdded));
  const returned = await returnWork(
    tx,
    added.map(({ id }) => id),
  );
  if (returned.length > 0) await refreshNotices(tx, returned, occasion);
  for (const { id, hash } of reordered)
    await tx.updateTable('notices').set({ versionHash: hash }).where('id', '=', id).execute();
  return steps.map(({ id, change }) => ({ id, change }));
}

async function* inParts(
  groups: AsyncIterable<Group> | Iterable<Group>,
): AsyncGenerator<Pick<Part, 'candidates' | 'alongside'>> {
  for await (const { notices, alongside } of groups) {
    let candidates: Candidate[] = [];
    let characters = 0;
    for (const candidate of candidatesOf(notices)) {
      if (candidates.length >= PART_ROWS || characters >= PART_CHARACTERS) {
        yield { candidates, alongside };
        [candidates, characters] = [[], 0];
      }
      candidates.push(candidate);
      characters += (candidate.record.html ?? candidate.record.text ?? '').length;
    }
    yield { candidates, alongside };
  }
}

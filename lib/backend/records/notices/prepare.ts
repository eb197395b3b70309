import { applyCorrections, correctedBy } from './corrected/apply';
import type { Edit } from './corrected/slots';
import type { Foreseen, Layers } from './derivation';
import { READER_VERSION, readNotice } from '@/lib/backend/reading/extract/read';
import type { TaughtLabel } from '@/lib/backend/reading/extract/labels/taught';
import type { AttachmentContent, NoticeRecord, NoticeRow, Reading } from '@/lib/backend/reading/extract/types';
import { toIndexEntry, type IndexEntry, type SearchText } from '@/lib/backend/platform/store/search-index';
import type { Facts } from '@/lib/contract/facts';
import { meaningOf } from '@/lib/domain/corrections';
import { normalizeForSearch } from '@/lib/domain/search-text';
import { exportedTypeOf } from './exported';
import type { CurrentVersion } from './raw';
import { packRow } from './versions/packing';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { ProductLineRule } from '@/lib/backend/reading/product-lines/defaults';

/** All that reading one notice depends on. It is plain data, so that a thread can be given it. */
export interface ReadingTask {
  version: CurrentVersion;
  /** The raw copy of a version that is still to be stored. */
  row?: NoticeRow;
  attachments: AttachmentContent[];
  own: Edit[];
  inherited: Edit[];
  taught: TaughtLabel[];
  lineRules: ProductLineRule[];
  forPostgres: boolean;
}

/** What comes of a task, in the form in which it is stored. Texts pass between threads far faster than objects. */
export interface Readout {
  reading: Schema['readings'];
  entry: IndexEntry;
  packedRow?: Uint8Array;
  foreseen?: Foreseen;
}

/** A version that has been read and is ready to write. */
export interface PreparedNotice extends CurrentVersion, Readout {}

export function readOne(task: ReadingTask): { readout: Readout; facts: Facts; layers: Layers | null } {
  const { version, row, attachments, own, inherited, taught, forPostgres } = task;
  const byType = new Map<unknown, Reading>();
  const readWith = (edits: Edit[]): Reading => {
    const type = correctedBy(edits).type ?? exportedTypeOf(version.record);
    const read = byType.get(type) ?? readNotice(version.record, attachments, type, taught);
    byType.set(type, read);
    return applyCorrections(read, edits);
  };
  const edits = [...own, ...inherited];
  const reading = readWith(edits);
  const layers = edits.length > 0 ? { read: readWith([]).facts, own: readWith(own).facts, inherited } : null;
  const readout = {
    reading: readingRowOf(version.id, reading, layers),
    entry: toIndexEntry(forPostgres, searchTextOf(version.record, reading, edits)),
    packedRow: row && packRow(row),
  };
  return { readout, facts: reading.facts, layers };
}

function readingRowOf(noticeId: string, reading: Reading, layers: Layers | null): Schema['readings'] {
  return {
    noticeId,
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

/** What search looks through besides the title, the buyer and the winners. */
export function bodyPassages(
  facts: Facts,
  { text, attachmentText }: Pick<Reading, 'text' | 'attachmentText'>,
): string[] {
  const items = facts.items.flatMap(({ name, need }) => [name, need ?? '']);
  return [text, ...items, attachmentText, facts.projectNo ?? ''].filter(Boolean);
}

export function searchTextOf(
  record: NoticeRecord,
  reading: Pick<Reading, 'facts' | 'text' | 'attachmentText'>,
  edits: Edit[],
): SearchText {
  const { facts } = reading;
  const corrected = new Set(edits.map(meaningOf));
  const join = (passages: (string | null)[]): string =>
    [...new Set(passages)].flatMap((passage) => (passage ? normalizeForSearch(passage) : [])).join('\n');
  return {
    title: join([record.title]),
    buyer: join([facts.buyer, corrected.has('buyer') ? null : record.buyer]),
    winners: join([...facts.winners, ...(corrected.has('winners') ? [] : record.winners)]),
    body: join(bodyPassages(facts, reading)),
  };
}

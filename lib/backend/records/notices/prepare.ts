import { applyCorrections, correctedBy } from './corrected/apply';
import type { Edit } from './corrected/slots';
import type { Layers } from './derivation';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { TaughtLabel } from '@/lib/backend/reading/extract/labels/taught';
import type { AttachmentContent, NoticeRecord, Reading } from '@/lib/backend/reading/extract/types';
import { toIndexEntry, type IndexEntry, type SearchText } from '@/lib/backend/platform/store/search-index';
import type { Facts } from '@/lib/contract/facts';
import { meaningOf } from '@/lib/domain/corrections';
import { normalizeForSearch } from '@/lib/domain/search-text';
import { exportedTypeOf } from './exported';
import type { CurrentVersion } from './raw';

/** A version that has been read and is ready to write. */
export interface PreparedNotice extends CurrentVersion {
  reading: Reading;
  /** The facts that hold. */
  facts: Facts;
  layers: Layers | null;
  entry: IndexEntry;
}

/** All that preparing one notice depends on. It is plain data, so that a thread can be given it. */
export interface ReadingTask {
  version: CurrentVersion;
  attachments: AttachmentContent[];
  own: Edit[];
  inherited: Edit[];
  taught: TaughtLabel[];
  forPostgres: boolean;
}

export function prepareOne({ version, attachments, own, inherited, taught, forPostgres }: ReadingTask): PreparedNotice {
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
  const entry = toIndexEntry(forPostgres, searchTextOf(version.record, reading, edits));
  return { ...version, reading, facts: reading.facts, layers, entry };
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

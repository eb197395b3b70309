import { loadContents } from './attachment-contents';
import { applyCorrections, type Corrected } from './corrected/apply';
import { loadCorrected } from './corrected/queries';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { NoticeRecord, Reading } from '@/lib/backend/reading/extract/types';
import type { Db } from '@/lib/backend/platform/store/schema';
import { toIndexEntry, type IndexEntry, type SearchText } from '@/lib/backend/platform/store/search-index';
import type { Facts } from '@/lib/contract/facts';
import { normalizeForSearch } from '@/lib/domain/search-text';
import { exportedTypeOf } from './exported';
import { loadTaughtLabels } from './label-meanings';
import type { CurrentVersion } from './raw';

/** A version that has been read and is ready to write. */
export interface PreparedNotice extends CurrentVersion {
  reading: Reading;
  /** The facts that hold. */
  facts: Facts;
  entry: IndexEntry;
}

/** Does the slow part of storing, which needs no transaction. */
export async function prepareNotices(db: Db, versions: CurrentVersion[]): Promise<PreparedNotice[]> {
  if (versions.length === 0) return [];
  const ids = versions.map(({ id }) => id);
  const [attachments, corrections] = [await loadContents(db, ids), await loadCorrected(db, ids)];
  const taught = await loadTaughtLabels(db);
  return versions.map((version) => {
    const corrected = corrections.get(version.id) ?? {};
    const reading = applyCorrections(
      readNotice(version.record, attachments.get(version.id), corrected.type ?? exportedTypeOf(version.record), taught),
      corrected,
    );
    const entry = toIndexEntry(db, searchTextOf(version.record, reading, corrected));
    return { ...version, reading, facts: reading.facts, entry };
  });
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
  corrected: Corrected,
): SearchText {
  const { facts } = reading;
  const join = (passages: (string | null)[]): string =>
    [...new Set(passages)].flatMap((passage) => (passage ? normalizeForSearch(passage) : [])).join('\n');
  return {
    title: join([record.title]),
    buyer: join([facts.buyer, 'buyer' in corrected ? null : record.buyer]),
    winners: join([...facts.winners, ...(corrected.winners ?? record.winners)]),
    body: join(bodyPassages(facts, reading)),
  };
}

import { lineOf } from '@/lib/backend/formats/tables/cell-text';
import { LONGEST_TITLE } from '@/lib/backend/reading/record/record';
import { timeOf } from '@/lib/backend/reading/record/record-values';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { ImportDetail } from '@/lib/contract/imports';
import type { Wording } from '@/messages';
import { isRefused, type Entry } from './entries';

export type PreviewRow = Omit<ImportDetail['preview'][number], 'refusal'> & { refusal: Wording | null };

/** A row as it will stand in the workbench, with what its title and body add to its columns. */
export function previewOf(entry: Entry): PreviewRow {
  const { part = null, line } = entry.source;
  if (isRefused(entry)) {
    const nothing = { type: null, buyer: null, budget: null, awardAmount: null };
    const [title, publishedAt] = [
      lineOf(entry.row?.title)?.slice(0, LONGEST_TITLE) ?? null,
      timeOf(entry.row?.publishedAt),
    ];
    return { part, line, title, publishedAt, ...nothing, winners: [], refusal: entry.refusal };
  }
  const { title, publishedAt } = entry.record;
  const { type, buyer, winners, budget, awardAmount } = readNotice(entry.record).facts;
  return { part, line, title, publishedAt, type, buyer, winners, budget, awardAmount, refusal: null };
}

import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { lastPossibleDay } from '@/lib/backend/reading/record/future';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { timeOf } from '@/lib/backend/reading/record/record-values';
import type { IncomingNotice } from '@/lib/backend/records/notices/ingest';
import { formatDay, type Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

/** Nobody can mend a portal's row, so one that is dated in the future counts from the day that it was seen. */
export function parseCollected(given: NoticeRow, now: Instant): IncomingNotice | { refusal: Wording } {
  const isAhead = (timeOf(given.publishedAt)?.slice(0, 10) ?? '') > lastPossibleDay(now);
  const row = isAhead ? { ...given, publishedAt: formatDay(now), publishedAtGiven: given.publishedAt } : given;
  const parsed = parseRecord(row);
  return 'refusal' in parsed ? parsed : { row, record: parsed.record };
}

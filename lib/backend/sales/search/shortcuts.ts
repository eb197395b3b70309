import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import { formatDay, type Instant } from '@/lib/domain/time';

/** Conditions that a filter implies, in a form that an index answers. With no word to look up, they spare a scan. */
export function shortcutsTo(
  { open, closingInDays, undated, region = [] }: NoticeFilter,
  now: Instant,
): RawBuilder<SqlBool>[] {
  if (!undated && (open || closingInDays !== undefined)) {
    const today = formatDay(now);
    return [
      sql`notices."sortKey" in (select "sortKey" from notices where "bidDeadline" >= ${today}
        union all select "sortKey" from notices where "documentDeadline" >= ${today})`,
    ];
  }
  const [province, other] = new Set(region.map((code) => code.slice(0, 2)));
  return province && !other ? [sql`substr(notices.region, 1, 2) = ${province}`] : [];
}

/** With words, their index leads. It can stop at the oldest notice that is still open. */
export function boundsOfHits(
  { open, closingInDays, undated }: NoticeFilter,
  key: RawBuilder<number>,
  now: Instant,
): RawBuilder<SqlBool>[] {
  const [isDue] = shortcutsTo({ open, closingInDays, undated }, now);
  return isDue ? [sql`${key} >= (select min("sortKey" + 0) from notices where ${isDue})`] : [];
}

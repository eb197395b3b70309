import { excerpt, lineOf } from '@/lib/backend/formats/tables/cell-text';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import type { Wording } from '@/messages';
import { isBlank, RowValues, timeOf } from './record-values';

export const LONGEST_TITLE = 500;

export type ParsedRecord = { record: NoticeRecord; warnings: Wording[] } | { refusal: Wording };

/** Checks a row of the import format. Only its title or publication time can refuse it. */
export function parseRecord(row: NoticeRow): ParsedRecord {
  const title = lineOf(row.title);
  if (title === null) return { refusal: { key: isBlank(row.title) ? 'record.noTitle' : 'record.titleNotText' } };
  if (title.length > LONGEST_TITLE) return { refusal: { key: 'record.longTitle', values: { limit: LONGEST_TITLE } } };
  if (isBlank(row.publishedAt)) return { refusal: { key: 'record.noPublishedAt' } };
  const publishedAt = timeOf(row.publishedAt);
  if (!publishedAt) return { refusal: { key: 'record.badPublishedAt', values: { value: excerpt(row.publishedAt) } } };

  const values = new RowValues(row);
  const record: NoticeRecord = {
    key: values.line('id'),
    title,
    publishedAt,
    url: values.url('url'),
    source: values.line('source'),
    region: values.line('region'),
    type: values.line('type'),
    projectNo: values.line('projectNo'),
    buyer: values.name('buyer'),
    agency: values.name('agency'),
    budget: values.money('budget'),
    winners: values.names('winners'),
    awardAmount: values.money('awardAmount'),
    bidDeadline: values.time('bidDeadline'),
    documentDeadline: values.time('documentDeadline'),
    html: values.body('html'),
    text: values.body('text'),
    items: values.items('items'),
  };
  return { record, warnings: values.warnings };
}

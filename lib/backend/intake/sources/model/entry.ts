import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { regionPath } from '@/lib/domain/regions';
import { tidy } from './html-page';
import { readStamp } from './stamp';
import type { Entry, PortalRow } from './types';

/** What a parser found in a list's row. Any value may be missing. */
export interface Found extends Omit<Entry, 'row'> {
  row: NoticeRow & { source: string; id?: string; title?: string; url?: string };
}

/** `[公开招标]`: the category that a list puts before a title. */
const ONLY_A_TAG = /^[[【(（][^\]】)）]{1,12}[\]】)）]$/;

function given(values: NoticeRow): NoticeRow {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value != null && value !== ''));
}

/** Null when the row lacks what every notice needs. */
export function toEntry({ row, detail, attachments }: Found): Entry | null {
  const { id, source, url } = row;
  const title = tidy(row.title);
  const publishedAt = readStamp(row.publishedAt);
  if (!id || !url || !title || !publishedAt || ONLY_A_TAG.test(title)) return null;
  return {
    row: { ...given(row), id, source, url, title, publishedAt },
    ...(detail && { detail }),
    ...(attachments?.length ? { attachments } : {}),
  };
}

/** A list's row with what its detail page adds. A missing value never erases a known one, nor a day its hour. */
export function fillRow(row: PortalRow, more: NoticeRow): PortalRow {
  const stamp = readStamp(more.publishedAt);
  const publishedAt = stamp && !row.publishedAt.startsWith(stamp) ? stamp : row.publishedAt;
  return { ...row, ...given(more), id: row.id, source: row.source, publishedAt };
}

/** A row's own district, under its site's division: alone, 鼓楼区 could be in any of three provinces. */
export function regionUnder(code = '', district = ''): string {
  const above = regionPath(code).filter(({ name }) => !district.includes(name));
  return above.map(({ name }) => name).join('') + district;
}

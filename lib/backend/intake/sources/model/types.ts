import type { OutsideReply, OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import type { StatedTime } from '@/lib/domain/time';
import type { Wording } from '@/messages';

/** Which page of a feed. A portal ignores the filters that its `backfill` does not declare. */
export interface ListQuery {
  /** From 1, newest first. */
  page: number;
  /** First and last day of publication, `YYYY-MM-DD`. Give both or neither. */
  from?: string;
  to?: string;
  /** A division code, as `listFilters` gives it. */
  region?: string;
  keyword?: string;
  /** The day of asking, for a portal whose request depends on it. */
  today?: string;
}

/** A row of the import format. `source` and `id` identify the notice, whichever feed lists it. */
export interface PortalRow extends NoticeRow {
  id: string;
  source: string;
  title: string;
  publishedAt: StatedTime;
  url: string;
}

/** A file to fetch, or one whose bytes (base64) came inside the reply. */
export type Attachment =
  { name: string; request: OutsideRequest } | { name: string; contentType: string; base64: string };

/** One row of a list, as plain JSON. Without `detail`, the row is all that there is. */
export interface Entry {
  row: PortalRow;
  detail?: OutsideRequest;
  /** Only where the list itself carries the body. */
  attachments?: Attachment[];
}

export interface ListPage {
  entries: Entry[];
  hasMore: boolean;
  /** Rows that lacked a title, link or date. When all do, the parser throws instead. */
  unreadable: number;
  /** The portal shows only so many rows, and this query has more. */
  capped?: boolean;
}

export interface Detail {
  /** The list's row, filled in. Its `source` and `id` never change. */
  row: PortalRow;
  attachments: Attachment[];
  /** The page is a stub, and its files hold the notice. */
  isStub?: boolean;
}

/** One channel or category. Its parser is pure, and throws a `PortalFault` rather than return a false "nothing". */
export interface Feed {
  /** Stable, and unique within its source. */
  key: string;
  label: Wording;
  listRequest(query: ListQuery): OutsideRequest;
  parseList(reply: OutsideReply, query: ListQuery): ListPage;
}

/** A portal with one source's settings applied. */
export interface Site {
  feeds: Feed[];
  parseDetail(reply: OutsideReply, entry: Entry): Detail;
}

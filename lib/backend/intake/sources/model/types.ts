import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import type { StatedTime } from '@/lib/domain/time';
import type { Wording } from '@/messages';

/** What to fetch. It is plain JSON, because jobs store it. */
export interface PortalRequest {
  url: string;
  /** GET when absent. */
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  /** The host needs legacy TLS renegotiation. */
  legacyTls?: boolean;
}

export interface PortalReply {
  /** The address that answered, after redirects. Relative links resolve against it. */
  url: string;
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string | undefined>;
  body: Uint8Array;
}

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
  { name: string; request: PortalRequest } | { name: string; contentType: string; base64: string };

/** One row of a list, as plain JSON. Without `detail`, the row is all that there is. */
export interface Entry {
  row: PortalRow;
  detail?: PortalRequest;
  /** Only where the list itself carries the body. */
  attachments?: Attachment[];
}

export interface ListPage {
  entries: Entry[];
  hasMore: boolean;
  /** Rows that lacked a title, link or date. When all do, the parser throws instead. */
  unreadable: number;
  /** The portal shows only so many rows, and this query had more: older ones are out of reach. */
  capped?: boolean;
}

export interface Detail {
  /** The list's row, filled in. Its `source` and `id` never change. */
  row: PortalRow;
  attachments: Attachment[];
}

/** One channel or category. Its parser is pure, and throws a `PortalFault` rather than return a false "nothing". */
export interface Feed {
  /** Stable, and unique within its source. */
  key: string;
  label: Wording;
  listRequest(query: ListQuery): PortalRequest;
  parseList(reply: PortalReply, query: ListQuery): ListPage;
}

/** A portal with one source's settings applied. */
export interface Site {
  feeds: Feed[];
  parseDetail(reply: PortalReply, entry: Entry): Detail;
}

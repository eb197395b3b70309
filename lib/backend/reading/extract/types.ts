import type { Conflict, Evidence, Facts, IntentionItem } from '@/lib/contract/facts';
import type { Fen } from '@/lib/domain/money';
import type { StatedTime } from '@/lib/domain/time';

/** A notice in the import format, with its values as people wrote them. This is what is kept as the raw copy. */
export type NoticeRow = Record<string, unknown>;

/** A row whose values have been checked and parsed. */
export interface NoticeRecord {
  /** The publisher's own key. */
  key: string | null;
  title: string;
  publishedAt: StatedTime;
  url: string | null;
  source: string | null;
  region: string | null;
  type: string | null;
  projectNo: string | null;
  buyer: string | null;
  agency: string | null;
  budget: Fen | null;
  winners: string[];
  awardAmount: Fen | null;
  bidDeadline: StatedTime | null;
  documentDeadline: StatedTime | null;
  html: string | null;
  text: string | null;
  items: IntentionItem[];
}

/** An attachment's content, turned into HTML or plain text. */
export interface AttachmentContent {
  name: string;
  html: string | null;
  text: string | null;
}

export interface Reading {
  facts: Facts;
  evidence: Evidence[];
  conflicts: Conflict[];
  /** The body as plain text, in reading order. Evidence spans point into it, and search indexes it. */
  text: string;
  /** The attachments' plain text, for search. */
  attachmentText: string;
  /** A rule's exception, with its stack. */
  fault?: string;
}

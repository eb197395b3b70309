import type { NoticeRecord } from '@/lib/backend/reading/extract/types';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Facts } from '@/lib/contract/facts';
import type { Instant } from '@/lib/domain/time';

export interface StoredNotice {
  id: string;
  sortKey: number;
  record: NoticeRecord;
  facts: Facts;
  text: string;
  attachmentText: string;
  sample: boolean;
  /** False when the notice was there before, and has been read again. */
  isNew: boolean;
}

/** Keeps something that is derived from notices in step with them, inside the transaction that changes them. */
export interface Derivation {
  stored(tx: Db, notices: StoredNotice[], now: Instant): Promise<void>;
  /** Runs just before the notices are deleted. */
  removing?(tx: Db, ids: string[], now: Instant): Promise<void>;
}

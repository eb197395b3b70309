import type { Occasion } from '@/lib/backend/platform/services';
import type { NoticeRecord } from '@/lib/backend/reading/extract/types';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Facts } from '@/lib/contract/facts';
import type { Edit } from './corrected/slots';

/** What lies under the facts of a corrected notice. Whether a correction spreads to another is judged by these. */
export interface Layers {
  /** As the reader has them. */
  read: Facts;
  /** With the corrections that were made on this very notice. */
  own: Facts;
  inherited: Edit[];
}

/** Pure work of the derivations that a reading thread has done already. Each adds its own, and can do without it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Foreseen {}

export interface StoredNotice {
  id: string;
  sortKey: number;
  record: NoticeRecord;
  facts: Facts;
  layers?: Layers | null;
  text: string;
  attachmentText: string;
  sample: boolean;
  /** False when the notice was there before, and has been read again. */
  isNew: boolean;
  foreseen?: Foreseen;
}

/** Keeps something that is derived from notices in step with them, inside the transaction that changes them. */
export interface Derivation {
  stored(tx: Db, notices: StoredNotice[], occasion: Occasion): Promise<void>;
  /** Runs just before the notices are deleted. */
  removing?(tx: Db, ids: string[], occasion: Occasion): Promise<void>;
  /** Their product lines changed, although they were not read again. */
  reclassified?(tx: Db, ids: string[], occasion: Occasion): Promise<void>;
  /** These main companies gained or lost a merged one. */
  companiesRegrouped?(tx: Db, mainIds: string[], occasion: Occasion): Promise<void>;
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    derivations: Derivation[];
  }
}

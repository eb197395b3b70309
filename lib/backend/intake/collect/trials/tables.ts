import type { Json } from '@/lib/backend/platform/core/json';
import type { PreviewedNotice } from '@/lib/contract/source-drafts';
import type { Verdict } from '@/lib/contract/source-trials';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

export interface Outcome {
  verdict: Verdict;
  problem?: Wording;
  notices: PreviewedNotice[];
}

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** One source's part in a trial. */
    sourceTrials: {
      id: string;
      sourceId: string;
      /** Null while its job runs. */
      outcome: Json<Outcome> | null;
      /** The file to download, where it failed. */
      recording: string | null;
      createdAt: Instant;
    };
  }
}

import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { Conflict, Evidence, Facts } from '@/lib/contract/facts';
import type { LabelMeaning } from '@/lib/domain/label-meanings';
import type { Fen } from '@/lib/domain/money';
import type { NoticeType } from '@/lib/domain/notice-types';
import type { Instant, StatedTime } from '@/lib/domain/time';
import type { Layers } from './derivation';

export type BatchKind = 'import' | 'run' | 'sample';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** The facts that lists show and filter by. */
    notices: {
      /** Publication time and a sequence. The search index has the same key. */
      sortKey: number;
      id: string;
      versionHash: string;
      projectId: string;
      /** On a repost: the copy that it folds into. */
      originalId: string | null;
      title: string;
      publishedAt: StatedTime;
      source: string | null;
      url: string | null;
      type: NoticeType | null;
      region: string | null;
      industry: string | null;
      smallFirmsOnly: Flag;
      projectNo: string | null;
      buyer: string | null;
      agency: string | null;
      winners: Json<string[]>;
      budget: Fen | null;
      awardAmount: Fen | null;
      /** The award, else the budget. */
      amount: Fen | null;
      bidDeadline: StatedTime | null;
      documentDeadline: StatedTime | null;
      /** The facts that later notices of its project have moved. The columns above have them in place. */
      amended: Json<Partial<Facts>> | null;
      sample: Flag;
      storedAt: Instant;
    };
    /** Raw copies, deflated: the row as it was given, and the portal's page where there was one. */
    noticeVersions: {
      id: Generated<number>;
      sortKey: number;
      hash: string;
      partial: Flag;
      storedAt: Instant;
      row: Buffer;
      page: Buffer | null;
    };
    /** What the reader made of the current version and its attachments, with staff's corrections in place. */
    readings: {
      noticeId: string;
      readerVersion: number;
      /** Read it with `storedFacts`. */
      facts: Json<Partial<Facts>>;
      layers: Json<Layers> | null;
      evidence: Json<Evidence[]>;
      conflicts: Json<Conflict[]>;
      text: string;
      attachmentText: string;
      /** The exception that a rule threw, which left the notice without facts. */
      fault: string | null;
    };
    /** What administrators say that labels mean. One that was taken back stays, as null, so that its notices are found. */
    labelMeanings: { label: string; meaning: LabelMeaning | null };
    /** An import, a source's run or the sample: whatever brought notices. */
    batches: { id: string; kind: BatchKind; name: string; ownerId: string | null; createdAt: Instant };
    /** Of a notice's versions, the one that was brought with the highest `turn` is the latest. */
    batchNotices: { batchId: string; sortKey: number; hash: string; turn: Generated<number> };
    /** Other names than its id that a notice is found by. See `identity/names.ts`. */
    noticeAliases: { mark: string; sortKey: number };
    /** The title and time of publication that staff gave a notice. They win over every version. */
    noticeHeadings: { noticeId: string; title: string | null; publishedAt: StatedTime | null };
    /** Its other columns are the business of `store/search-index.ts`. */
    noticeSearch: { rowid: number };
  }
}

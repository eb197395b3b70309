import type { Json } from '@/lib/backend/platform/core/json';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** A deleted line keeps its row, so that a saved link to its code never shows another line. */
    productLines: {
      keyCode: number;
      name: string;
      words: Json<string[]>;
      excludes: Json<string[]>;
      deletedAt: Instant | null;
    };
    /** Keyed like the search index, so that a line's newest notices are found without a scan. */
    noticeProductLines: {
      keyCode: number;
      sortKey: number;
      /** 0 for the notice's main line. */
      position: number;
      /** In per cent. */
      sureness: number;
    };
    /** Works that are not ICT, but hold some of this line. */
    worksWithIct: { sortKey: number; keyCode: number };
    /** What staff say a notice's lines are, the main one first. None means that it is not ICT. */
    lineCorrections: { noticeId: string; keyCodes: Json<number[]>; userId: string | null; createdAt: Instant };
  }
}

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
    noticeProductLines: { keyCode: number; sortKey: number };
  }
}

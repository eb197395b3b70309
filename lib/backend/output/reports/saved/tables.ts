import type { Json } from '@/lib/backend/platform/core/json';
import type { SavedKind, SavedQuery } from '@/lib/contract/reports';
import type { Schedule } from '@/lib/domain/report-periods';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    savedReports: {
      id: string;
      ownerId: string;
      name: string;
      kind: SavedKind;
      query: Json<SavedQuery>;
      schedule: Schedule;
      /** The last day of the latest week or month that needs no sending. */
      sentThrough: string | null;
      createdAt: Instant;
    };
  }
}

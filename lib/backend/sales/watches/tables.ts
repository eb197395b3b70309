import type { Flag } from '@/lib/backend/platform/store/schema';
import type { WatchKind } from '@/lib/domain/customers';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    watches: {
      id: string;
      ownerId: string;
      companyId: string;
      name: string;
      stem: string | null;
      kind: WatchKind;
      group: string | null;
      subUnits: Flag;
      alerts: Flag;
      createdAt: Instant;
    };
    /** Who has been told of which notice. */
    companyNews: { noticeId: string; userId: string; createdAt: Instant };
  }
}

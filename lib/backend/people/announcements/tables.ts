import type { Json } from '@/lib/backend/platform/core/json';
import type { AnnouncementRow, Audience } from '@/lib/contract/announcements';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    announcements: {
      id: string;
      title: string;
      type: string;
      content: string;
      audience: Json<Audience>;
      status: AnnouncementRow['status'];
      authorId: string | null;
      createdAt: Instant;
      publishedAt: Instant | null;
    };
    /** Fixed when it is published. Clearing the bell does not count as reading. */
    announcementRecipients: { announcementId: string; userId: string; readAt: Instant | null };
  }
}

import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { InboxTab } from '@/lib/domain/inbox';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    inboxItems: {
      id: Generated<number>;
      userId: string;
      kind: string;
      tab: InboxTab;
      subject: string | null;
      title: Json<Wording>;
      body: Json<Wording> | null;
      link: string | null;
      createdAt: Instant;
      readAt: Instant | null;
    };
    /** Only what a user chose. Without a row, the channel's default applies. */
    inboxPreferences: { userId: string; kind: string; channel: string; enabled: Flag };
  }
}

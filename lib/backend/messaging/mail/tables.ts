import type { Json } from '@/lib/backend/platform/core/json';
import type { MailRow } from '@/lib/contract/mail';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    mails: {
      id: string;
      recipient: string;
      subject: string;
      html: string;
      status: MailRow['status'];
      problem: Json<Wording> | null;
      senderId: string | null;
      createdAt: Instant;
      sentAt: Instant | null;
    };
  }
}

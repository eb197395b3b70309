import type { Db } from '@/lib/backend/platform/store/schema';
import type { Permission } from '@/lib/contract/permissions';
import type { InboxTab } from '@/lib/domain/inbox';
import type { Instant } from '@/lib/domain/time';
import type { MessageKey, Wording } from '@/messages';

export interface InboxKind {
  tab: InboxTab;
  label: MessageKey;
  help: MessageKey;
  /** Only its holders find the kind in their settings. */
  permission?: Permission;
  /** The bell cannot be switched off for it. */
  mandatory?: true;
  /** `notify` sends it by no other channel. */
  bellOnly?: true;
}

export interface Content {
  title: Wording;
  body?: Wording;
  /** A page, under the base path. */
  link?: string;
  /** Outside the bell, their facts and addresses go with it. A link to a notice's page names that notice. */
  noticeIds?: string[];
}

/** A way to reach users besides the bell. It takes a line in `registry/inbox.ts`. */
export interface Channel {
  name: string;
  label: MessageKey;
  onByDefault: boolean;
  /** Runs in the transaction that causes the news, so it only queues a job. */
  deliver(tx: Db, userIds: string[], content: Content, now: Instant): Promise<void>;
}

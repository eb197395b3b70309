import type { Permission } from '@/lib/contract/permissions';
import type { InboxTab } from '@/lib/domain/inbox';
import type { MessageKey } from '@/messages';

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

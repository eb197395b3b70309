import type { Db } from '@/lib/backend/platform/store/schema';
import { ROBOT_CHANNELS, type ChannelKind } from '@/lib/domain/delivery';
import type { Instant } from '@/lib/domain/time';
import type { MessageKey } from '@/messages';
import { letterOf, type Content } from './letter';
import { queueLetter } from './queue';

/** A way to reach users besides the bell. */
export interface Channel {
  name: string;
  label: MessageKey;
  onByDefault: boolean;
  /** Runs in the transaction that causes the news, so it only queues a job. */
  deliver(tx: Db, userIds: string[], content: Content, now: Instant): Promise<void>;
}

function channel(name: 'mail' | 'wecom' | 'robots', kinds: readonly ChannelKind[], onByDefault: boolean): Channel {
  return {
    ...{ name, onByDefault },
    label: `delivery.kinds.${name}`,
    async deliver(tx, userIds, content, now) {
      const channels = tx
        .selectFrom('channels')
        .select('id')
        .where('ownerId', 'in', userIds)
        .where('kind', 'in', kinds);
      const letter = letterOf(name === 'mail' ? content : { ...content, file: undefined });
      for (const { id } of await channels.execute()) await queueLetter(tx, id, letter, now);
    },
  };
}

/** How `notify` reaches users' own channels. Nothing goes to a group unless its user chose that. */
export const inboxChannels = [
  channel('mail', ['mail'], true),
  channel('wecom', ['wecom'], true),
  channel('robots', ROBOT_CHANNELS, false),
];

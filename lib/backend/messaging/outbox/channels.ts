import type { Channel } from '@/lib/backend/messaging/inbox/kind';
import { ROBOT_CHANNELS, type ChannelKind } from '@/lib/domain/delivery';
import { letterOf } from './letter';

function channel(name: 'mail' | 'wecom' | 'robots', kinds: readonly ChannelKind[], onByDefault: boolean): Channel {
  return {
    ...{ name, onByDefault },
    label: `delivery.kinds.${name}`,
    async deliver(tx, userIds, content, now) {
      // Loaded late: a delivery that fails calls `notify`, which imports this file.
      const { queueLetter } = await import('./queue');
      const channels = tx
        .selectFrom('channels')
        .select('id')
        .where('ownerId', 'in', userIds)
        .where('kind', 'in', kinds);
      for (const { id } of await channels.execute()) await queueLetter(tx, id, letterOf(content), now);
    },
  };
}

/** How `notify` reaches users' own channels. Nothing goes to a group unless its user chose that. */
export const deliveryChannels = [
  channel('mail', ['mail'], true),
  channel('wecom', ['wecom'], true),
  channel('robots', ROBOT_CHANNELS, false),
];

import type { Json } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { DeliveryRow, DeliverySchedule } from '@/lib/contract/delivery';
import type { ChannelKind } from '@/lib/domain/delivery';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import type { Letter } from '@/lib/backend/messaging/outbox/letter';
import type { Message } from './message';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    channels: {
      id: string;
      ownerId: string;
      kind: ChannelKind;
      /** A person's address, or what the owner calls a robot. */
      name: string;
      /** A robot's address and signing secret. */
      sealed: string | null;
      prefix: string | null;
      problem: Json<Wording> | null;
      createdAt: Instant;
    };
    deliverySchedules: DeliverySchedule & { userId: string };
    deliveries: {
      id: string;
      channelId: string;
      letter: Json<Letter>;
      /** Set while later letters with the same key may still join this one. */
      joinKey: string | null;
      /** Fixed at the first try, so that a later one goes on where that stopped. */
      message: Json<Message> | null;
      itemsSent: number;
      state: DeliveryRow['state'];
      problem: Json<Wording> | null;
      createdAt: Instant;
      sentAt: Instant | null;
    };
    /** When each robot or person may next be sent to. Colleagues who share a robot share its row. */
    deliveryTurns: { target: string; nextAt: Instant };
  }
}

export type ChannelRow = Schema['channels'];

import type { Generated } from 'kysely';
import type { Section } from '@/lib/backend/messaging/outbox/letter';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag, Schema } from '@/lib/backend/platform/store/schema';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { Subscription } from '@/lib/contract/subscriptions';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    subscriptions: {
      id: string;
      ownerId: string;
      name: string;
      filter: Json<NoticeFilter>;
      mode: Subscription['mode'];
      channels: Json<string[]>;
      enabled: Flag;
      createdAt: Instant;
    };
    /** New notices that wait to be matched. */
    subscriptionArrivals: { id: Generated<number>; noticeId: string; knownAs: Json<string[]> };
    /** A hit outlives its notice, so that undoing an import and making it again alerts nobody twice. */
    subscriptionHits: { subscriptionId: string; noticeId: string; foundAt: Instant; told: Flag };
    digests: { id: string; userId: string; sections: Json<Section[]>; createdAt: Instant };
  }
}

export type SubscriptionRow = Schema['subscriptions'];

import { fromJson } from '@/lib/backend/platform/core/json';
import { BELL } from '@/lib/domain/subscriptions';
import type { SubscriptionRow } from './tables';

/** Where a subscription's news goes, of its owner's channels. When all that it chose are gone, the bell takes over. */
export function outletsOf({ channels }: SubscriptionRow, own: { id: string }[]): string[] {
  const left = fromJson(channels).filter((id) => id === BELL || own.some((channel) => channel.id === id));
  return left.length > 0 ? left : [BELL];
}

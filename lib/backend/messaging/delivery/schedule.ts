import type { Db } from '@/lib/backend/platform/store/schema';
import type { DeliverySchedule } from '@/lib/contract/delivery';
import { DAY, formatDay, startOf, type Instant } from '@/lib/domain/time';

// Feishu is overloaded on the hour and the half hour.
export const USUAL_SCHEDULE: DeliverySchedule = { digestAt: '08:17', quietFrom: '22:00', quietTo: '07:07' };

export async function scheduleOf(db: Db, userId: string): Promise<DeliverySchedule> {
  return (
    (await db.selectFrom('deliverySchedules').selectAll().where('userId', '=', userId).executeTakeFirst()) ??
    USUAL_SCHEDULE
  );
}

/** The latest moment, up to now, at which the clock showed this time of day. */
export function lastTime(time: string, now: Instant): Instant {
  const today = startOf(`${formatDay(now)} ${time}`) ?? now;
  return today > now ? today - DAY : today;
}

/** When the quiet hours end, or null outside them. */
export function quietUntil({ quietFrom, quietTo }: DeliverySchedule, now: Instant): Instant | null {
  if (!quietFrom || !quietTo) return null;
  const ended = lastTime(quietTo, now);
  return lastTime(quietFrom, now) > ended ? ended + DAY : null;
}

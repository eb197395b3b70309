import { sha256 } from '@/lib/backend/platform/core/ids';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';
import type { Target } from './channels/sender';

/** A robot takes 20 messages a minute, and DingTalk blocks one that sends more. */
export const GAP = 3100;

/** Takes the turn to send now, or tells when the next one comes. */
export async function takeTurn(db: Db, { address }: Target, now: Instant): Promise<Instant | null> {
  const turn = { target: sha256(address), nextAt: now + GAP };
  const taken = await db
    .insertInto('deliveryTurns')
    .values(turn)
    .onConflict((conflict) => conflict.column('target').doUpdateSet(turn).where('deliveryTurns.nextAt', '<=', now))
    .returning('nextAt')
    .executeTakeFirst();
  if (taken) return null;
  const next = await db.selectFrom('deliveryTurns').selectAll().where('target', '=', turn.target).executeTakeFirst();
  // It asks again soon, since the turn may have been booked by a clock that ran ahead.
  return Math.min(next?.nextAt ?? now, now + MINUTE);
}

export async function holdTurns(db: Db, { address }: Target, until: Instant): Promise<void> {
  await db.updateTable('deliveryTurns').set({ nextAt: until }).where('target', '=', sha256(address)).execute();
}

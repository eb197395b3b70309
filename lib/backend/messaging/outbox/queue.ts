import { z } from 'zod';
import { newId } from '@/lib/backend/platform/core/ids';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { lock } from '@/lib/backend/platform/store/dialect';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';
import { joinLetters, LEFT, type Letter } from './letter';

// A source stores its notices one by one, and a group would mute a message for each.
const GATHER_FOR = 3 * MINUTE;

/** The job that `messaging/delivery` runs for each letter. */
export const DELIVERY = { kind: 'deliver', payload: z.object({ id: z.string() }) };

/** Call this in the transaction that causes the letter. It joins one with its `joinKey` that has not left yet. */
export async function queueLetter(
  tx: Db,
  channelId: string,
  letter: Letter,
  now: Instant,
  joinKey?: string,
): Promise<void> {
  if (joinKey && (await joinWaiting(tx, channelId, letter, joinKey))) return;
  const id = newId();
  await tx
    .insertInto('deliveries')
    .values({ id, channelId, joinKey, letter: toJson(letter), itemsSent: 0, state: 'queued', createdAt: now })
    .execute();
  const runAt = joinKey ? Math.min(await lastAlertAt(tx, channelId), now) + GATHER_FOR : 0;
  await enqueue(tx, DELIVERY, { id }, { now, runAt, key: id });
}

async function joinWaiting(tx: Db, channelId: string, letter: Letter, joinKey: string): Promise<boolean> {
  await lock(tx, 'deliveries');
  const waiting = await tx
    .selectFrom('deliveries')
    .select(['id', 'letter'])
    .where((row) => row.and({ channelId, joinKey, state: 'queued' }))
    .executeTakeFirst();
  if (!waiting) return false;
  const joined = toJson(joinLetters(fromJson(waiting.letter), letter));
  await tx.updateTable('deliveries').set({ letter: joined }).where('id', '=', waiting.id).execute();
  return true;
}

async function lastAlertAt(tx: Db, channelId: string): Promise<Instant> {
  const { last } = await tx
    .selectFrom('deliveries')
    .select(({ fn }) => fn.max(fn.coalesce('sentAt', 'createdAt')).as('last'))
    .where((row) => row.and({ channelId, joinKey: LEFT }))
    .executeTakeFirstOrThrow();
  return last ?? 0;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { storeOf } from '@/lib/backend/platform/store/relay';
import { SECOND } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    writeProofs: { id: number; count: number };
  }
}

const PATIENCE = 5 * SECOND;

// Anybody may ask, so those who ask at once share one write.
const underWay = new WeakMap<object, Promise<void>>();

/** Fails unless a write is committed within a few seconds, and can then be read. */
export async function proveWrite(db: Db): Promise<void> {
  const proof = underWay.get(storeOf(db)) ?? writeAndRead(db).finally(() => underWay.delete(storeOf(db)));
  underWay.set(storeOf(db), proof);
  if (await Promise.race([proof, sleep(PATIENCE, 'late', { ref: false })])) {
    throw new Failure('storeDown', { key: 'doctor.writeWaits' });
  }
}

async function writeAndRead(db: Db): Promise<void> {
  const written = await db
    .insertInto('writeProofs')
    .values({ id: 1, count: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ count: sql`"writeProofs".count + 1` }))
    .returning('count')
    .executeTakeFirstOrThrow();
  const seen = await db.selectFrom('writeProofs').select('id').where('count', '>=', written.count).executeTakeFirst();
  if (!seen) throw new Failure('storeDown');
}

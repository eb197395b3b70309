import { sql, type Updateable } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db, Flag, Schema } from '@/lib/backend/platform/store/schema';
import type { PursuitEdit } from '@/lib/contract/pursuits';
import { isVisibleTo, selectFor, type PursuitRow } from './rows';

/** A request whose `db` is a transaction that holds the key projects' lock. */
export type Change = ActorContext;

export function lockPursuits(tx: Db): Promise<void> {
  return lock(tx, 'pursuits');
}

export function change<Result>(context: ActorContext, work: (change: Change) => Promise<Result>): Promise<Result> {
  return context.db.transaction().execute(async (tx) => {
    await lockPursuits(tx);
    return work({ ...context, db: tx });
  });
}

/** The id of one that was joined to another finds that other. */
export async function findPursuit(
  { db, actor, now }: ActorContext,
  id: string,
): Promise<PursuitRow & { managed: Flag }> {
  const asked = await db.selectFrom('pursuits').select('joinedToId').where('id', '=', id).executeTakeFirst();
  const pursuit = await selectFor(db, actor, now)
    .where('id', '=', asked?.joinedToId ?? id)
    .where(isVisibleTo(actor))
    .executeTakeFirst();
  if (!pursuit) throw new Failure('notFound', { key: 'pursuits.errors.notFound' });
  return pursuit;
}

/** The handler of an edit. It refuses one that was made on an older version than the stored one. */
export function editing<Input extends PursuitEdit>(
  work: (change: Change, pursuit: PursuitRow, input: Input) => Promise<void>,
): (input: Input, context: ActorContext) => Promise<null> {
  return (input, context) =>
    change(context, async (held) => {
      const pursuit = await findPursuit(held, input.id);
      if (!pursuit.managed) throw new Failure('outOfScope');
      if (pursuit.id !== input.id || pursuit.version !== input.version) {
        const values = { owner: pursuit.owner, stage: held.t(`pursuits.stages.${pursuit.stage}`) };
        throw new Failure('conflict', { key: 'pursuits.errors.changed', values });
      }
      await work(held, pursuit, input);
      return null;
    });
}

export async function update(tx: Db, id: string, changes: Updateable<Schema['pursuits']>): Promise<void> {
  await tx
    .updateTable('pursuits')
    .set({ ...changes, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}

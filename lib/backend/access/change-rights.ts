import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from './handler';
import { lock } from '@/lib/backend/platform/store/dialect';
import { reachOfUser, type Reach } from './reach';

/** `db` is the transaction. */
export interface Change extends ActorContext {
  /** What the actor held before the change, so that a change cannot justify itself. */
  reach: Reach;
}

/** Users, roles and departments change one at a time, and never so that no administrator is left who can sign in. */
export function changeRights<Result>(
  context: ActorContext,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return context.db.transaction().execute(async (tx) => {
    await lock(tx, 'accounts');
    const result = await work({ ...context, db: tx, reach: await reachOfUser(tx, context.actor.userId) });
    const administrator = await tx
      .selectFrom('users')
      .innerJoin('userRoles', 'userRoles.userId', 'users.id')
      .select('id')
      .where('roleId', '=', 'administrator')
      .where('status', '=', 'active')
      .executeTakeFirst();
    if (!administrator) throw new Failure('conflict', { key: 'users.lastAdministrator' });
    return result;
  });
}

/** A handler that makes such a change and answers with nothing. */
export function changing<Input>(
  work: (change: Change, input: Input) => Promise<unknown>,
): (input: Input, context: ActorContext) => Promise<null> {
  return (input, context) => changeRights(context, (change) => work(change, input)).then(() => null);
}

import { bindingsOf, unbind } from '@/lib/backend/people/bindings/bindings';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import type { Db } from '@/lib/backend/platform/store/schema';
import { forgetAttempts } from './attempts';
import { allSubjectsOf } from './known-browsers';
import { hashPassword, verifyPassword } from './passwords';
import { endOtherSessions } from '@/lib/backend/access/sessions';
import { throttled } from './throttle';
import { makeUpPassword } from './users';

export async function changePassword(context: ActorContext, oldPassword: string, newPassword: string): Promise<void> {
  const { db, actor } = context;
  const old = await db.selectFrom('users').select('passwordHash').where('id', '=', actor.userId).executeTakeFirst();
  if (!(await throttled(context, `change:${actor.userId}`, () => verifyPassword(old?.passwordHash, oldPassword)))) {
    throw new Failure('badInput', { key: 'password.oldWrong' }, 'oldPwd');
  }
  const passwordHash = await hashPassword(newPassword);
  await db.transaction().execute(async (tx) => {
    await tx.updateTable('users').set({ passwordHash, mustChangePassword: 0 }).where('id', '=', actor.userId).execute();
    await endOtherSessions(tx, actor);
    if (actor.mustChangePassword) return;
    const words = { title: { key: 'inbox.passwordChanged' }, body: { key: 'inbox.passwordChangedBody' } } as const;
    await notify(
      tx,
      { kind: 'security', to: [actor.userId], ...words, link: '/account/settings/security' },
      context.now,
    );
  });
}

/**
 * Sets the chosen password, or else a made-up one that must be changed.
 * It closes the ways in that its user could have opened, and lifts any wait. Whoever chooses their own password, by a
 * text message, keeps their second factor: a phone number alone must not remove it.
 */
export async function resetPassword(
  db: Db,
  { id, phone }: { id: string; phone: string },
  chosen?: string,
): Promise<string> {
  const password = chosen ?? makeUpPassword();
  const passwordHash = await hashPassword(password);
  await db.transaction().execute(async (tx) => {
    await tx
      .updateTable('users')
      .set({ passwordHash, mustChangePassword: chosen ? 0 : 1 })
      .where('id', '=', id)
      .execute();
    await forgetAttempts(tx, [...(await allSubjectsOf(tx, phone)), `change:${id}`, `factor:${id}`]);
    for (const table of ['sessions', 'knownBrowsers'] as const) {
      await tx.deleteFrom(table).where('userId', '=', id).execute();
    }
    for (const { provider, entered } of await bindingsOf(tx, id)) if (!entered) await unbind(tx, id, provider);
    if (!chosen) await tx.deleteFrom('secondFactors').where('userId', '=', id).execute();
  });
  return password;
}

import { Failure } from '@/lib/backend/platform/core/failure';
import type { RequestContext } from '@/lib/backend/access/handler';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { PasswordSignIn } from '@/lib/contract/session';
import { normalizePhone } from '@/lib/domain/phone';
import { signInSubject } from './known-browsers';
import { verifyPassword } from './passwords';
import { throttled } from './throttle';

/** The id of the user whose phone and password these are. */
export async function userByPassword(context: RequestContext, given: PasswordSignIn): Promise<string> {
  const { db } = context;
  const phone = normalizePhone(given.phone);
  const user = await db
    .selectFrom('users')
    .select(['id', 'passwordHash'])
    .where('phone', '=', phone)
    .executeTakeFirst();
  const subject = await signInSubject(db, phone, given.browserToken);
  const isRight = await throttled(context, subject, async () => {
    if (await verifyPassword(user?.passwordHash, given.password)) return true;
    await stopIfRegistering(db, phone, given.password);
    return false;
  });
  if (!isRight || !user) throw new Failure('credentialsWrong');
  return user.id;
}

// Anyone can register any phone, so a registration's password neither counts as a mistake nor clears those made.
async function stopIfRegistering(db: Db, phone: string, password: string): Promise<void> {
  const request = await db.selectFrom('registrations').selectAll().where('phone', '=', phone).executeTakeFirst();
  if (!(await verifyPassword(request?.passwordHash, password))) return;
  throw new Failure('notApproved', request?.refusedAt ? { key: 'signIn.registrationRefused' } : undefined);
}

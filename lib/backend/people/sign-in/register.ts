import type { Insertable } from 'kysely';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { RequestContext } from '@/lib/backend/access/handler';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { HOUR, type Instant } from '@/lib/domain/time';
import { attemptsOn, countAttempt } from './attempts';
import { registrationConfig } from './config';
import { hashPassword } from './passwords';
import { networkOf } from './throttle';
import { redeemCode } from '@/lib/backend/messaging/sms/codes';
import { smsAccount } from '@/lib/backend/messaging/sms/config';

const HOURLY_LIMIT = 60;

interface Request {
  name: string;
  phone: string;
  password: string;
  note?: string;
  verifyCode?: string;
}

/** Stores the request even when the phone has an account, so that nothing tells a visitor which phones do. */
export async function register(
  context: RequestContext,
  { name, phone, password, note, verifyCode }: Request,
): Promise<void> {
  const { db, now, client } = context;
  if (!(await readConfig(context, registrationConfig)).open) {
    throw new Failure('forbidden', { key: 'register.closed' });
  }
  const isVerified = Boolean(await smsAccount(context));
  if (isVerified) await redeemCode(context, { phone, verifyCode, purpose: 'register' });
  const subject = `register:${networkOf(client.address)}`;
  const passwordHash = await hashPassword(password);
  const isStored = await db.transaction().execute(async (tx) => {
    await lock(tx, subject);
    if ((await attemptsOn(tx, subject, now - HOUR)).count >= HOURLY_LIMIT) throw new Failure('tooFrequent');
    await countAttempt(tx, subject, now);
    // Unless the phone is proven, a waiting request stands: a second one could put another person's password behind its name.
    if (isVerified) await tx.deleteFrom('registrations').where('phone', '=', phone).execute();
    return askForApproval(tx, { name, phone, note: note || null, passwordHash }, now);
  });
  if (!isStored) throw new Failure('conflict', { key: 'register.alreadyWaiting' }, 'phone');
}

/** Stores a request in place of a refused one, and tells those who approve. False if one is already waiting. */
export async function askForApproval(
  tx: Db,
  request: Omit<Insertable<Schema['registrations']>, 'id' | 'createdAt'>,
  now: Instant,
): Promise<boolean> {
  const { name, phone } = request;
  await tx.deleteFrom('registrations').where('phone', '=', phone).where('refusedAt', 'is not', null).execute();
  const stored = await tx
    .insertInto('registrations')
    .values({ ...request, id: newId(), createdAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!stored) return false;
  const todo = { title: { key: 'inbox.registration', values: { name } }, link: '/system/registrations' } as const;
  await notify(tx, { kind: 'registration', to: { holdersOf: 'registration:edit' }, subject: phone, ...todo }, now);
  return true;
}

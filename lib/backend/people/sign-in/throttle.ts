import ipaddr from 'ipaddr.js';
import { MustWait } from '@/lib/backend/platform/core/failure';
import type { RequestContext } from '@/lib/backend/access/handler';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { HOUR, MINUTE, SECOND, type Instant } from '@/lib/domain/time';
import { attemptsOn, countAttempt, forgetAttempts } from './attempts';

const ACCOUNT = { window: 2 * HOUR, freeMistakes: 5 };
const ADDRESS = { window: 15 * MINUTE, freeMistakes: 20 };
const FIRST_WAIT = 30 * SECOND;
const LONGEST_WAIT = 15 * MINUTE;

/** One IPv6 machine has a whole /64 to pick addresses from. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const bytes = ipaddr.process(address).toByteArray();
  return bytes.slice(0, 8).join('.');
}

function waitFailure(key: 'signIn.wait' | 'signIn.wrongAndWait', wait: number): MustWait {
  const values = { seconds: Math.ceil(wait / SECOND), minutes: wait > MINUTE ? Math.ceil(wait / MINUTE) : 0 };
  return new MustWait(values.seconds, { key, values });
}

/** Throws while the subject has to wait; otherwise gives its recent mistakes. */
async function admit(db: Db, subject: string, now: Instant): Promise<number> {
  const { count, waitUntil } = await attemptsOn(db, subject, now - ACCOUNT.window);
  if (waitUntil > now) throw waitFailure('signIn.wait', waitUntil - now);
  return count;
}

/**
 * Runs a password check, and slows a subject that keeps failing.
 * An address with many mistakes is never shut out, because a whole office may share it: it loses the free mistakes.
 */
export async function throttled(
  { db, now, client }: RequestContext,
  subject: string,
  check: () => Promise<boolean>,
): Promise<boolean> {
  await admit(db, subject, now);
  const isRight = await check();
  const wait = await db.transaction().execute(async (tx) => {
    // Guesses that were sent together are judged one by one.
    await lock(tx, subject);
    const mistakes = await admit(tx, subject, now);
    if (isRight) return void (await forgetAttempts(tx, [subject]));

    const address = `address:${networkOf(client.address)}`;
    const noisy = (await attemptsOn(tx, address, now - ADDRESS.window)).count >= ADDRESS.freeMistakes;
    const excess = noisy ? mistakes : mistakes - ACCOUNT.freeMistakes;
    const wait = excess < 0 ? 0 : Math.min(FIRST_WAIT * 2 ** excess, LONGEST_WAIT);
    await countAttempt(tx, address, now);
    await countAttempt(tx, subject, now, wait && now + wait);
    return wait;
  });
  if (wait) throw waitFailure('signIn.wrongAndWait', wait);
  return isRight;
}

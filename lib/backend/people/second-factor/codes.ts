import { randomInt } from 'node:crypto';
import { TOTP } from 'otpauth';
import type { ActorContext } from '@/lib/backend/access/handler';
import { refuseTokens } from '@/lib/backend/access/sessions';
import { throttled } from '@/lib/backend/people/sign-in/throttle';
import { unseal } from '@/lib/backend/platform/config/sealing';
import { Failure } from '@/lib/backend/platform/core/failure';
import { sha256 } from '@/lib/backend/platform/core/ids';
import type { Db } from '@/lib/backend/platform/store/schema';

const RECOVERY_CODES = 8;
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export const purposeOf = (userId: string): string => `secondFactor.${userId}`;

const bare = (typed: string): string => typed.normalize('NFKC').replace(/[\s-]/g, '').toLowerCase();

const hashOf = (userId: string, code: string): string => sha256(`${userId}:${bare(code)}`);

export function makeRecoveryCodes(): string[] {
  const four = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  return Array.from({ length: RECOVERY_CODES }, () => [four(), four(), four()].join('-'));
}

export async function storeRecoveryCodes(tx: Db, userId: string, codes: string[]): Promise<void> {
  await tx.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
  await tx
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ userId, hash: hashOf(userId, code) })))
    .execute();
}

/** The half-minute for which this code is right, give or take one. Phones keep real time, whatever our clock says. */
export function stepOf(secret: string, typed: string): number | null {
  const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
  const drift = /^\d{6}$/.test(bare(typed)) ? totp.validate({ token: bare(typed), timestamp, window: 1 }) : null;
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

export const wrongCode = (): Failure => new Failure('badInput', { key: 'secondFactor.wrong' }, 'code');

/** Takes a code of the app or a recovery code, each of which works once. */
export async function spendCode(context: ActorContext, typed: string): Promise<void> {
  const {
    db,
    settings,
    actor: { userId },
  } = context;
  refuseTokens(context);
  const isRight = await throttled(context, `factor:${userId}`, async () => {
    const factor = await db
      .selectFrom('secondFactors')
      .select('sealed')
      .where('userId', '=', userId)
      .executeTakeFirst();
    const secret = factor && unseal(settings, purposeOf(userId), factor.sealed);
    const lastStep = secret ? stepOf(secret, typed) : null;
    const spending =
      lastStep === null
        ? db.deleteFrom('recoveryCodes').where('hash', '=', hashOf(userId, typed)).returning('userId')
        : db
            .updateTable('secondFactors')
            .set({ lastStep })
            .where('userId', '=', userId)
            .where('lastStep', '<', lastStep)
            .returning('userId');
    return (await spending.execute()).length > 0;
  });
  if (!isRight) throw wrongCode();
}

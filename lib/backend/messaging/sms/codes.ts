import { createHmac } from 'node:crypto';
import { secretOf } from '@/lib/backend/platform/core/data-folder';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import type { RequestContext } from '@/lib/backend/access/handler';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { SmsRow } from '@/lib/contract/sms';
import { MINUTE } from '@/lib/domain/time';

export const CODE_LIFETIME = 10 * MINUTE;
const MAX_GUESSES = 5;

export function hashCode(settings: Settings, messageId: string, code: string): string {
  return createHmac('sha256', secretOf(settings, 'WORKBENCH_KEY')).update(`sms:${messageId}:${code}`).digest('hex');
}

/** Uses the phone's latest code up, or throws. Every way of being wrong gets the same answer. */
export async function redeemCode(
  { db, now, settings }: RequestContext,
  { phone, purpose, verifyCode = '' }: Pick<SmsRow, 'phone' | 'purpose'> & { verifyCode?: string },
): Promise<void> {
  const isRight = await db.transaction().execute(async (tx) => {
    // Guesses that were sent together are counted one by one.
    await lock(tx, `sms:${phone}`);
    const latest = await tx
      .selectFrom('smsMessages')
      .selectAll()
      .where((where) => where.and({ phone, purpose }))
      .where('codeHash', 'is not', null)
      .where('createdAt', '>', now - CODE_LIFETIME)
      .orderBy('createdAt', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!latest || latest.status === 'used' || latest.guesses >= MAX_GUESSES) return false;
    const matches = latest.codeHash === hashCode(settings, latest.id, verifyCode);
    await tx
      .updateTable('smsMessages')
      .set(matches ? { status: 'used' } : { guesses: latest.guesses + 1 })
      .where('id', '=', latest.id)
      .execute();
    return matches;
  });
  if (!isRight) throw new Failure('badInput', { key: 'sms.codeWrong' }, 'verifyCode');
}

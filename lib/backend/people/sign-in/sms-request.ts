import { attemptsOn, countAttempt } from './attempts';
import { networkOf } from './throttle';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { RequestContext } from '@/lib/backend/access/handler';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { SmsRow } from '@/lib/contract/sms';
import { DAY, HOUR, MINUTE } from '@/lib/domain/time';
import { smsAccount } from '@/lib/backend/messaging/sms/config';
import { sendSms } from '@/lib/backend/messaging/sms/send';

const CODES_A_NETWORK_AN_HOUR = 60;

/** Queues a code, within the limits. A reset for a phone with no account counts against them, and sends nothing. */
export async function requestCode(
  context: RequestContext,
  { phone, purpose }: Pick<SmsRow, 'phone' | 'purpose'>,
): Promise<void> {
  const { db, now, client } = context;
  const account = await smsAccount(context);
  if (!account) throw new Failure('conflict', { key: 'sms.notSetUp' });
  const [byPhone, byNetwork, byAll] = [`sms:${phone}`, `sms:${networkOf(client.address)}`, 'sms'];
  // The first three are Aliyun's own.
  const limits = [
    { subject: byPhone, window: DAY, most: 10, key: 'sms.limit.day' },
    { subject: byPhone, window: HOUR, most: 5, key: 'sms.limit.hour' },
    { subject: byPhone, window: MINUTE, most: 1, key: 'sms.limit.minute' },
    { subject: byNetwork, window: HOUR, most: CODES_A_NETWORK_AN_HOUR, key: 'sms.limit.hour' },
    { subject: byAll, window: DAY, most: account.dailyLimit, key: 'sms.limit.all' },
  ] as const;
  await db.transaction().execute(async (tx) => {
    await lock(tx, byAll);
    for (const { subject, window, most, key } of limits) {
      if ((await attemptsOn(tx, subject, now - window)).count >= most) throw new Failure('tooFrequent', { key });
    }
    for (const subject of [byPhone, byNetwork, byAll]) await countAttempt(tx, subject, now);

    const user = tx.selectFrom('users').select('id').where('phone', '=', phone).where('status', '=', 'active');
    if (purpose === 'resetPassword' && !(await user.executeTakeFirst())) return;
    const id = newId();
    await tx
      .insertInto('smsMessages')
      .values({ id, phone, purpose, status: 'queued', guesses: 0, createdAt: now })
      .execute();
    await enqueue(tx, sendSms, { id }, { now });
  });
}

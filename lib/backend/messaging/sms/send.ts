import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { wordingOf } from '@/lib/backend/platform/core/failure';
import { Hopeless, PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { toJson } from '@/lib/backend/platform/core/json';
import { sendCodeByAliyun } from './aliyun';
import { CODE_LIFETIME, hashCode } from './codes';
import { smsAccount } from './config';

/** The code is made here, so it is never stored, and how long a request takes says nothing about the phone. */
export const sendSms: Job<{ id: string }> = {
  kind: 'sendSms',
  payload: z.object({ id: z.string() }),
  priority: PRIORITY.urgent,
  maxTries: 1,
  lane: 'sending',
  async run({ id }, context) {
    const { db, clock, settings, finish } = context;
    const account = await smsAccount(context);
    if (!account) throw new Hopeless({ key: 'sms.notSetUp' });
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    const message = await db
      .updateTable('smsMessages')
      .set({ codeHash: hashCode(settings, id, code) })
      .where('id', '=', id)
      .where('codeHash', 'is', null)
      .where('createdAt', '>', clock.now() - CODE_LIFETIME)
      .returning('phone')
      .executeTakeFirst();
    if (!message) throw new Hopeless({ key: 'sms.problem.late' });
    const receipt = await sendCodeByAliyun(settings, account, message.phone, code).catch((error: unknown) => {
      throw new Hopeless(wordingOf(error));
    });
    await finish((tx) =>
      tx
        .updateTable('smsMessages')
        .set({ status: 'sent', receipt })
        .where((where) => where.and({ id, status: 'queued' }))
        .execute(),
    );
  },
  async onGiveUp({ id }, reason, tx) {
    await tx
      .updateTable('smsMessages')
      .set({ status: 'failed', problem: toJson(reason) })
      .where((where) => where.and({ id, status: 'queued' }))
      .execute();
  },
};

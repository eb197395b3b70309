import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Services } from '@/lib/backend/platform/services';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { Hopeless, Postponed, type Job } from '@/lib/backend/platform/jobs/job';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import type { Enclosure } from '@/lib/backend/messaging/outbox/letter';
import { composeBody } from './compose';
import { mailServer } from './config';
import { sendBySmtp } from './smtp';
import { TOO_FAST_PAUSE, TooFast } from '@/lib/backend/platform/outside/too-fast';

export interface Mail {
  id?: string;
  recipient: string;
  subject: string;
  /** Sent as it is, so text in it must be escaped. The plain-text part is made from it. */
  html: string;
  senderId?: string;
}

/** Call this in the transaction that causes the mail. It goes at least once, and its id finds it in `mails`. */
export async function queueMail(tx: Db, { id = newId(), ...mail }: Mail, now: Instant): Promise<string> {
  await tx
    .insertInto('mails')
    .values({ ...mail, id, status: 'queued', createdAt: now })
    .execute();
  await enqueue(tx, sendMail, { id }, { now, key: id });
  return id;
}

/** Tells whether the mail had failed, and so is now waiting again. */
export async function reopenMail(tx: Db, id: string): Promise<boolean> {
  const reopen = tx.updateTable('mails').set({ status: 'queued', problem: null }).where('id', '=', id);
  return (await reopen.where('status', '=', 'failed').executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/** One try, for a caller that keeps its own log and retries. */
export async function transmitMail(
  services: Services,
  mail: Required<Omit<Mail, 'senderId'>>,
  file?: Enclosure,
): Promise<void> {
  const server = await mailServer(services);
  if (!server) throw new Hopeless({ key: 'mail.notSetUp' });
  await sendBySmtp(server, {
    from: { name: translatorFor(services.settings.WORKBENCH_LANG)('common.productName'), address: server.from },
    to: { name: '', address: mail.recipient },
    subject: mail.subject,
    // The same on every try, so that a mail program shows a repeat only once.
    messageId: `<${mail.id}@${server.from.split('@')[1]}>`,
    ...(await composeBody(services.db, mail.html, file)),
  });
}

export const sendMail: Job<{ id: string }> = {
  kind: 'sendMail',
  payload: z.object({ id: z.string() }),
  // The waits between tries add up to about a day, which outlasts a server that is down overnight.
  maxTries: 30,
  lane: 'sending',
  async run({ id }, context) {
    const { db, clock, transact, finish } = context;
    const mail = await db.selectFrom('mails').selectAll().where('id', '=', id).executeTakeFirst();
    if (mail?.status !== 'queued') return;
    try {
      await transmitMail(context, mail);
    } catch (error) {
      const problem = error instanceof Failure ? toJson(error.wording) : null;
      await transact((tx) => tx.updateTable('mails').set({ problem }).where('id', '=', id).execute());
      throw error instanceof TooFast ? new Postponed(clock.now() + TOO_FAST_PAUSE) : error;
    }
    const sent = { status: 'sent' as const, problem: null, sentAt: clock.now() };
    await finish((tx) => tx.updateTable('mails').set(sent).where('id', '=', id).execute());
  },
  async onGiveUp({ id }, reason, tx) {
    await tx
      .updateTable('mails')
      .set({ status: 'failed', problem: toJson(reason) })
      .where('id', '=', id)
      .execute();
  },
  onRetry: ({ id }, tx) => reopenMail(tx, id),
};

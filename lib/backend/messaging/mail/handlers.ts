import type { SelectQueryBuilder } from 'kysely';
import { inScope } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { sayStored } from '@/lib/backend/platform/core/wording';
import type { ActorContext, Handlers } from '@/lib/backend/access/handler';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { sanitizeRichText } from '@/lib/backend/formats/rich-text/sanitize';
import { keepRichText } from '@/lib/backend/messaging/editor-images/store';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { mailCalls } from '@/lib/contract/mail';
import { mailServer } from './config';
import { queueMail, reopenMail, sendMail } from './queue';

type Listed = Omit<Schema['mails'], 'html' | 'senderId'> & { senderName: string | null };

function visibleMails({ db, actor }: ActorContext): SelectQueryBuilder<Schema, 'mails', Listed> {
  return db
    .selectFrom('mails')
    .select(['id', 'recipient', 'subject', 'status', 'problem', 'createdAt', 'sentAt'])
    .select((row) => row.selectFrom('users').select('name').whereRef('users.id', '=', 'senderId').as('senderName'))
    .where(inScope(actor, 'senderId'));
}

async function findMail(context: ActorContext, id: string): Promise<Listed & { html: string }> {
  const mail = await visibleMails(context).select('html').where('id', '=', id).executeTakeFirst();
  if (!mail) throw new Failure('notFound');
  return mail;
}

async function requireServer(context: ActorContext): Promise<void> {
  if (!(await mailServer(context))) throw new Failure('conflict', { key: 'mail.notSetUp' });
}

export const mailHandlers: Handlers<typeof mailCalls> = {
  'GET /email/status': async (_input, context) => ({ setUp: (await mailServer(context)) !== null }),

  'GET /email/page': async (query, context) => {
    const { db, t } = context;
    const { searchValue: words, searchStatus } = query;
    let mails = visibleMails(context).orderBy('createdAt', 'desc').orderBy('id');
    if (searchStatus) mails = mails.where('status', '=', searchStatus);
    if (words) mails = mails.where(({ or }) => or([contains(db, 'recipient', words), contains(db, 'subject', words)]));
    return mapPage(await paginate(db, mails, query), (mail) => ({ ...mail, problem: sayStored(t, mail.problem) }));
  },

  'GET /email/content': async ({ id }, context) => {
    const mail = await findMail(context, id);
    return { ...mail, problem: sayStored(context.t, mail.problem), content: sanitizeRichText(mail.html).html };
  },

  'POST /email/send': async ({ to, subject, content }, context) => {
    const { db, actor, now } = context;
    await requireServer(context);
    const copies = to.map((recipient) => ({ id: newId(), recipient, subject, senderId: actor.userId }));
    for (const copy of copies) {
      await db.transaction().execute(async (tx) => {
        await queueMail(tx, { ...copy, html: await keepRichText(tx, `mail:${copy.id}`, content) }, now);
      });
    }
    return { ids: copies.map(({ id }) => id) };
  },

  'POST /email/resend': async ({ id }, context) => {
    await findMail(context, id);
    await requireServer(context);
    await context.db.transaction().execute(async (tx) => {
      if (!(await reopenMail(tx, id))) throw new Failure('conflict', { key: 'mail.notFailed' });
      await enqueue(tx, sendMail, { id }, { now: context.now, key: id });
    });
    return null;
  },
};

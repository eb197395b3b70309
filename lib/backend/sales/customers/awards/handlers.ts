import { sql } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import { changeList } from '@/lib/backend/sales/customers/write';
import type { ActorContext, Handlers } from '@/lib/backend/access/handler';
import type { AwardAnswer, customerAwardCalls } from '@/lib/contract/customer-awards';
import { customersLots, listAwards } from './list';
import { ANSWER_ID } from './verdicts';

async function answer(context: ActorContext, { id, outcome, reason, note }: AwardAnswer): Promise<null> {
  const { db, actor, now } = context;
  const lots = await customersLots(context, {});
  const award = await lots
    .select(['noticeId', 'lot', 'winnerId', ANSWER_ID.as('answerId')])
    .where('projectId', '=', id.replace(/-\d+$/, ''))
    .where(sql`ledger."projectId" || '-' || ledger.position`, '=', id)
    .executeTakeFirst();
  if (!award) throw new Failure('notFound', { key: 'awards.notFound' });
  if (!outcome && (reason ?? note)) throw new Failure('badInput', { key: 'awards.chooseOutcome' }, 'outcome');
  const { answerId, ...lot } = award;
  if (answerId !== null) await db.deleteFrom('awardAnswers').where('id', '=', answerId).execute();
  if (!outcome) return null;
  const given = { outcome, reason: outcome === 'won' ? null : reason, note, userId: actor.userId, createdAt: now };
  await db
    .insertInto('awardAnswers')
    .values({ ...lot, ...given })
    .execute();
  return null;
}

export const customerAwardHandlers: Handlers<typeof customerAwardCalls> = {
  'GET /workbenches/customer/awards': (query, context) => listAwards(context, query),
  'POST /workbenches/customer/answerAward': (given, context) =>
    changeList(context.db, (db) => answer({ ...context, db }, given)),
};

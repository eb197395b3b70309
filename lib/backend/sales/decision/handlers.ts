import type { Handlers } from '@/lib/backend/access/handler';
import { likeAwards } from '@/lib/backend/analysis/prices/advice';
import { Failure } from '@/lib/backend/platform/core/failure';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { decisionCalls } from '@/lib/contract/decision';
import { callOf } from './call';
import { decisionCard } from './card';
import { checklistOf, checklistSheet, requireCard } from './checklist';

const priceAdviceFor = remembered(async (db, id: string) => {
  const call = await callOf(db, id);
  if (!call) throw new Failure('notFound', { key: 'decision.noCall' });
  const { budget, bidDeadline, priceByLowest, scoreSplit } = call.facts;
  // A bidder knows what was awarded until bids close.
  const day = (bidDeadline ?? call.publishedAt).slice(0, 10);
  return {
    ...(await likeAwards(db, { id: call.id, day, budget })),
    pricePoints: (priceByLowest && scoreSplit?.price) || null,
  };
});

export const decisionHandlers: Handlers<typeof decisionCalls> = {
  'GET /workbenches/decision/card/{id}': ({ id }, context) => decisionCard(context, id),

  'GET /workbenches/decision/checklist/{id}': async ({ id }, context) => {
    const card = requireCard(await decisionCard(context, id));
    return checklistSheet(card.title, checklistOf(card, context.t), context.t);
  },

  'GET /workbenches/decision/price/{id}': ({ id }, { db }) => priceAdviceFor(db, id),
};

import type { Handlers } from '@/lib/backend/access/handler';
import type { planCalls } from '@/lib/contract/plans';
import { findPlan, searchPlans } from './list';

export const planHandlers: Handlers<typeof planCalls> = {
  'POST /workbenches/plan/search': (input, { db }) => searchPlans(db, input),
  'GET /workbenches/plan/detail/{id}': ({ id }, { db }) => findPlan(db, id),
};

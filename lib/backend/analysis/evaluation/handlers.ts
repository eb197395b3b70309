import type { Handlers } from '@/lib/backend/access/handler';
import type { evaluationCalls } from '@/lib/contract/evaluation';
import { assess } from './assess';
import { editModel, modelOf } from './model';

export const evaluationHandlers: Handlers<typeof evaluationCalls> = {
  'POST /workbenches/company/assessment': (query, context) => assess(context, query),

  'GET /workbenches/evaluation/detail': ({ side }, { db }) => modelOf(db, side),

  'POST /workbenches/evaluation/edit': async (edit, { db }) => {
    await editModel(db, edit);
    return null;
  },

  'POST /workbenches/evaluation/reset': async ({ side }, { db }) => {
    await db.deleteFrom('evaluationModels').where('side', '=', side).execute();
    return null;
  },
};

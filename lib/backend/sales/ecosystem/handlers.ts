import { defaultRegionOf } from '@/lib/backend/people/account/profile';
import type { Handlers } from '@/lib/backend/access/handler';
import { inSlowLane } from '@/lib/backend/platform/store/slow-lane';
import type { ecosystemCalls } from '@/lib/contract/ecosystem';
import { lotsBehindScore } from './evidence';
import { rankSuppliers } from './ranking';
import { previewSheet } from './sheet';

export const ecosystemHandlers: Handlers<typeof ecosystemCalls> = {
  'GET /workbenches/winbidder/defaultPreview': async (paging, context) => {
    const region = await defaultRegionOf(context.db, context.actor);
    return rankSuppliers(inSlowLane(context), { ...paging, region: region ? [region.code] : [] });
  },

  'POST /workbenches/winbidder/previewQueryCooperation': (query, context) => rankSuppliers(inSlowLane(context), query),

  'GET /workbenches/winbidder/evidence': (query, context) => lotsBehindScore(context, query),

  'GET /workbenches/winbidder/sheet': (question, context) => previewSheet(inSlowLane(context), question),
};

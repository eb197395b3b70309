import type { Handlers } from '@/lib/backend/access/handler';
import { resumeSweep, sweepProgress } from '@/lib/backend/records/sweeps/control';
import type { rereadCalls } from '@/lib/contract/sweeps';
import { rereadSweep } from './sweep';

export const rereadHandlers: Handlers<typeof rereadCalls> = {
  'GET /workbenches/reread/status': (_input, { db, t }) => sweepProgress(db, rereadSweep, t),

  'POST /workbenches/reread/start': async (_input, { db, t, now }) => {
    await db.transaction().execute((tx) => resumeSweep(tx, rereadSweep, now));
    return sweepProgress(db, rereadSweep, t);
  },
};

import type { Handlers } from '@/lib/backend/access/handler';
import { sweepProgress } from '@/lib/backend/records/sweeps/control';
import type { productLineCalls } from '@/lib/contract/product-lines';
import { correctLines } from './correct';
import { addLine, deleteLine, editLine } from './edit';
import { rematchSweep } from './rematch';
import { findLine, pageOfLines, linesInUse } from './queries';

export const productLineHandlers: Handlers<typeof productLineCalls> = {
  'GET /workbenches/straw/subject/subject/product': (_input, { db }) => linesInUse(db),

  'GET /workbenches/productLine/page': (input, { db }) => pageOfLines(db, input),

  'GET /workbenches/productLine/detail/{keyCode}': ({ keyCode }, { db }) => findLine(db, keyCode),

  'GET /workbenches/productLine/status': (_input, { db, t }) => sweepProgress(db, rematchSweep, t),

  'POST /workbenches/productLine/add': async (input, { db, now }) => ({
    keyCode: await db.transaction().execute((tx) => addLine(tx, input, now)),
  }),

  'POST /workbenches/productLine/edit': async (input, { db, now }) => {
    await db.transaction().execute((tx) => editLine(tx, input, now));
    return null;
  },

  'POST /workbenches/correction/productLines': async ({ noticeId, keyCode, otherKeyCodes = [] }, context) => {
    const keyCodes = keyCode === undefined ? null : keyCode > 0 ? [keyCode, ...otherKeyCodes] : [];
    const correction = { noticeId, keyCodes, userId: context.actor.userId };
    await context.db.transaction().execute((tx) => correctLines(tx, correction, context));
    return null;
  },

  'POST /workbenches/productLine/delete': async ({ keyCode }, { db, now, registry }) => {
    await db.transaction().execute(async (tx) => {
      const line = await findLine(tx, keyCode);
      await deleteLine(tx, keyCode, now);
      for (const tell of registry.lineDeletions) await tell(tx, line, now);
    });
    return null;
  },
};

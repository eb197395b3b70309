import type { Handlers } from '@/lib/backend/access/handler';
import type { sampleCalls } from '@/lib/contract/sample';
import { requestRemoval, requestSample, sampleStatus } from './requests';

export const sampleHandlers: Handlers<typeof sampleCalls> = {
  'GET /workbenches/sample/status': (_input, { db }) => sampleStatus(db),
  'POST /workbenches/sample/load': (_input, { db, actor, now }) => requestSample(db, actor.userId, now),
  'POST /workbenches/sample/remove': (_input, { db, now }) => requestRemoval(db, now),
};

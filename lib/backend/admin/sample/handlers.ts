import type { Handlers } from '@/lib/backend/access/handler';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { sampleCalls } from '@/lib/contract/sample';
import { requestRemoval, requestSample, sampleStatus } from './requests';

const statusOf = remembered(sampleStatus);

export const sampleHandlers: Handlers<typeof sampleCalls> = {
  'GET /workbenches/sample/status': (_input, { db }) => statusOf(db),
  'POST /workbenches/sample/load': (_input, { db, actor, now }) => requestSample(db, actor.userId, now),
  'POST /workbenches/sample/remove': (_input, { db, now }) => requestRemoval(db, now),
};

import type { Handlers } from '@/lib/backend/access/handler';
import { countToCap } from '@/lib/backend/platform/store/paging';
import { remembered } from '@/lib/backend/platform/store/memory';
import { startOfDay } from '@/lib/domain/time';
import type { forecastCalls } from '@/lib/contract/forecasts';
import { formatDay } from '@/lib/domain/time';
import { findForecast, findIntention } from './detail';
import { hitRate } from './hit-rate';
import { searchForecasts } from './list';
import { outlookOf } from './outlook';
import { historyOf } from './outlook/history';
import { topicOf } from './outlook/topic';

const forecastsOn = remembered(searchForecasts);

export const forecastHandlers: Handlers<typeof forecastCalls> = {
  'POST /workbenches/forecast/intention/search': (input, { db, now }) => forecastsOn(db, input, startOfDay(now)),
  'GET /workbenches/forecast/hitRate': async (_input, { db, now }) => ({
    ...(await hitRate(db, formatDay(now))),
    waiting: (await countToCap(db, db.selectFrom('staleForecasts'))).totalRows,
  }),
  'GET /workbenches/forecast/project/forecast/{id}': ({ id }, { db, now }) => findForecast(db, id, now),
  'GET /workbenches/straw/subject/forecast/{id}': ({ id }, { db, now }) => findIntention(db, id, now),
  'POST /workbenches/straw/subject/forecast/history': async ({ id }, { db }) => historyOf(db, await topicOf(db, id)),
  'GET /workbenches/straw/subject/outlook/{id}': ({ id }, { db }) => outlookOf(db, id),
};

import { findForecasts, searchForecasts } from '@/lib/backend/analysis/forecasts/list';
import { forecastQuery, type Forecast, type ForecastQuery } from '@/lib/contract/forecasts';
import { forecastAddress } from '@/lib/domain/forecasts';
import { column, deepLinkColumn, inWanOrUndisclosed, joined, NAME, regionColumns, SUM, TIME } from './columns';
import { countExactly } from './count';
import { pagedExport } from './paged-export';

const DAY = { ...TIME, width: 16 };

export const forecastExport = pagedExport<ForecastQuery, Forecast>({
  query: forecastQuery,
  subject: ({ keyword }) => keyword,
  page: (query, { db, now }) => searchForecasts(db, query, now),
  count: async (query, { db, now }) => countExactly(db, (await findForecasts(db, query, now)).query),
  columns: [
    column('projectName', ({ name }) => name, { width: 50 }),
    column('forecastKind', ({ kind }, { t }) => t(`forecasts.kinds.${kind}`), { width: 13 }),
    column('forecastState', ({ state }, { t }) => t(`forecasts.views.${state}`), { width: 11 }),
    ...regionColumns(),
    column('buyer', ({ buyer }) => buyer, NAME),
    column('expectedAmount', ({ amount }, context) => inWanOrUndisclosed(amount, context), SUM),
    column('windowStart', ({ windowStart }) => windowStart, DAY),
    column('windowEnd', ({ windowEnd }) => windowEnd, DAY),
    column('lastSuppliers', ({ suppliers }) => joined(suppliers.map(({ name }) => name)), NAME),
    column('serviceEnd', ({ grounds }) => (grounds.kind === 'contract' ? grounds.endsOn : null), DAY),
    column('need', ({ need }) => need, { width: 50 }),
    column('madeOn', ({ madeOn }) => madeOn, DAY),
    deepLinkColumn(forecastAddress),
  ],
});

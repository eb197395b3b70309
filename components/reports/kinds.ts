import { narrowestRegions } from '@/components/ui/form/region-options';
import type { Span } from '@/lib/domain/report-periods';
import type { Query } from '@/lib/web/addresses';
import { inMarket } from '@/lib/web/market';

/** Each is also a kind of order, which makes its Word file. */
export const REPORTS = {
  dataReport: {
    path: '/dataReport',
    route: 'GET /workbenches/report/data',
    span: 'days30',
    more: ['method', 'measure'],
  },
  industryReport: { path: '/industryReport', route: 'GET /workbenches/report/industry', span: 'months12', more: [] },
  operatorReport: {
    path: '/operatorHome',
    route: 'GET /workbenches/report/operators',
    span: 'months12',
    more: ['place', 'measure', 'withMall'],
  },
  weeklyReport: {
    path: '/weeklyReport',
    route: 'GET /workbenches/report/weekly',
    span: 'lastWeek',
    more: ['departmentId', 'withMall'],
  },
} as const;

export type ReportKind = keyof typeof REPORTS;

/** The page's query with its usual span, unless it has dates or a span of its own. */
export function withSpan(query: Query, usual: Span): Query {
  const span = query.startDate || query.endDate ? undefined : query.span || usual;
  return { ...query, span, region: narrowestRegions(query.region) };
}

/** What a report's call takes from its page's query. */
export function reportQueryIn(kind: ReportKind, given: Query): Query {
  const query = withSpan(inMarket(given), REPORTS[kind].span);
  const names = [
    'span',
    'startDate',
    'endDate',
    'region',
    'industry',
    'keyCode',
    'keyCodes',
    'ict',
    ...REPORTS[kind].more,
  ];
  return Object.fromEntries(names.flatMap((name) => (query[name]?.length ? [[name, query[name]]] : [])));
}

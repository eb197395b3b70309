import { column, deepLinkColumn, inWanOrUndisclosed, NAME, SUM, TIME } from '@/lib/backend/output/exports/columns';
import { customerColumns, customersOf, type Managed } from '@/lib/backend/output/exports/customers';
import type { ExportColumn } from '@/lib/backend/output/exports/list-export';
import { pagedExport } from '@/lib/backend/output/exports/paged-export';
import { pursuitColumns, pursuitsOf, type Pursued } from '@/lib/backend/output/exports/pursuits';
import { listLots } from '@/lib/backend/analysis/statistics/brands';
import { statisticCalls, type LotQuery, type LotRow } from '@/lib/contract/statistics';
import { formatWan, inWan } from '@/lib/domain/money';
import { subjectOf } from './subject';

export const lotColumns: ExportColumn<LotRow>[] = [
  column('title', ({ title }) => title, { width: 60 }),
  column('lot', ({ lot }) => lot, { width: 10 }),
  column('awardedOn', ({ day }) => day, { ...TIME, width: 13 }),
  column('region', ({ regionName }) => regionName, { width: 14 }),
  column('projectNo', ({ projectNo }) => projectNo, { width: 24 }),
  column('buyer', ({ buyer }) => buyer?.name, NAME),
  column('agency', ({ agency }) => agency?.name, NAME),
  column('method', ({ method }, { t }) => method && t(`statistics.methods.${method}`), { width: 13 }),
  column('budget', ({ budget }) => inWan(budget), SUM),
  column('winners', ({ winner }) => winner?.name, NAME),
  // An absurd sum is text, so that the column adds up to the figure on the page.
  column(
    'awardAmount',
    ({ amount, absurdAmount }, context) =>
      absurdAmount === null
        ? inWanOrUndisclosed(amount, context)
        : context.t('project.lots.absurd', { sum: formatWan(absurdAmount) }),
    SUM,
  ),
  column('rate', ({ rate }) => rate, { width: 14, extra: true }),
  column('operator', ({ operatorName }) => operatorName),
  column('basis', ({ basis }, { t }) => t(`project.lots.basis.${basis}`), { width: 16 }),
];

export const lotExport = pagedExport<LotQuery, LotRow & Pursued & Managed>({
  query: statisticCalls['POST /workbenches/statistic/company/history'].input,
  subject: subjectOf,
  async page(query, context) {
    const { rows, totalRows } = await listLots(context, query);
    const pursuits = await pursuitsOf(context, rows);
    const customers = await customersOf(
      context,
      rows.map(({ buyer }) => buyer?.id),
    );
    return {
      totalRows,
      rows: rows.map((row) => ({ ...row, pursuits: pursuits(row.projectId), customers: customers(row.buyer?.id) })),
    };
  },
  columns: [
    ...lotColumns,
    ...customerColumns(),
    ...pursuitColumns(),
    deepLinkColumn(({ noticeId }) => `/bidsDetails/${noticeId}`),
  ],
});

import { column, deepLinkColumn, industryColumn, joined, NAME, TIME } from './columns';
import { countExactly } from './count';
import { customerColumns } from './customers';
import { pagedExport } from './paged-export';
import { lotColumns } from './statistics/lots';
import { awardQuery, type Award, type AwardQuery } from '@/lib/contract/customer-awards';
import { customerCalls, type Customer, type CustomerQuery } from '@/lib/contract/customers';
import { regionPath } from '@/lib/domain/regions';
import { pageOfAwards } from '@/lib/backend/sales/customers/awards/list';
import { customersWanted, listCustomers } from '@/lib/backend/sales/customers/list';

/** Its headers are the import's, so the file can be edited and brought back. */
export const customerExport = pagedExport<CustomerQuery, Customer>({
  query: customerCalls['GET /workbenches/customer/page'].input,
  page: (query, context) => listCustomers(context, query),
  count: (query, context) =>
    countExactly(context.db, context.db.selectFrom('customers').where(customersWanted(context, query))),
  columns: [
    { key: 'name', header: 'customers.fields.name', value: ({ name }) => name, ...NAME, always: true },
    { key: 'level', header: 'customers.fields.level', value: ({ level }) => level },
    industryColumn(),
    {
      key: 'region',
      header: 'customers.fields.region',
      value: ({ region }) =>
        regionPath(region ?? '')
          .map(({ name }) => name)
          .join(''),
      ...NAME,
    },
    column('accountManager', ({ manager }) => manager),
    { key: 'aliases', header: 'customers.fields.aliases', value: ({ aliases }) => joined(aliases), ...NAME },
    { key: 'note', header: 'customers.fields.note', value: ({ note }) => note, ...NAME },
    {
      key: 'lastNoticeOn',
      header: 'customers.fields.lastNoticeOn',
      value: ({ lastNoticeOn }) => lastNoticeOn,
      ...TIME,
    },
  ],
});

export const awardExport = pagedExport<AwardQuery, Award>({
  query: awardQuery,
  page: (query, context) => pageOfAwards(context, query),
  columns: [
    ...lotColumns,
    ...customerColumns(),
    { key: 'outcome', header: 'awards.outcome', value: ({ outcome }, { t }) => t(`awards.outcomes.${outcome}`) },
    column('bidReason', ({ reason }, { t }) => reason && t(`pursuits.reasons.${reason}`), { width: 18 }),
    { key: 'note', header: 'awards.note', value: ({ note }) => note, ...NAME },
    deepLinkColumn(({ noticeId }) => `/bidsDetails/${noticeId}`),
  ],
});

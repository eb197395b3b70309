import type { MessageKey } from '@/messages';
import type { PagePath } from './pages';
import type { Permission } from './permissions';

export interface OrderKindEntry {
  title: MessageKey;
  /** The page that shows the same content, under the same query. Its own permission is needed too. */
  page: PagePath;
  access: Permission;
}

/** All that can be exported or ordered. How each file is made is in `backend/registry/orders.ts`. */
// prettier-ignore
export const ORDER_KINDS = {
  notices: { title: 'exports.kinds.notices', page: '/opportunityCheck', access: 'notice:export' },
  forecasts: { title: 'exports.kinds.forecasts', page: '/bidsNotice', access: 'notice:export' },
  lots: { title: 'exports.kinds.lots', page: '/tenderDetail', access: 'company:export' },
  customers: { title: 'customers.title', page: '/customerEdit', access: 'customer:export' },
  awards: { title: 'awards.title', page: '/customerAwards', access: 'customer:export' },
  buyers: { title: 'exports.kinds.buyers', page: '/purchaser', access: 'company:export' },
  winners: { title: 'exports.kinds.winners', page: '/tenderer', access: 'company:export' },
  ecosystem: { title: 'exports.kinds.ecosystem', page: '/winnerCheck', access: 'company:export' },
  topTen: { title: 'exports.kinds.topTen', page: '/tenderDetail', access: 'company:export' },
  dataReport: { title: 'reports.data.title', page: '/dataReport', access: 'company:export' },
  industryReport: { title: 'reports.industry.title', page: '/industryReport', access: 'company:export' },
  weeklyReport: { title: 'weekly.title', page: '/weeklyReport', access: 'company:export' },
  operatorReport: { title: 'reports.operators.report', page: '/operatorHome', access: 'company:export' },
} as const satisfies Record<string, OrderKindEntry>;

export type OrderKind = keyof typeof ORDER_KINDS;

import type { MenuIcon } from '@/lib/domain/icons';
import type { MessageKey } from '@/messages';
import type { PagePath } from './pages';

export const BUILT_IN_APPS = ['tender', 'operator', 'system'] as const;

export type BuiltInApp = (typeof BUILT_IN_APPS)[number];

/** A group shows only while it has an entry that the user may open. Groups follow their application's own pages. */
// prettier-ignore
export const MENU_GROUPS = {
  '/businessOpportunity': { app: 'tender', title: 'menus.groups.businessOpportunity', icon: 'Fund' },
  '/customers': { app: 'tender', title: 'menus.groups.customers', icon: 'Solution' },
  '/analysis': { app: 'tender', title: 'menus.groups.analysis', icon: 'Bank' },
  '/bigData': { app: 'tender', title: 'menus.groups.bigData', icon: 'Cluster' },
  '/dataExport': { app: 'tender', title: 'menus.groups.dataExport', icon: 'BarChart' },
  '/gathering': { app: 'tender', title: 'menus.groups.gathering', icon: 'Database' },
  '/system/people': { app: 'system', title: 'menus.groups.people', icon: 'Team' },
  '/system/data': { app: 'system', title: 'menus.groups.data', icon: 'Database' },
  '/system/messaging': { app: 'system', title: 'menus.groups.messaging', icon: 'Mail' },
  '/system/platform': { app: 'system', title: 'menus.groups.platform', icon: 'Setting' },
  '/system/operations': { app: 'system', title: 'menus.groups.operations', icon: 'Dashboard' },
} as const satisfies Record<`/${string}`, { app: BuiltInApp; title: MessageKey; icon: MenuIcon }>;

export type MenuGroup = keyof typeof MENU_GROUPS;

type MenuLine = { page: PagePath; title?: MessageKey; at?: 'start' | 'end' } & (
  { in: MenuGroup } | { in: BuiltInApp; icon: MenuIcon }
);

/** Kin share one menu entry, as its tabs, for as long as they stand in the same group. */
export const KIN: PagePath[][] = [
  ['/bidsNotice', '/planToBuild', '/approvals'],
  ['/addWatchedCompany', '/keyEnterprises'],
  ['/purchaser', '/companies'],
  ['/supplierCompare', '/evaluation', '/cooperation'],
  ['/dataReport', '/weeklyReport', '/orders'],
  ['/industryReport', '/activityStatistics'],
  ['/sources', '/coverage', '/imports', '/absurdAmounts'],
  ['/ourCompanies', '/holdings', '/userManagement'],
];

/**
 * A page joins the menu by a line at the end, since stores keep the places that earlier lines gave. Its title, and who
 * sees it, come from its line in `pages.ts`.
 */
// prettier-ignore
export const MENU_PAGES: MenuLine[] = [
  { page: '/index', in: 'tender', icon: 'Home' },
  { page: '/opportunityCheck', in: '/businessOpportunity' },
  { page: '/subscriptions', in: '/businessOpportunity' },
  { page: '/bidsNotice', in: '/businessOpportunity' },
  { page: '/planToBuild', in: '/businessOpportunity' },
  { page: '/approvals', in: '/businessOpportunity' },
  { page: '/keyProjects', in: '/businessOpportunity' },
  { page: '/tenderer', in: '/analysis' },
  { page: '/purchaser', in: '/analysis' },
  { page: '/supplierCompare', in: '/analysis' },
  { page: '/evaluation', in: '/analysis' },
  { page: '/customerEdit', in: '/customers' },
  { page: '/customerAwards', in: '/customers' },
  { page: '/addWatchedCompany', in: '/customers' },
  { page: '/keyEnterprises', in: '/customers' },
  { page: '/companies', in: '/analysis' },
  { page: '/policyFiles', in: '/analysis' },
  { page: '/productLines', in: '/system/data' },
  { page: '/synonyms', in: '/system/data' },
  { page: '/operatorGroups', in: '/system/data' },
  { page: '/ourCompanies', in: '/system/data' },
  { page: '/winnerCheck', in: '/bigData' },
  { page: '/cooperation', in: '/analysis' },
  { page: '/reread', in: '/system/data' },
  { page: '/system/config', in: '/system/platform' },
  { page: '/system/notices', in: '/system/messaging' },
  { page: '/system/email', in: '/system/messaging' },
  { page: '/system/sms', in: '/system/messaging' },
  { page: '/system/apps', in: '/system/platform' },
  { page: '/system/menus', in: '/system/platform' },
  { page: '/system/dictionaries', in: '/system/platform' },
  { page: '/system/areas', in: '/system/platform' },
  { page: '/system/codeGenerate', in: '/system/platform' },
  { page: '/system/machine', in: '/system/operations' },
  { page: '/system/timers', in: '/system/operations' },
  { page: '/system/jobs', in: '/system/operations' },
  { page: '/system/logs', in: '/system/operations' },
  { page: '/system/files', in: '/system/operations' },
  { page: '/operatorHome', in: 'operator', icon: 'Home' },
  { page: '/opportunityCheck', in: 'operator', icon: 'Search' },
  { page: '/sources', in: '/gathering' },
  { page: '/coverage', in: '/gathering' },
  { page: '/imports', in: '/gathering' },
  { page: '/absurdAmounts', in: '/gathering' },
  { page: '/userManagement', in: 'tender', icon: 'Team', at: 'end' },
  { page: '/system/users', in: '/system/people' },
  { page: '/system/registrations', in: '/system/people' },
  { page: '/system/organisations', in: '/system/people' },
  { page: '/system/positions', in: '/system/people' },
  { page: '/system/roles', in: '/system/people' },
  { page: '/system/onlineUsers', in: '/system/people' },
  { page: '/dataReport', in: '/dataExport' },
  { page: '/industryReport', in: '/dataExport' },
  { page: '/activityStatistics', in: '/dataExport' },
  { page: '/orders', in: '/dataExport' },
  { page: '/exportQuotas', in: '/system/data' },
  { page: '/operatorHome', in: '/dataExport', title: 'menus.share', at: 'start' },
  { page: '/ourCompanies', in: 'tender', icon: 'Flag', at: 'end' },
  { page: '/holdings', in: 'tender', icon: 'Flag', at: 'end' },
  { page: '/weeklyReport', in: '/dataExport', at: 'start' },
];

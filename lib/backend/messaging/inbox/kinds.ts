import type { InboxKind } from './kind';

/** What users are told of. Their notification settings list the kinds in this order. */
// prettier-ignore
export const inboxKinds = {
  security: { tab: 'messages', label: 'inbox.kinds.security', help: 'inbox.kinds.securityHelp', mandatory: true },
  source: { tab: 'todos', label: 'collect.alertKind', help: 'collect.alertKindHelp', permission: 'source:enable' },
  timer: { tab: 'todos', label: 'inbox.kinds.timer', help: 'inbox.kinds.timerHelp', permission: 'timer:edit' },
  upgrade: { tab: 'messages', label: 'reread.upgraded.kind', help: 'reread.upgraded.kindHelp', permission: 'reading:edit', mandatory: true, bellOnly: true },
  registration: { tab: 'todos', label: 'inbox.kinds.registration', help: 'inbox.kinds.registrationHelp', permission: 'registration:edit' },
  handOver: { tab: 'messages', label: 'users.handOver.title', help: 'users.handOver.newsHelp', mandatory: true },
  announcement: { tab: 'notices', label: 'announcements.kind', help: 'announcements.kindHelp', mandatory: true },
  pursuitNews: { tab: 'notices', label: 'pursuits.kinds.news', help: 'pursuits.kinds.newsHelp', permission: 'pursuit:query' },
  pursuitDeadline: { tab: 'notices', label: 'pursuits.kinds.deadline', help: 'pursuits.kinds.deadlineHelp', permission: 'pursuit:query' },
  pursuitTeam: { tab: 'messages', label: 'pursuits.kinds.team', help: 'pursuits.kinds.teamHelp', permission: 'pursuit:query', mandatory: true },
  pursuitHanded: { tab: 'todos', label: 'pursuits.kinds.handed', help: 'pursuits.kinds.handedHelp', permission: 'pursuit:query', mandatory: true, bellOnly: true },
  pursuitApproval: { tab: 'todos', label: 'pursuits.kinds.approval', help: 'pursuits.kinds.approvalHelp', permission: 'pursuitApproval:edit', mandatory: true },
  customerNews: { tab: 'notices', label: 'customers.kinds.news', help: 'customers.kinds.newsHelp', permission: 'customer:query' },
  customerHanded: { tab: 'messages', label: 'customers.kinds.handed', help: 'customers.kinds.handedHelp', permission: 'customer:query' },
  watchNews: { tab: 'notices', label: 'watches.title', help: 'watches.kindHelp', permission: 'company:query' },
  delivery: { tab: 'messages', label: 'delivery.failedKind', help: 'delivery.failedKindHelp', mandatory: true, bellOnly: true },
  order: { tab: 'messages', label: 'orders.title', help: 'orders.news.help' },
  report: { tab: 'messages', label: 'reports.data.title', help: 'reports.saved.newsHelp', permission: 'company:query' },
  lineDeleted: { tab: 'messages', label: 'subscriptions.lineKind', help: 'subscriptions.lineKindHelp', permission: 'notice:query', mandatory: true },
  subscription: { tab: 'messages', label: 'subscriptions.title', help: 'subscriptions.kindHelp', permission: 'notice:query', mandatory: true, bellOnly: true },
} as const satisfies Record<string, InboxKind>;

export type InboxKindName = keyof typeof inboxKinds;

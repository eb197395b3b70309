import { rewindReports } from '@/lib/backend/output/reports/saved/send';
import { movedBack, type Rewind } from '@/lib/backend/platform/jobs/rewind';
import { rewindReminders } from '@/lib/backend/sales/pursuits/reminders';

// prettier-ignore
export const rewinds: Rewind[] = [
  movedBack('timers', 'lastRunAt'),
  movedBack('jobs', 'runAt', 'createdAt'),
  movedBack('attempts', 'madeAt', 'waitUntil'),
  movedBack('smsMessages', 'createdAt'),
  movedBack('deliveryTurns', 'nextAt'),
  movedBack('deliveries', 'createdAt', 'sentAt'),
  movedBack('subscriptions', 'createdAt'),
  movedBack('digests', 'createdAt'),
  movedBack('orders', 'createdAt'),
  movedBack('hosts', 'nextTurnAt'),
  movedBack('robotRules', 'fetchedAt'),
  movedBack('sources', 'nextRunAt', 'restUntil', 'lastSuccessAt'),
  movedBack('sourceRuns', 'dueAt'),
  movedBack('sourceMarks', 'sweptAt'),
  movedBack('sourceBacklog', 'dueAt'),
  rewindReminders,
  rewindReports,
];

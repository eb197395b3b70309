import { clearTimerAlert, raiseTimerAlert } from '@/lib/backend/messaging/inbox/timer-alerts';
import { stopReportsOfLine } from '@/lib/backend/output/reports/saved/deleted-line';
import type { Registry } from '@/lib/backend/platform/services';
import { customerConditions } from '@/lib/backend/sales/customers/units';
import { pauseSubscriptionsOfLine } from '@/lib/backend/sales/subscriptions/deleted-line';
import { teamConditions } from '@/lib/backend/sales/pursuits/team';
import { watchConditions } from '@/lib/backend/sales/watches/feed';
import { configGroups } from './config';
import { derivations } from './derivations';
import { digestParts } from './digest';
import { fitRules } from './fit';
import { holdings } from './holdings';
import { jobs } from './jobs';
import { makers } from './orders';
import { rewinds } from './rewinds';
import { seeds } from './seeds';
import { watchers } from './watchers';

export const registry: Registry = {
  configGroups,
  derivations,
  digestParts,
  filterRules: [customerConditions, watchConditions, teamConditions],
  fitRules,
  holdings,
  jobs,
  lineDeletions: [pauseSubscriptionsOfLine, stopReportsOfLine],
  makers,
  rewinds,
  seeds,
  timerAlerts: { raise: raiseTimerAlert, clear: clearTimerAlert },
  watchers,
};

import type { Watcher } from '@/lib/backend/records/projects/watcher';
import { pursuitWatcher } from '@/lib/backend/sales/pursuits/watcher';
import { subscriptionWatcher } from '@/lib/backend/sales/subscriptions/arrivals';
import { forecastWatcher } from '@/lib/backend/analysis/forecasts/stale';
import { companyWatcher } from '@/lib/backend/sales/watches/watcher';

// prettier-ignore
export const watchers: Watcher[] = [
  pursuitWatcher,
  companyWatcher,
  subscriptionWatcher,
  forecastWatcher,
];

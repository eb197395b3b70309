import { ownedRows, type Holding } from '@/lib/backend/people/users/holding';
import { pursuitHolding } from '@/lib/backend/sales/pursuits/hand-on';
import { subscriptionHolding } from '@/lib/backend/sales/subscriptions/save';
import { watchHolding } from '@/lib/backend/sales/watches/save';

// prettier-ignore
export const holdings: Holding[] = [
  ownedRows('users.holdings.imports', 'batches', 'ownerId'),
  pursuitHolding,
  ownedRows('reports.saved.title', 'savedReports', 'ownerId'),
  ownedRows('customers.title', 'customers', 'managerId'),
  watchHolding,
  subscriptionHolding,
];

import { ownedRows, type Holding } from '@/lib/backend/people/users/holding';
import { pursuitHolding } from '@/lib/backend/sales/pursuits/hand-on';
import { subscriptionHolding } from '@/lib/backend/sales/subscriptions/save';
import { watchHolding } from '@/lib/backend/sales/watches/save';

// prettier-ignore
export const holdings: Holding[] = [
  // Their notices are everybody's, and a manager can still undo them.
  ownedRows('users.holdings.imports', 'notice:query', 'batches', 'ownerId'),
  pursuitHolding,
  ownedRows('reports.saved.title', 'company:query', 'savedReports', 'ownerId'),
  ownedRows('customers.title', 'customer:edit', 'customers', 'managerId'),
  ownedRows('visit.notes.title', 'customer:edit', 'visits', 'ownerId'),
  watchHolding,
  subscriptionHolding,
];

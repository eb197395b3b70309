import type { OrderContext } from '@/lib/backend/output/orders/maker';
import { conditionsOf } from '@/lib/backend/analysis/statistics/conditions';
import type { LedgerFilter } from '@/lib/contract/ledger-query';

/** A filter's conditions in words, for a file's name. */
export async function subjectOf(filter: LedgerFilter, context: OrderContext): Promise<string> {
  return (await conditionsOf(context, filter)).map(({ label }) => label.replace(/^.*?[：:]/, '')).join(' ');
}

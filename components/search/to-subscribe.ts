import type { Query } from '@/lib/web/addresses';

const ASKS_FOR = ['keyword', 'anyWords', 'companyId', 'customerId', 'myCustomers', 'watched', 'watchGroup', 'watchId'];

/** The page opens on ICT by itself. That must not narrow a subscription to words or companies, and so cost an alert. */
export function toSubscribe(search: Query): Query {
  return ASKS_FOR.some((name) => search[name]) ? { ...search, ict: undefined } : search;
}

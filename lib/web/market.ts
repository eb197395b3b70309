import { ALL_LINES } from '@/lib/domain/market';
import { single, type Query } from './addresses';

/**
 * A page's query with its market settled. One line in a link becomes a choice in the field that takes several. Where
 * the address chooses no market, the page opens on ICT, unless `byDefault` says otherwise.
 */
export function inMarket(query: Query, byDefault = true): Query {
  const keyCode = single(query.keyCode);
  if (keyCode && keyCode !== String(ALL_LINES)) return { ...query, keyCode: undefined, keyCodes: keyCode };
  return byDefault && !keyCode && !query.ict ? { ...query, ict: 'true' } : query;
}

/** Laid over a query, each chooses a market. */
export const MARKETS = {
  ict: { ict: 'true', keyCode: undefined, withWorks: undefined },
  withWorks: { ict: 'true', keyCode: undefined, withWorks: 'true' },
  all: { ict: undefined, keyCode: String(ALL_LINES), keyCodes: undefined, withWorks: undefined },
} satisfies Record<string, Query>;

export type MarketName = keyof typeof MARKETS;

export function marketNameOf({ ict, keyCodes, withWorks }: Query): MarketName {
  if (ict !== 'true' && !keyCodes?.length) return 'all';
  return withWorks === 'true' ? 'withWorks' : 'ict';
}

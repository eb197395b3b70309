import type { Environment } from '@/lib/backend/platform/core/settings';
import { startCcgp } from '@/lib/backend/intake/sources/testing/ccgp';
import type { StandInOptions } from '@/lib/backend/intake/sources/testing/stand-in';
import type { Dialect } from '@/lib/backend/testing/store';
import { openCollector } from './collector';

/** Gives a function that opens a collector whose ccgp source reads a stand-in. Both are closed after each test. */
export function useCcgp(dialect: Dialect = 'sqlite') {
  const closers: (() => Promise<void>)[] = [];
  afterEach(() => Promise.all(closers.splice(0).map((close) => close())));
  return async ({ categories = ['dfgg/gkzb'], ...options }: StandInOptions = {}, environment: Environment = {}) => {
    const portal = await startCcgp({ categories, ...options });
    const collector = await openCollector(dialect, environment);
    closers.push(portal.close, collector.close);
    await collector.aim('ccgp', portal, { categories });
    return { portal, collector };
  };
}

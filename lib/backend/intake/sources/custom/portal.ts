import { sourceRules } from '@/lib/contract/source-rules';
import { SECOND } from '@/lib/domain/time';
import { NO_FILTERS, type Portal } from '../model/portal';
import { siteByRules } from './site';

/** The portal of every source made in the browser. Its settings are the rules that read the site. */
export const customPortal: Portal = {
  code: 'custom',
  name: 'portals.names.custom',
  defaultBaseUrl: null,
  pace: { intervalMs: 3 * SECOND },
  regions: [],
  backfill: NO_FILTERS,
  testedAgainst: 'preview',
  caveats: ['portals.caveats.noDateFilter'],
  categories: [],
  settings: sourceRules.transform((rules) => ({ ...rules, baseUrl: new URL(rules.url).origin })),
  open: (settings) => siteByRules(sourceRules.parse(settings)),
};

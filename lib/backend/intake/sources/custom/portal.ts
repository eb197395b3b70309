import { sourceRules } from '@/lib/contract/source-rules';
import { SECOND } from '@/lib/domain/time';
import type { Portal } from '../model/portal';
import { detailParser } from './read-detail';
import { listParser } from './read-list';
import { listRequest } from './templates';

/** The portal of every source made in the browser. Its settings are the rules that read the site. */
export const customPortal: Portal = {
  code: 'custom',
  name: 'portals.names.custom',
  defaultBaseUrl: null,
  pace: { intervalMs: 3 * SECOND },
  regions: [],
  backfill: { byDate: false, byRegion: false, byKeyword: false },
  testedAgainst: 'preview',
  caveats: ['portals.caveats.noDateFilter'],
  categories: [],
  settings: sourceRules.transform((rules) => ({ ...rules, baseUrl: new URL(rules.url).origin })),
  open(settings) {
    const rules = sourceRules.parse(settings);
    return {
      feeds: [
        {
          key: 'list',
          label: { key: 'portals.categories.list' },
          listRequest: ({ page }) => listRequest(rules, page),
          parseList: listParser(rules),
        },
      ],
      parseDetail: detailParser(rules),
    };
  },
};

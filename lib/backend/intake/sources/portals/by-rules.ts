import { SECOND } from '@/lib/domain/time';
import { definePortal, NO_FILTERS, type Description, type Portal } from '../model/portal';

/** A site that is nothing but its rules, as the browser's editor would make them. */
export interface RuledSite
  extends Pick<Portal, 'code' | 'name'>, Partial<Pick<Portal, 'categories' | 'caveats' | 'pace' | 'testedAgainst'>> {
  baseUrl: string;
  /** Its notices' source, which is part of their identity. */
  source: string;
  /** Its division, or nothing for the whole country. */
  area?: string;
  rules(baseUrl: string): Description['rules'];
}

export function portalByRules({
  baseUrl,
  source,
  area,
  rules,
  categories = [],
  caveats = [],
  ...facts
}: RuledSite): Portal {
  const { bodyFrom, rows, format } = rules(baseUrl);
  return definePortal({
    pace: { intervalMs: 4 * SECOND },
    testedAgainst: 'oneCrawler',
    ...facts,
    defaultBaseUrl: baseUrl,
    regions: area ? [area] : 'national',
    backfill: NO_FILTERS,
    caveats: [
      ...caveats,
      ...(bodyFrom === 'none' ? (['portals.caveats.titlesOnly'] as const) : []),
      ...(format === 'html' && !rows ? (['portals.caveats.detected'] as const) : []),
      'portals.caveats.noDateFilter',
    ],
    categories: categories.length > 0 ? categories : [{ code: 'list', label: { key: 'portals.categories.list' } }],
    openCategories: categories.length > 0,
    describe: (base) => ({ source, rules: { ...rules(base), area } }),
  });
}

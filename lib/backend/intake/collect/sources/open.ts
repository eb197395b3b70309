import { Failure } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { NO_FILTERS, type Backfill, type Portal } from '@/lib/backend/intake/sources/model/portal';
import type { Site } from '@/lib/backend/intake/sources/model/types';
import { findPortal } from '@/lib/backend/intake/sources/portals';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Source } from '../tables';

export async function getSource(db: Db, id: string): Promise<Source> {
  const source = await db.selectFrom('sources').selectAll().where('id', '=', id).executeTakeFirst();
  if (!source) throw new Failure('notFound', { key: 'collect.noSuchSource', values: { id } });
  return source;
}

/** The rules that an administrator has saved over a built-in portal's. */
export const repairOf = ({ portal, settings }: Pick<Source, 'portal' | 'settings'>): unknown =>
  portal === 'custom' ? undefined : fromJson(settings).rules;

export function portalOf({ portal: code }: Pick<Source, 'portal'>): Portal {
  const portal = findPortal(code);
  if (!portal) throw new Failure('notFound', { key: 'collect.noSuchSource', values: { id: code } });
  return portal;
}

/** The filters that a source can ask for. Rules have none. */
export const filtersOf = (source: Source): Backfill => (repairOf(source) ? NO_FILTERS : portalOf(source).backfill);

export const hasRules = (source: Source): boolean =>
  source.portal === 'custom' || portalOf(source).describe !== undefined;

export const nameOf = (source: Pick<Source, 'name' | 'portal'>, t: Translate): string =>
  source.name ?? t(portalOf(source).name);

export const isBuiltIn = ({ id, portal }: Pick<Source, 'id' | 'portal'>): boolean => id === portal;

/** Where a portal is read unless its source says otherwise. */
export function usualBaseUrl(portal: Portal, { CCGP_BASE_URL }: Settings): string | null {
  return (portal.code === 'ccgp' && CCGP_BASE_URL) || portal.defaultBaseUrl;
}

/** The source's stored settings, over those of the environment. */
export function settingsOf(source: Source, settings: Settings): Record<string, unknown> {
  const baseUrl = usualBaseUrl(portalOf(source), settings);
  return { ...(baseUrl && { baseUrl }), ...fromJson(source.settings) };
}

export const siteOf = (source: Source, settings: Settings): Site => portalOf(source).open(settingsOf(source, settings));

import type { Translate } from '@/lib/backend/platform/core/wording';
import { PORTALS } from '@/lib/backend/intake/sources/portals';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { regionName } from '@/lib/domain/regions';
import type { Source } from '../tables';
import { portalOf } from './open';

/** The divisions that a source covers. Empty where nobody has said. */
export function regionsOf(source: Source): 'national' | string[] {
  const { area } = fromJson(source.settings);
  return typeof area === 'string' && area ? [area] : portalOf(source).regions;
}

export function areaOf(source: Source, t: Translate): string {
  const regions = regionsOf(source);
  return regions === 'national' ? t('collect.national') : regions.map(regionName).join('、');
}

/** Added sources, then the built-in ones in the order that they are offered. */
export async function allSources(db: Db): Promise<Source[]> {
  const sources = await db.selectFrom('sources').selectAll().orderBy('createdAt').orderBy('id').execute();
  const place = ({ id }: Source): number => PORTALS.findIndex(({ code }) => code === id);
  return sources.sort((a, b) => place(a) - place(b));
}

import { writeConfig } from '@/lib/backend/platform/config/store';
import type { Services } from '@/lib/backend/platform/services';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SourceProposal } from '@/lib/contract/sources';
import { DAY, formatDay } from '@/lib/domain/time';
import { collectConfig } from '../config';
import { isOurs } from '../run/ranks';
import { startRun } from '../run/start';
import { allSources, areaOf, regionsOf } from './area';
import { changeSource, switchSource } from './change';
import { getSource, nameOf, portalOf } from './open';

/** The sites of these regions, then the national ones. A portal that needs rests is offered but not recommended. */
export async function proposeSources(db: Db, regions: string[], t: Translate): Promise<SourceProposal[]> {
  const sources = await allSources(db);
  const local = sources.filter((source) => {
    const covered = regionsOf(source);
    return covered !== 'national' && covered.some((region) => isOurs(region, regions));
  });
  return [...local, ...sources.filter((source) => regionsOf(source) === 'national')].map((source) => ({
    id: source.id,
    name: nameOf(source, t),
    area: areaOf(source, t),
    caveats: portalOf(source).caveats.map((key) => t(key)),
    recommended: !portalOf(source).pace.rest,
    enabled: source.enabledAt !== null,
  }));
}

export async function applySetup(
  services: Services,
  regions: string[],
  ids: string[],
  backfillDays: number,
): Promise<void> {
  const { db, clock } = services;
  const sources = await Promise.all(ids.map((id) => getSource(db, id)));
  await writeConfig(services, collectConfig, { ourRegions: regions });
  const range = { from: formatDay(clock.now() - backfillDays * DAY), to: formatDay(clock.now()) };
  for (const source of sources) {
    // The portals that filter by region hold more than their pace lets anyone read in full.
    const narrowed = source.enabledAt === null && regions.length > 0 && portalOf(source).backfill.byRegion;
    if (narrowed) await changeSource(db, source, { ourRegionsOnly: 1 });
    await switchSource(services, source.id, true);
    if (backfillDays > 0) await startRun(services, await getSource(db, source.id), range);
  }
}

import { writeConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SourceProposal } from '@/lib/contract/sources';
import { DAY, formatDay } from '@/lib/domain/time';
import { collectConfig } from '../config';
import { isOurs } from '../run/ranks';
import { startRun } from '../run/start';
import type { Source } from '../tables';
import { allSources, areaOf, regionsOf } from './area';
import { changeSource, switchSource } from './change';
import { filtersOf, getSource, nameOf, portalOf } from './open';

function isLocalTo(source: Source, regions: string[]): boolean {
  const covered = regionsOf(source);
  return covered !== 'national' && covered.some((region) => isOurs(region, regions));
}

/** The sites of these regions, then the national ones. One that needs rests, or is known not to work, is not recommended. */
export async function proposeSources(
  db: Db,
  regions: string[],
  regionsBefore: string[],
  t: Translate,
): Promise<SourceProposal[]> {
  const sources = await allSources(db);
  const isFirstTime = sources.every(({ enabledAt, lastSuccessAt }) => enabledAt === null && lastSuccessAt === null);
  const local = sources.filter((source) => isLocalTo(source, regions));
  return [...local, ...sources.filter((source) => regionsOf(source) === 'national')].map((source) => {
    const { pace, caveats, obstacle } = portalOf(source);
    const enabled = source.enabledAt !== null;
    const stands = obstacle && source.lastSuccessAt === null ? t(obstacle) : null;
    const recommended = !pace.rest && !stands;
    // What was left unticked once stays so.
    const isNewOffer = isFirstTime || (local.includes(source) && !isLocalTo(source, regionsBefore));
    return {
      ...{ id: source.id, name: nameOf(source, t), area: areaOf(source, t), recommended, enabled },
      caveats: caveats.map((key) => t(key)),
      obstacle: stands,
      chosen: enabled || (recommended && isNewOffer),
    };
  });
}

interface Setup {
  regions: string[];
  ids: string[];
  offered: string[];
  backfillDays: number;
}

export async function applySetup(services: Services, { regions, ids, offered, backfillDays }: Setup): Promise<void> {
  const { db, clock } = services;
  const sources = await Promise.all(ids.map((id) => getSource(db, id)));
  const unticked = (await allSources(db)).filter(
    ({ id, enabledAt }) => enabledAt !== null && offered.includes(id) && !ids.includes(id),
  );
  if (sources.length + unticked.length === 0)
    throw new Failure('badInput', { key: 'collect.input.noSource' }, 'sources');
  for (const { id } of unticked) await switchSource(services, id, false);
  await writeConfig(services, collectConfig, { ourRegions: regions });
  const range = { from: formatDay(clock.now() - backfillDays * DAY), to: formatDay(clock.now()) };
  for (const source of sources) {
    // The portals that filter by region hold more than their pace lets anyone read in full.
    const narrowed = source.enabledAt === null && regions.length > 0 && filtersOf(source).byRegion;
    if (narrowed) await changeSource(db, source, { ourRegionsOnly: 1 });
    await switchSource(services, source.id, true);
    if (backfillDays > 0) await startRun(services, await getSource(db, source.id), range);
  }
}

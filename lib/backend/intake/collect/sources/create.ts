import { newId } from '@/lib/backend/platform/core/ids';
import type { Seed } from '@/lib/backend/platform/services';
import type { Portal } from '@/lib/backend/intake/sources/model/portal';
import { PORTALS } from '@/lib/backend/intake/sources/portals';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import type { Source } from '../tables';
import { portalOf } from './open';

export function switchedOff(portal: Portal, now: Instant): Source {
  return {
    id: portal.code,
    portal: portal.code,
    name: null,
    settings: toJson<Record<string, unknown>>({}),
    enabledAt: null,
    // A portal that needs rests cannot be read through twice an hour.
    intervalMinutes: portal.pace.rest ? 360 : 30,
    ourRegionsOnly: 0,
    withAttachments: 1,
    nextRunAt: 0,
    restUntil: 0,
    lastSuccessAt: null,
    failedRuns: 0,
    failedDetails: 0,
    problem: null,
    createdAt: now,
  };
}

/** Every portal whose address is known has a source from the start, switched off. */
export const seedSources: Seed = async (tx, now) => {
  const rows = PORTALS.filter(({ defaultBaseUrl }) => defaultBaseUrl).map((portal) => switchedOff(portal, now));
  await tx
    .insertInto('sources')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
};

export interface NewSource {
  /** `custom`, a family such as `epoint`, or any other portal's code. */
  portal: string;
  name: string;
  settings: Record<string, unknown>;
  intervalMinutes?: number;
}

/** Adds a source, switched off, and gives its id. Wrong settings throw a `ZodError`. */
export async function createSource(tx: Db, given: NewSource, now: Instant): Promise<string> {
  const portal = portalOf(given);
  portal.settings.parse(given.settings);
  const usual = switchedOff(portal, now);
  const id = newId();
  const intervalMinutes = given.intervalMinutes ?? usual.intervalMinutes;
  await tx
    .insertInto('sources')
    .values({ ...usual, id, name: given.name, settings: toJson(given.settings), intervalMinutes })
    .execute();
  return id;
}

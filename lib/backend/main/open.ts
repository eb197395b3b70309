import { pino } from 'pino';
import { upgradeStore } from '@/lib/backend/admin/backup/upgrade';
import type { WithStore } from '@/lib/backend/platform/cli/command';
import { createClock } from '@/lib/backend/platform/core/clock';
import { parseSettings, type Settings } from '@/lib/backend/platform/core/settings';
import type { Services } from '@/lib/backend/platform/services';
import { lock } from '@/lib/backend/platform/store/dialect';
import { openStore } from '@/lib/backend/platform/store/open';
import { registry } from './registry';

/** Opens the store, creating or migrating it first. Close it with `db.destroy()`. */
export async function openServices(settings: Settings, clock = createClock(settings.WORKBENCH_NOW)): Promise<Services> {
  const services = await openAsItIs(settings, clock);
  const { db } = services;
  try {
    await upgradeStore(services);
    await db.transaction().execute(async (tx) => {
      await lock(tx, 'seed');
      for (const seed of registry.seeds) await seed(tx, clock.now());
    });
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return services;
}

/** Opens the store without changing it, whatever release made it. */
export async function openAsItIs(settings: Settings, clock = createClock(settings.WORKBENCH_NOW)): Promise<Services> {
  const log = pino({ level: settings.LOG_LEVEL }, process.stderr);
  return { db: await openStore(settings, log), clock, settings, log, registry };
}

function using(open: (settings: Settings) => Promise<Services>): WithStore {
  return async (work) => {
    const services = await open(parseSettings(process.env));
    try {
      return await work(services);
    } finally {
      await services.db.destroy();
    }
  };
}

export const withServices = using(openServices);
export const withStoreAsItIs = using(openAsItIs);

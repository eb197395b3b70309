import { pino, type Logger } from 'pino';
import { backUpBeforeUpgrade } from '@/lib/backend/admin/backup/folder';
import { seeds } from '@/lib/backend/main/registry/seeds';
import { lock } from '@/lib/backend/platform/store/dialect';
import { migrate } from '@/lib/backend/platform/store/migrate';
import { openStore } from '@/lib/backend/platform/store/open';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import { createClock, type Clock } from '@/lib/backend/platform/core/clock';
import type { Settings } from '@/lib/backend/platform/core/settings';

/** All that the back end needs from outside. It is passed in, never imported. */
export interface Services {
  db: Db;
  clock: Clock;
  settings: Settings;
  log: Logger;
}

/** Adds built-in rows that are missing. It runs at every start, and leaves what users changed. */
export type Seed = (tx: Db, now: Instant) => Promise<void>;

/** Opens the store, creating or migrating it first. Close it with `db.destroy()`. */
export async function openServices(settings: Settings, clock = createClock(settings.WORKBENCH_NOW)): Promise<Services> {
  const services = await openAsItIs(settings, clock);
  const { db } = services;
  try {
    await backUpBeforeUpgrade(services);
    await migrate(db);
    await db.transaction().execute(async (tx) => {
      await lock(tx, 'seed');
      for (const seed of seeds) await seed(tx, clock.now());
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
  return { db: await openStore(settings, log), clock, settings, log };
}

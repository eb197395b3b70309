import type { Logger } from 'pino';
import type { Instant } from '@/lib/domain/time';
import type { Clock } from './core/clock';
import type { Settings } from './core/settings';
import type { Db } from './store/schema';

/** All that the back end needs from outside. It is passed in, never imported. */
export interface Services {
  db: Db;
  clock: Clock;
  settings: Settings;
  log: Logger;
  registry: Registry;
}

/** How a lower floor calls upward: it adds a list to this interface, and `main/registry` fills it. */
export interface Registry {
  seeds: Seed[];
}

/** Adds built-in rows that are missing. It runs at every start, and leaves what users changed. */
export type Seed = (tx: Db, now: Instant) => Promise<void>;

/** When something happens, and who must hear of it. A request's context is one. */
export interface Occasion {
  now: Instant;
  registry: Registry;
}

export const occasionOf = ({ clock, registry }: Pick<Services, 'clock' | 'registry'>): Occasion => ({
  now: clock.now(),
  registry,
});

import type { Instant } from '@/lib/domain/time';

export interface Clock {
  now(): Instant;
}

/** The real time, or a clock that runs at the real pace from `start`. */
export function createClock(start?: Instant): Clock {
  const offset = start === undefined ? 0 : start - Date.now();
  return { now: () => Date.now() + offset };
}

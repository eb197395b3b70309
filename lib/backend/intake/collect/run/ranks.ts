import type { RunKind } from '@/lib/contract/sources';

/** What a source fetches first: our regions before others, and live before back-fill. */
const ORDER = [
  'live detail ours',
  'live list',
  'live detail others',
  'live attachment ours',
  'backfill detail ours',
  'backfill detail others',
  // After its details, so that a long back-fill keeps no more than a page in the backlog.
  'backfill list',
  'backfill attachment ours',
  'live attachment others',
  'backfill attachment others',
] as const;

export const rankOfList = (run: RunKind): number => ORDER.indexOf(`${run} list`);

export const rankOfItem = (run: RunKind, kind: 'detail' | 'attachment', ours: boolean): number =>
  ORDER.indexOf(`${run} ${kind} ${ours ? 'ours' : 'others'}`);

/** A notice known only by its province may be in our city. */
export function isOurs(region: string | null, ourRegions: string[]): boolean {
  return region !== null && ourRegions.some((ours) => region.startsWith(ours) || ours.startsWith(region));
}

import { listFilters, type ListFilter } from '@/lib/backend/intake/sources/model/list-filters';
import type { Backfill } from '@/lib/backend/intake/sources/model/portal';
import { PROVINCES } from '@/lib/domain/regions';
import type { Cursor, Place, Plan } from '../tables';

/** One feed under one filter, read page by page from the newest. */
export interface Walk {
  feed: string;
  filter: ListFilter;
}

export const FIRST_PLACE: Cursor = { walk: 0, page: 1, tries: 0, skipped: [], detours: [], unanswered: 0 };

/** A run's walks in order: our regions first, then the whole country. */
export function walksOf({ feeds, regions, everywhere, ...plan }: Plan, backfill: Backfill): Walk[] {
  const { from, to } = plan.recent ?? plan;
  const narrowed = backfill.byRegion && regions.length > 0;
  const filters = [
    ...(narrowed ? listFilters(backfill, { from, to, regions }) : []),
    ...(everywhere || !narrowed ? listFilters(backfill, { from, to }) : []),
  ];
  return filters.flatMap((filter) => feeds.map((feed) => ({ feed, filter })));
}

/** The start of the walk after this one. */
export function nextWalk({ walk, skipped, detours, unanswered }: Cursor): Cursor {
  const [next = { walk: walk + 1, page: 1 }, ...later] = detours;
  return { ...next, tries: 0, skipped, detours: later, unanswered };
}

// The national platform has no filter for Hong Kong, Macao or Taiwan.
const PARTS = PROVINCES.map(({ code }) => code).filter((code) => code < '70');

/** A walk's filter, narrowed to the province that the cursor has got to. */
export const filterAt = ({ filter }: Walk, { part }: Cursor): ListFilter =>
  part === undefined ? filter : { ...filter, region: PARTS[part] };

/** The start of this walk's first province, or of its next one. After the last, the next walk. */
export function nextPart(cursor: Cursor): Cursor {
  const { walk, part = -1, skipped, detours, unanswered } = cursor;
  return part + 1 < PARTS.length
    ? { walk, page: 1, part: part + 1, tries: 0, skipped, detours, unanswered }
    : nextWalk(cursor);
}

/** Goes back over what was skipped, and then on from where the run had got to. */
export function resumed({ walk, page, part, skipped, detours }: Cursor): Cursor {
  const places: Place[] = [...skipped, { walk, page, part }, ...detours];
  return nextWalk({ ...FIRST_PLACE, detours: places });
}

import { byText } from '@/lib/backend/platform/core/ranks';
import type { Measure } from '@/lib/contract/ledger-query';
import type { Party } from './dimensions';
import { groupingOf, type Lots } from './held/lots';
import { Tally } from './held/tally';

export interface Rise {
  id: string;
  later: number;
  earlier: number;
}

/** The companies whose figure is greater in the later lots than in the earlier ones. */
export function risesOf(later: Lots, earlier: Lots, party: Party, measure: Measure): Rise[] {
  const grouping = groupingOf(later, party);
  const [now, before] = [new Tally(later, grouping), new Tally(earlier, grouping)];
  const rises: Rise[] = [];
  for (let slot = 0; slot < now.size; slot++) {
    const figure = now[measure][slot] ?? 0;
    const former = before[measure][before.slotOf(now.group[slot] ?? 0)] ?? 0;
    const id = figure > former && now.keyOf(slot);
    if (id) rises.push({ id, later: figure, earlier: former });
  }
  return rises;
}

export const greatestRiseFirst = (a: Rise, b: Rise): number =>
  b.later - b.earlier - (a.later - a.earlier) || byText(a.id, b.id);

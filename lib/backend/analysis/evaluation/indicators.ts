import { otherSide } from '@/lib/backend/analysis/statistics/dimensions';
import { groupingOf, type Grouping, type Lots } from '@/lib/backend/analysis/statistics/held/lots';
import type { Tally } from '@/lib/backend/analysis/statistics/held/tally';
import type { Indicator, Side } from '@/lib/domain/evaluation';
import { fromWan } from '@/lib/domain/money';

/** Null where it is not known. */
export type Measured = Record<Indicator, number | null>;

/** Counts the different groups of one company's rows after another's, with no set to make for each. */
function distinctCounter({ column, groups, keys }: Grouping): (rows: number[]) => number {
  const seenAt = new Int32Array(keys.length);
  let turn = 0;
  return (rows) => {
    let count = 0;
    turn++;
    for (const row of rows) {
      const group = groups[column[row] ?? 0] ?? 0;
      if (group > 0 && seenAt[group] !== turn) count++;
      seenAt[group] = turn;
    }
    return count;
  };
}

/** Gives the indicators of the company in a slot of the tally. */
export function measurer(lots: Lots, tally: Tally, side: Side, yearAgo: string): (slot: number) => Measured {
  const { project } = lots.held.columns;
  const [other, line] = [groupingOf(lots, otherSide(side)), groupingOf(lots, 'productLine')];
  const [countOthers, countCities] = [distinctCounter(other), distinctCounter(groupingOf(lots, 'city'))];
  const firstRecent = lots.held.runs.find(({ day }) => day >= yearAgo)?.start ?? Infinity;
  return (slot) => {
    const rows = tally.rowsOf(slot);
    const deals: number[] = [];
    let recent = 0;
    let inAnyLine = 0;
    for (const row of rows) {
      const party = other.groups[other.column[row] ?? 0] ?? 0;
      if (party > 0) deals.push((project[row] ?? 0) + party);
      if (row >= firstRecent) recent++;
      if (line.groups[line.column[row] ?? 0]) inAnyLine++;
    }
    const others = countOthers(rows);
    // A project's lots that go to one supplier are one deal, and no sign of coming back.
    const openness = others > 0 ? (100 * others) / (others === deals.length ? others : new Set(deals).size) : null;
    return {
      amount: tally.known[slot] ? (tally.amount[slot] ?? 0) / fromWan(1) : null,
      lots: rows.length,
      recent,
      ictShare: (100 * inAnyLine) / rows.length,
      openness,
      customers: others || null,
      repeatShare: openness === null ? null : 100 - openness,
      cities: countCities(rows) || null,
    };
  };
}

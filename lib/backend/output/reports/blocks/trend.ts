import { groupingOf, lotsOf } from '@/lib/backend/analysis/statistics/held/lots';
import { Tally } from '@/lib/backend/analysis/statistics/held/tally';
import { NO_TOTALS } from '@/lib/backend/analysis/statistics/totals';
import type { Group, Totals } from '@/lib/contract/ledger-query';
import { addDays, mondayOf } from '@/lib/domain/days';
import { lengthOf, type Days } from '@/lib/domain/report-periods';
import type { Scope } from '../scope';

export interface Step extends Days {
  name: string;
  tick: string;
}

const STEPS = [
  { upTo: 31, keyOf: (day: string): string => day },
  { upTo: 100, keyOf: mondayOf },
  { upTo: 1100, keyOf: (day: string): string => day.slice(0, 7) },
];

/** The period in days, weeks, months or years, as suits its length. The first and last may be cut short. */
export function stepsOf(days: Days, keyOf = STEPS.find(({ upTo }) => lengthOf(days) <= upTo)?.keyOf): Step[] {
  const steps = new Map<string, Days>();
  for (let day = days.startDate; day <= days.endDate; day = addDays(day, 1)) {
    const key = keyOf?.(day) ?? day.slice(0, 4);
    steps.set(key, { startDate: steps.get(key)?.startDate ?? day, endDate: day });
  }
  return [...steps].map(([key, { startDate, endDate }]) => {
    if (key.length < 10) return { startDate, endDate, name: key, tick: key };
    const name = startDate === endDate ? key : `${startDate} ~ ${endDate.slice(5)}`;
    return { startDate, endDate, name, tick: startDate.slice(5) };
  });
}

export const monthsOf = (days: Days): Step[] => stepsOf(days, (day) => day.slice(0, 7));

export function addUp(parts: Totals[]): Totals {
  const days = parts.flatMap(({ firstDay, lastDay }) => [firstDay ?? [], lastDay ?? []].flat()).sort();
  const sum = (name: 'lots' | 'amount' | 'unknown' | 'absurd'): number =>
    parts.reduce((total, part) => total + (part[name] ?? 0), 0);
  return {
    ...{ ...NO_TOTALS, lots: sum('lots'), unknown: sum('unknown'), absurd: sum('absurd') },
    amount: parts.some(({ amount }) => amount !== null) ? sum('amount') : null,
    ...(days.length > 0 && { firstDay: days[0], lastDay: days.at(-1) }),
  };
}

/** Every step is listed, so that a gap in the data shows as one. */
export async function trendOf(scope: Scope, steps: Step[]): Promise<(Group & { tick: string })[]> {
  const lots = await lotsOf(scope, scope.filter);
  const tally = new Tally(lots, groupingOf(lots, 'day'));
  const daily = Array.from({ length: tally.size }, (_, slot) => tally.totalsOf(slot));
  return steps.map(({ name, tick, startDate, endDate }) => ({
    ...addUp(daily.filter(({ firstDay: day }) => day !== null && day >= startDate && day <= endDate)),
    ...{ key: name, name, tick, narrowing: { startDate, endDate } },
  }));
}

import { inTurns } from '@/lib/backend/platform/core/in-turns';
import { addDays, daysApart } from '@/lib/domain/days';
import { LEEWAY_DAYS, type Draft } from './draft';
import { isOneOff, isStandingNeed, runsForYears } from './needs';
import type { Purchase } from './purchases';
import { purchaseName } from './subject';
import { SAME_SUBJECT, SubjectIndex } from './subject-index';

const YEAR = 365;
/** A call that follows sooner than this is another lot or another try. */
const SAME_ROUND_DAYS = 150;
const SHOP_ORDER = 700;

/** One purchase of a subject that a buyer may buy again. */
export interface Turn {
  purchase: Purchase;
  /** How many years running it has been bought, this one included. */
  years: number;
  next?: Purchase;
}

export const isAYearOn = (from: Purchase, to: Purchase): boolean =>
  Math.abs(daysApart(from.day, to.day) - YEAR) <= LEEWAY_DAYS;

/** Replays one buyer's purchases in order. Only `next` comes from a later purchase, and no rule reads it. */
export async function turnsOf(purchases: Purchase[], leastLikeness = SAME_SUBJECT): Promise<Turn[]> {
  const turns: Turn[] = [];
  const seen = new SubjectIndex<{ subject: string; series: Turn[] }>([], leastLikeness);
  for await (const purchase of inTurns(purchases)) {
    const { subject, type, day, isRetender } = purchase;
    if (!subject || type === SHOP_ORDER) continue;
    const [match] = seen.find(subject);
    const series = match?.series ?? [];
    if (match?.subject !== subject) seen.add({ subject, series });
    const last = series.at(-1);
    const sameRoundDays = isRetender ? YEAR - LEEWAY_DAYS - 1 : SAME_ROUND_DAYS;
    if (last && daysApart(last.purchase.day, day) <= sameRoundDays) continue;
    const turn = { purchase, years: last && isAYearOn(last.purchase, purchase) ? last.years + 1 : 1 };
    if (last) last.next = purchase;
    series.push(turn);
    turns.push(turn);
  }
  return turns;
}

/** The less history a subject has, the more its own words must show that it is yearly. */
export function willRecur({ purchase: { subject, title }, years }: Turn): boolean {
  if (years >= 3) return true;
  if (years === 2) return !isOneOff(subject);
  return (
    isStandingNeed(subject) && !runsForYears(subject) && new Set(title.match(/20\d\d(?=学?年|[-—~至])/g)).size === 1
  );
}

export async function recurringDrafts(purchases: Purchase[]): Promise<Draft[]> {
  return (await turnsOf(purchases)).filter(willRecur).map(({ purchase, years, next }) => {
    const lastDay = addDays(purchase.day, YEAR + LEEWAY_DAYS);
    return {
      notice: purchase,
      name: purchaseName(purchase.title, purchase.buyer),
      amount: purchase.budget,
      grounds: { kind: 'recurring', years, lastOn: purchase.day },
      window: [addDays(purchase.day, YEAR - LEEWAY_DAYS), lastDay],
      lapsesOn: lastDay,
      closedBy: next && next.day <= lastDay ? next : undefined,
    };
  });
}

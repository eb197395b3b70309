import { DAY, formatDay, formatMinute, HOUR, MINUTE, type Instant } from '@/lib/domain/time';
import { inventRetender, type Purchase } from './invent/purchase';
import type { Random } from './invent/random';
import { correction, intention, tender } from './write/calls';
import type { Draft } from './write/html';
import { award, candidates, contract, failure } from './write/results';

export type Step = 'intention' | 'tender' | 'correction' | 'failure' | 'candidates' | 'award' | 'contract';

/** One notice of a purchase, and the day on which it is published. */
export interface Episode extends Draft {
  purchase: Purchase;
  step: Step;
  day: Instant;
}

/** That many days later, or the Monday after. */
function workday(from: Instant, days: number): Instant {
  const day = from + days * DAY;
  const weekday = new Date(formatDay(day)).getUTCDay();
  return day + (weekday === 6 ? 2 : weekday === 0 ? 1 : 0) * DAY;
}

/** All that is ever published about a purchase, and about its re-tender if it fails. */
export function storyOf(random: Random, purchase: Purchase): Episode[] {
  const episodes: Episode[] = [];
  const publish = (step: Step, day: Instant, draft: Draft): number => episodes.push({ ...draft, purchase, step, day });
  const { calledOn, method, retenderOf, lots } = purchase;
  const opensAt = random.pick([9, 9.5, 14, 14.5]) * HOUR;
  const deadline = (day: Instant): string => formatMinute(day + opensAt);

  if (!retenderOf && random.chance(0.5)) {
    publish('intention', workday(calledOn, -random.between(32, 58)), intention(random, purchase));
  }
  let opensOn = workday(calledOn, method === '公开招标' ? 21 : random.between(7, 12));
  const documents = formatMinute(calledOn + 5 * DAY + 17 * HOUR + 30 * MINUTE);
  publish('tender', calledOn, tender(random, purchase, formatDay(calledOn), { documents, bids: deadline(opensOn) }));
  if (random.chance(0.18)) {
    const movedTo = workday(opensOn, random.between(4, 10));
    publish('correction', workday(calledOn, 3), correction(random, purchase, deadline(opensOn), deadline(movedTo)));
    opensOn = movedTo;
  }

  let day = workday(opensOn, 1);
  if (!retenderOf && random.chance(0.1)) {
    publish('failure', day, failure(random, purchase));
    if (random.chance(0.2)) return episodes;
    return [...episodes, ...storyOf(random, inventRetender(random, purchase, workday(day, random.between(1, 14))))];
  }
  if (method === '公开招标' && random.chance(0.5)) {
    publish('candidates', day, candidates(purchase));
    day = workday(day, 4);
  }
  const announced = random.chance(0.3) ? lots.map((lot) => [lot]) : [lots];
  for (const some of announced) publish('award', day, award(random, purchase, some));
  for (const lot of random.chance(0.7) ? lots : []) {
    const signedOn = workday(day, random.between(5, 25));
    publish('contract', workday(signedOn, 2), contract(random, purchase, lot, formatDay(signedOn)));
  }
  return episodes;
}

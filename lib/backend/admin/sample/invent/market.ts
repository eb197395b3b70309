import { DAY, startOfDay, type Instant } from '@/lib/domain/time';
import { inventTowns, type Town } from './cast';
import { inventPurchase, type Demand, type Purchase } from './purchase';
import type { Random } from './random';
import { SUBJECTS } from './subjects';

const DAYS_BACK = 3 * 365;

/** Three years of purchases. The latest weeks are the busiest, and some are so far only planned. */
export function inventMarket(random: Random, now: Instant, demands: number): Purchase[] {
  const purchases: Purchase[] = [];
  const wanted = random.shuffled(inventTowns(random).flatMap((town) => demandsOf(random, town)));
  for (const demand of wanted.slice(0, demands)) {
    const buy = (daysAgo: number, phase = ''): void => {
      const calledOn = startOfDay(now) - daysAgo * DAY;
      purchases.push(inventPurchase(random, { ...demand, phase }, calledOn, purchases.length + 1));
    };
    const latest = random.chance(0.22)
      ? random.between(-40, 25)
      : random.between(0, demand.subject.yearly ? 364 : 1030);
    if (demand.subject.yearly) {
      for (let daysAgo = latest; daysAgo < DAYS_BACK - 60; daysAgo += random.between(350, 380)) buy(daysAgo);
    } else if (latest < 800 && random.chance(0.15)) {
      buy(latest + random.between(20, 200), '（一期）');
      buy(latest, '（二期）');
    } else buy(latest);
  }
  return purchases;
}

function demandsOf(random: Random, town: Town): Demand[] {
  return town.buyers.flatMap((buyer) =>
    SUBJECTS.filter(({ buyers }) => buyers?.test(buyer.name) ?? true).map((subject) => ({
      ...{ town, buyer, subject, phase: '' },
      namesTheYear: random.chance(subject.yearly ? 0.6 : 0.15),
    })),
  );
}

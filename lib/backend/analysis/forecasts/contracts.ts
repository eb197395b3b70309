import { serviceEndOf } from '@/lib/backend/reading/extract/rules/service-period';
import type { Facts } from '@/lib/contract/facts';
import type { Grounds } from '@/lib/contract/forecasts';
import { addDays, daysApart } from '@/lib/domain/days';
import { LEEWAY_DAYS, type Draft } from './draft';
import { isOneOff, isStandingNeed } from './needs';
import type { Purchase, Result } from './purchases';
import { purchaseName } from './subject';
import type { SubjectIndex } from './subject-index';

/** A shorter period is the time allowed for a job, and a longer one is a misreading or a concession. */
const TERM_DAYS = { least: 300, most: 3660 };
const EARLIEST_RENEWAL_DAYS = 180;
const TIME_TO_DELIVER = /[日天月年]\)?）?[之以]?内|完成|交付|交货|供货|竣工|完工|工期|质保|保修/;

type Term = Omit<Extract<Grounds, { kind: 'contract' }>, 'kind'>;

/** Works and goods also state a period, but nobody buys them again when it ends. */
export function isService({ subject, title }: Purchase): boolean {
  return isStandingNeed(subject) || (!isOneOff(subject) && /服务(?!中心|区|站|器|平台|系统|大厅)/.test(title));
}

/** `readings` are those of the project's notices, the latest first. */
export function contractDraft(
  purchase: Purchase,
  result: Result,
  readings: Facts[],
  purchases: SubjectIndex<Purchase>,
): Draft | null {
  const term = termOf(readings, result.day);
  if (!term) return null;
  const { endsOn } = term;
  const [earliest, lapsesOn] = [addDays(endsOn, -EARLIEST_RENEWAL_DAYS), addDays(endsOn, LEEWAY_DAYS)];
  const renewals = purchases.find(purchase.subject).filter(({ day }) => day >= earliest && day <= lapsesOn);
  return {
    notice: purchase,
    name: purchaseName(purchase.title, purchase.buyer),
    amount: purchase.budget,
    grounds: { kind: 'contract', ...term },
    window: [addDays(endsOn, -LEEWAY_DAYS), endsOn],
    lapsesOn,
    closedBy: renewals.sort((a, b) => a.sortKey - b.sortKey)[0],
  };
}

function termOf(readings: Facts[], awardedOn: string): Term | null {
  const signedOn = readings.find(({ contractDate }) => contractDate)?.contractDate ?? null;
  const terms = readings.flatMap(({ servicePeriod: period, serviceEnd }) => {
    const stated = serviceEnd ?? (period && serviceEndOf(period, signedOn));
    const endsOn = stated ?? (period && !TIME_TO_DELIVER.test(period) ? serviceEndOf(period, awardedOn) : null);
    return endsOn ? { period, endsOn: endsOn.slice(0, 10), estimated: !stated } : [];
  });
  const term = terms.find(({ estimated }) => !estimated) ?? terms[0];
  const days = term ? daysApart(awardedOn, term.endsOn) : 0;
  return term && days >= TERM_DAYS.least && days <= TERM_DAYS.most ? term : null;
}

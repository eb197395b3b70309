import { addDays, daysOfMonth } from '@/lib/domain/days';
import { isWorksPlan } from './plans/read';
import type { Facts, IntentionItem } from '@/lib/contract/facts';
import { LEEWAY_DAYS, type Draft } from './draft';
import type { BuyerNotice, Purchase } from './purchases';
import { purchaseName, subjectOf } from './subject';
import type { SubjectIndex } from './subject-index';

const UNDATED_DAYS = 180;
/** Calls often come later than announced. One that comes this long after the lapse still closes its item. */
const LATE_DAYS = 180;
const MARKS = [/20\d\d(?=年)/, /[一二三四五六七八九十\d]+(?=期)/, /(?<=第)[一二三四五六七八九十\d]+(?=批)/];

export function intentionDrafts(
  notice: BuyerNotice,
  facts: Facts,
  bySubject: SubjectIndex<Purchase>,
  ownProject: Purchase | undefined,
): Draft[] {
  const publishedOn = notice.publishedAt.slice(0, 10);
  const items = facts.items.length > 0 ? facts.items : itemInTitle(notice);
  return items.map(({ name, need, budget, expectedMonth }, position) => {
    const window: Draft['window'] = expectedMonth ? [`${expectedMonth}-01`, daysOfMonth(expectedMonth).endDate] : null;
    const lapsesOn = window
      ? addDays(window[1] > publishedOn ? window[1] : publishedOn, LEEWAY_DAYS)
      : addDays(publishedOn, UNDATED_DAYS);
    const latest = addDays(lapsesOn, LATE_DAYS);
    const call = bySubject
      .find(subjectOf(name, notice.buyer, notice.region))
      .find(({ day, title }) => day >= publishedOn && day <= latest && !contradicts(name, title));
    return {
      ...{ notice, position, name, need, window, lapsesOn },
      amount: budget,
      grounds: { kind: 'intention', expectedMonth },
      closedBy: (items.length === 1 ? ownProject : undefined) ?? call,
    };
  });
}

/** An intention whose items were not read still counts, if its title names what is bought. */
function itemInTitle({ title, buyer, region, budget }: BuyerNotice): IntentionItem[] {
  const name = purchaseName(title.replace(/(?:政府)?采购意向(?:公[开告示])*$/, ''), buyer);
  const subject = subjectOf(name, buyer, region);
  if (isWorksPlan(title, null) || !subject || /意向|^[\d年月至第批次一二三四五六七八九十季度]+$/.test(subject))
    return [];
  return [{ name, budget, need: null, expectedMonth: null }];
}

/** The two name different years, phases or batches. */
function contradicts(one: string, other: string): boolean {
  return MARKS.some((mark) => {
    const [mine, theirs] = [mark.exec(one)?.[0], mark.exec(other)?.[0]];
    return mine && theirs && mine !== theirs;
  });
}

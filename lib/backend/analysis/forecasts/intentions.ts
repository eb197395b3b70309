import { addDays, daysOfMonth } from '@/lib/domain/days';
import { isWorksPlan } from './plans/read';
import type { Facts, IntentionItem } from '@/lib/contract/facts';
import { readTitle } from '@/lib/backend/reading/titles';
import type { Fen } from '@/lib/domain/money';
import { LEEWAY_DAYS, type Draft } from './draft';
import type { BuyerNotice, Purchase } from './purchases';
import { purchaseName, subjectOf } from './subject';
import type { SubjectIndex } from './subject-index';

const UNDATED_DAYS = 180;
/** Calls often come later than announced. One that comes this long after the lapse still closes its item. */
const LATE_DAYS = 180;
/** Services that are bought for a project, before it or beside it. */
const ANCILLARY =
  /(?:监理|设计|勘察|造价|审计|测评|评估|咨询|检测|可研|可行性研究|招标代理)(?=(?:服务|单位|编制|报告)*$)/;
const LEAST_SHARE = 0.1;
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
    const isItself = (purchase: Purchase): boolean => !isAside(purchase, name, budget);
    const call = bySubject
      .find(subjectOf(name, notice.buyer, notice.region))
      .find(
        (each) => each.day >= publishedOn && each.day <= latest && !contradicts(name, each.title) && isItself(each),
      );
    return {
      ...{ notice, position, name, need, window, lapsesOn },
      amount: budget,
      grounds: { kind: 'intention', expectedMonth },
      closedBy: items.length === 1 && ownProject && isItself(ownProject) ? ownProject : call,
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

function servesIt(title: string, name: string): boolean {
  const [service] = ANCILLARY.exec(readTitle(title).name) ?? [];
  return service !== undefined && !name.includes(service.slice(0, 2));
}

/** A call for the supervision of what is intended, or for a sliver of its budget, leaves it still to come. */
function isAside({ title, budget }: Purchase, name: string, intended: Fen | null): boolean {
  return servesIt(title, name) || (budget !== null && intended !== null && budget < intended * LEAST_SHARE);
}

/** The two name different years, phases or batches. */
function contradicts(one: string, other: string): boolean {
  return MARKS.some((mark) => {
    const [mine, theirs] = [mark.exec(one)?.[0], mark.exec(other)?.[0]];
    return mine && theirs && mine !== theirs;
  });
}

import type { StatedTime } from '@/lib/domain/time';
import type { Page } from '../document/page';
import { rangeOfMatch } from '../document/sheet';
import { type Finding, settle, type Verdict } from '../finding';
import { type Dated, explainedDates, type Meaning } from './date-meanings';

export type Dates = Record<
  'bidDeadline' | 'documentDeadline' | 'openingTime' | 'contractDate',
  Verdict<StatedTime> | null
>;

export function readDates(page: Page, publishedAt: StatedTime, isCorrection: boolean): Dates {
  const dated = explainedDates(page, publishedAt, isCorrection);
  const pick = (...meanings: Meaning[]): Verdict<StatedTime> | null => {
    const findings = dated.flatMap((each) => findingOf(each, meanings, publishedAt));
    return isCorrection ? newest(findings) : settle(page, findings, sameTime);
  };
  return {
    bidDeadline: pick('bid', 'opening', 'closing'),
    documentDeadline: pick('document') ?? untilBidsClose(page, pick('bid', 'opening')),
    openingTime: pick('opening') ?? openingWithDeadline(page, pick('bid')),
    contractDate: pick('contract'),
  };
}

export function sameTime(one: StatedTime, other: StatedTime): boolean {
  return one.startsWith(other) || other.startsWith(one);
}

function findingOf(dated: Dated, meanings: Meaning[], publishedAt: StatedTime): Finding<StatedTime>[] {
  const order = dated.meaning && !dated.isOld ? meanings.indexOf(dated.meaning) : -1;
  // A period that ends before it starts holds a slip.
  if (order < 0 || dated.value.slice(0, 10) < (dated.from?.slice(0, 10) ?? '')) return [];
  // Documents are not on offer for a year: such a period is that of a report or a record that bidders must bring.
  if (
    dated.meaning === 'document' &&
    dated.from &&
    dated.value < publishedAt &&
    /-01-01/.test(dated.from) &&
    /-12-31/.test(dated.value)
  )
    return [];
  const isPast = dated.value.slice(0, 10) < publishedAt.slice(0, 10);
  const isVague = dated.meaning === 'document' ? dated.from === null : dated.value.length === 10;
  const rank = (isPast ? 4 : 0) + (isVague ? 2 : 0) + order + (dated.meaning === 'bid' && !dated.isEnd ? 0.75 : 0);
  return [
    {
      value: dated.value,
      start: dated.cueStart,
      end: dated.end,
      rank,
      isRival: order === 0 && !isVague && dated.meaning !== 'document',
    },
  ];
}

/** A correction states the old time and then the new. */
function newest(findings: Finding<StatedTime>[]): Verdict<StatedTime> | null {
  const last = findings.toSorted((a, b) => a.value.localeCompare(b.value)).at(-1);
  return last ? { value: last.value, passages: [last] } : null;
}

/** Documents that can be had `至投标截止时间止`. */
function untilBidsClose(page: Page, deadline: Verdict<StatedTime> | null): Verdict<StatedTime> | null {
  const match =
    deadline &&
    /(?:获取|下载|发售|报名时间)[^。]{0,40}(?:[起日分布][至到]|起,?)(?:(?:[递提]交)?(?:投标|响应|资格预审申请)(?:文件)?(?:[递提]交)?的?截止(?:时间|之?日|前)|开标(?:时间|之?前(?!\w|[一二三四五])))|至投标截止时间[前止]?[^。]{0,80}(?:下载|获取)(?:电子)?招标文件/.exec(
      page.text,
    );
  return match && { value: deadline.value, passages: [rangeOfMatch(match), ...deadline.passages] };
}

function openingWithDeadline(page: Page, deadline: Verdict<StatedTime> | null): Verdict<StatedTime> | null {
  const isSame =
    /开标时间[:为]?(?:同|与)|(?:截止时间|截止)[(、及和即暨/]{1,2}开标时间|开标时间[(、及和即暨/]{1,2}[^,。]{0,8}截止/.test(
      page.text,
    );
  return deadline && isSame ? { value: deadline.value, passages: deadline.passages } : null;
}

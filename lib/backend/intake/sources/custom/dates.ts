import { formatDay, type StatedTime } from '@/lib/domain/time';
import { readStamp } from '../model/stamp';

const IN_ADDRESS = /[/t_](20\d\d)[-/]?(\d\d)[-/]?(\d\d)(?=[/_.-])|\/(20\d\d)\/(\d\d?)\/(\d\d?)\//;
const MONTH_AND_DAY = /(?:^|[\s[【(（:：])(\d\d?)[-/月](\d\d?)日?(?=$|[\s\]】)）])/;

/** Cards draw the day large, apart from its year and month. */
const rejoined = (text: string): string =>
  text
    .replace(/^(\d\d?) ?(20\d\d[-./]\d\d?)$/, '$2-$1')
    .replace(/^(20\d\d[-./]\d\d) ?(\d\d)$/, '$1-$2')
    .replace(/^(\d\d[-./]\d\d) ?(20\d\d)$/, '$2-$1');

export const fullDate = (text: string | undefined): StatedTime | undefined => readStamp(rejoined(text ?? ''));

export function dateInAddress(url: string | undefined): StatedTime | undefined {
  const parts = IN_ADDRESS.exec(url ?? '')?.slice(1);
  return readStamp(parts?.filter(Boolean).join('-'));
}

export const looksDated = (text: string): boolean => fullDate(text) !== undefined || MONTH_AND_DAY.test(text);

/** A list that shows only `03-09` means the last such day before it was served. */
function latestDay(text: string, servedAt: string | undefined): StatedTime | undefined {
  const [, month, day] = MONTH_AND_DAY.exec(text) ?? [];
  const served = Date.parse(servedAt ?? '');
  if (!month || Number.isNaN(served)) return undefined;
  const today = formatDay(served);
  const year = Number(today.slice(0, 4));
  return [year, year - 1].map((each) => readStamp(`${each}-${month}-${day}`)).find((date) => date && date <= today);
}

export function rowDate(text: string | undefined, url: string | undefined, servedAt?: string): StatedTime | undefined {
  return fullDate(text) ?? dateInAddress(url) ?? latestDay(text ?? '', servedAt);
}

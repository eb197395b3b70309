import { parseChineseNumber } from '@/lib/domain/parse-money';
import { chinaTime, DAY, formatDay, startOf, type StatedTime } from '@/lib/domain/time';
import { placeOf } from '../document/grid';
import type { Range } from '../document/model';
import { labelPattern, type Page } from '../document/page';
import { Break, Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { momentsIn } from '../values/times';

/** Labels of how long the contract runs, best first. */
const PERIOD_LABELS = [
  '服务(?:期限?|周期|年限|时间)|(?:租赁|租用|维保|运维|合作|协议)(?:期限?|周期)|合同(?:期限?|有效期)|(?:协议|框架)有效期',
  '履[行约](?:期限|日期|时间|期)(?:、地点等简要信息)?',
  '工期(?:要求)?|(?:交货|供货|交付|建设|实施)(?:期限?|周期|时间)',
].map(labelPattern);

const LONGEST_PERIOD = 100;
const PERIOD_END =
  /[。;]|本项目\(?[不是否]|本合同包|[一二三四五六七八九十]、|\(\d\)(?![年个])|(?<=[年月天日)])\d{1,2}(?:[、.]\d{0,2}){1,2}(?![\d年个])|(?:(?![个年月天日历内])[\u4e00-\u9fff]){2,4}(?:要求|标准|地[点址]|方式|目标):|(?:质保|保修)期限?:/;
const LENGTH =
  /(?<![\d.])(\d{1,4}(?:\.5)?|[一二两三四五六七八九十壹贰叁肆伍]{1,3}|半)\)?(?:周?(年)|个(月)|个?(?:日历|自然)?([天日]))/;
const DATES = /20\d\d年(?:\d{1,2}月)?(?:\d{1,2}日)?/g;
const STATES_A_TIME = new RegExp(`${LENGTH.source}|工作日|20\\d\\d[-./年]\\d`);

export function readServicePeriod(page: Page): Found<string> | null {
  for (const labels of PERIOD_LABELS) {
    for (const label of page.labels(labels)) {
      if (label.joint === 'none' && !page.matchAt(/[\d一二两三四五自]/y, label.end)) continue;
      const start = label.end + (page.matchAt(/(?:标项|采购包|包)\d{1,2}[,:]/y, label.end)?.[0].length ?? 0);
      const period = periodIn(page, { start, end: endOfValue(page, start) }, label.text);
      if (period) return { ...period, start: label.start };
    }
  }
  for (const grid of page.grids) {
    const place = placeOf(grid, 'period');
    const [cell, heading] = [grid.rows[0]?.[place], grid.headings[place]];
    const period = cell && heading && periodIn(page, cell, page.slice(heading));
    if (period) return period;
  }
  return null;
}

/** A line of a character or two is a value that was broken up. */
function endOfValue(page: Page, start: number): number {
  const end = page.nextBreak(start, Break.line, start + LONGEST_PERIOD);
  const isBroken =
    page.breakBefore(end) < Break.cell && page.matchAt(/年|个月|日历天|[天月]/y, end) && end < start + LONGEST_PERIOD;
  return isBroken ? page.nextBreak(end, Break.line, start + LONGEST_PERIOD) : end;
}

function periodIn(page: Page, { start, end }: Range, label: string): Found<string> | null {
  const window = page.text.slice(start, Math.min(end, start + LONGEST_PERIOD));
  const text = window.slice(0, `${window}。`.search(PERIOD_END)).replace(/[,(]$/, '');
  const range = { start, end: start + text.length };
  const unit = /^\d{1,4}$/.test(text) ? /\((日历天|天|月|年)\)/.exec(label)?.[1] : '';
  if (unit === undefined || (!unit && !STATES_A_TIME.test(text)) || /\d:\d\d/.test(text)) return null;
  return { ...range, value: page.written(range) + (unit === '月' ? '个月' : unit) };
}

/**
 * The last day of service: the one that the period names, or else its length counted from the day that it names
 * or from `signedOn`, the contract's date. With neither, it is unknown.
 */
export function serviceEndOf(period: string, signedOn: StatedTime | null): StatedTime | null {
  const sheet = new Sheet(period);
  const moments = momentsIn(sheet);
  const last = moments.findLast(
    ({ from, start, end }) =>
      from ?? (/(?:[至到]|[竣完]工日期[:为]?)$/.test(sheet.before(start, 6)) || sheet.matchAt(/[之以]?前|止/y, end)),
  );
  if (last) return last.value.slice(0, 10);
  const [, year, month] = /[至到](20\d\d)年(\d{1,2})月(?!\d)/.exec(sheet.text) ?? [];
  if (year) return dayAfter(`${year}-${month?.padStart(2, '0')}-01`, 1, -1);
  const start = moments.find(
    ({ start, end }) => /[自从]$/.test(sheet.before(start, 1)) || sheet.matchAt(/起|开始/y, end),
  );
  const from = start?.value ?? (/验收|通知|开工|交付之日/.test(sheet.text) ? null : signedOn);
  const [, figure, years, months] = LENGTH.exec(sheet.text.replace(DATES, '')) ?? [];
  const count = figure === '半' ? 0.5 : Number(figure) || parseChineseNumber(figure ?? '');
  if (!from || !count) return null;
  return years || months ? dayAfter(from, Math.round(count * (years ? 12 : 1)), -1) : dayAfter(from, 0, count);
}

/** How many years a period runs, if it says so in years or months. */
export function yearsOf(period: string): number | null {
  const [, figure, years, months] = LENGTH.exec(period.normalize('NFKC').replace(DATES, '')) ?? [];
  const count = figure === '半' ? 0.5 : Number(figure) || parseChineseNumber(figure ?? '');
  return count && (years ?? months) ? count / (years ? 1 : 12) : null;
}

function dayAfter(from: StatedTime, months: number, days: number): StatedTime | null {
  const [year = 0, month = 0, day = 0] = from.slice(0, 10).split('-').map(Number);
  const count = year * 12 + month - 1 + months;
  const monthAt = (index: number, on: number): number | null => chinaTime(Math.floor(index / 12), (index % 12) + 1, on);
  // A month from 31 January runs to the end of February.
  const then = monthAt(count, day) ?? monthAt(count + 1, 1);
  return then === null || startOf(from) === null || count >= 2100 * 12 ? null : formatDay(then + days * DAY);
}

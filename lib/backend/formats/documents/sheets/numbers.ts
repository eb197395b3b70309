import { DAY, SECOND } from '@/lib/domain/time';

const EPOCH = Date.UTC(1899, 11, 30);
const LAST_DAY = 2_958_465;
const DAYS_TO_1904 = 1462;

/** A spreadsheet's count of days as a time. Midnight is how a sheet holds a bare day. */
export function timeOfSerial(days: number): string {
  const time = new Date(EPOCH + Math.round((days * DAY) / SECOND) * SECOND).toISOString();
  return time.slice(0, 16).replace('T', ' ').replace(' 00:00', '');
}

/** The formats that files name only by number: the dates, those of Chinese Excel among them, and the percentages. */
export function builtInFormat(id: number): string {
  if ((id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58))
    return 'yyyy';
  return id === 9 || id === 10 ? '0%' : '';
}

/** Turns numbers into text, keeping what their format adds to their meaning: a date, a rate, leading zeros or 万. */
export function numberWriter(format: string, from1904: boolean): (value: number) => string {
  const [positive = ''] = format.split(';');
  const codes = positive.replace(/"[^"]*"|\[[^\]]*]|[\\!_*].|General|标准|G\/通用格式/gi, '');
  if (/[yd]/i.test(codes))
    return (days) => (days >= 1 && days < LAST_DAY ? timeOfSerial(days + (from1904 ? DAYS_TO_1904 : 0)) : plain(days));
  if (codes.includes('%')) return (value) => `${plain(value * 100)}%`;
  if (/^0{2,}$/.test(codes)) return (value) => plain(value).padStart(codes.length, '0');
  // `0!.0,"万元"` only shows yuan as 万元; `0.00"万元"` says that the number is in 万元.
  const rescales = /[\\!"]\.|,$/.test(positive) || codes.trim().endsWith(',');
  const unit = rescales ? '元' : /[万亿]元?|元/.exec(positive.replace(/["\\]/g, ''))?.[0];
  return unit && /[万亿元]/.test(positive) ? (value) => plain(value) + unit : plain;
}

/** Excel shows fifteen digits, which hides the noise of binary fractions. */
function plain(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

import { readStamp } from '@/lib/backend/intake/sources/model/stamp';
import { parseStatedTime } from '@/lib/domain/parse-time';
import type { StatedTime } from '@/lib/domain/time';
import { BYLINE, linesOf } from './document-title';

const PUBLISHED = /(?:(?:发布|公告|发稿|发文|公布)(?:时间|日期)|信息时间)\s*[:：\t]\s*([^\n\t]{8,24})/g;
const LINES_SEARCHED = 12;
export const FEWEST_IN_LIST = 5;

/** When it was published: as its title's byline says, or as labelled on its page, or else the date that it is signed with. */
export function publicationIn(text: string, title = '', page = text): StatedTime | undefined {
  // Other notices may be listed before it, with their own dates.
  const pageLines = linesOf(page);
  const underTitle = pageLines.flatMap((line, at) =>
    title && title.endsWith(line) && line.length > 3 ? pageLines.slice(at + 1, at + 3) : [],
  );
  const byline = underTitle.find((line) => BYLINE.test(line) && readStamp(line));
  const [labelled, beside] = [labelledTimes(text)[0] ?? labelledTimes(page)[0], readStamp(byline)];
  const stated = beside && !labelled?.startsWith(beside) ? beside : labelled;
  if (stated) return stated;
  const lines = linesOf(text);
  const signed = lines.map((line, at) => {
    // Under a label such as 开标时间：, a date on a line of its own is that label's value.
    if (line.length > 60 || /(?:时间|日期|期限|[:：至到])$/.test(lines[at - 1] ?? '')) return null;
    return parseStatedTime(
      line.replace(/^日\s*期\s*[:：]|^[^\d:：]{2,40}(?:公司|中心|[局院校厅处会府])\s*/, '').trim(),
    );
  });
  // Nobody signs with the hour: that is a deadline which a page break parted from its label.
  return (
    signed.slice(-LINES_SEARCHED).findLast((time) => time?.length === 10) ??
    signed.slice(0, 3).find(Boolean) ??
    undefined
  );
}

export const isListOfNotices = (text: string): boolean => labelledTimes(text).length >= FEWEST_IN_LIST;

function labelledTimes(text: string): StatedTime[] {
  return [...text.matchAll(PUBLISHED)].flatMap(([, value]) => readStamp(value) ?? []);
}

import { readStamp } from '@/lib/backend/intake/sources/model/stamp';
import { parseStatedTime } from '@/lib/domain/parse-time';
import type { StatedTime } from '@/lib/domain/time';

const TITLE_END = /(?:公告|公示|通告|通知书?|邀请[函书]|意向|合同|文件|计划|结果)\s*(?:[(（][^()（）]{1,20}[)）])?$/;
const NO_TITLE =
  /[。；>»\t]|^[一二三四五六七八九十\d]{1,2}[、.．]\D|^(?:当前|您的|所在)位置|^.{2,8}[:：]|(?:交易|采购|招标|政府)(?:网|平台)$/;
const PROJECT = /项目名称\s*[:：\t]\s*([^\n\t]{4,200})/;
const PUBLISHED = /(?:(?:发布|公告|发稿|发文)(?:时间|日期)|信息时间)\s*[:：\t]\s*([^\n\t]{8,24})/g;
const SHORTEST_TITLE = 9;
const LONGEST_TITLE = 200;
const LINES_SEARCHED = 12;
const FEWEST_IN_LIST = 5;

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** A document's title: a heading or early line that ends as titles do, else the project's name, else the first line. */
export function titleIn(text: string, headings: string[] = []): string | undefined {
  const lines = linesOf(text.slice(0, 5000)).slice(0, LINES_SEARCHED);
  const fits = (line: string): boolean => line.length <= LONGEST_TITLE && !NO_TITLE.test(line);
  const isWhole = (line: string): boolean => line.length >= SHORTEST_TITLE && fits(line) && TITLE_END.test(line);
  const labelled = /^(?:公告)?标题\s*[:：]\s*(.+)/m.exec(lines.join('\n'))?.[1];
  const heading = labelled ?? headings.find(isWhole);
  if (heading) return heading;

  // A title that is set on two or three lines ends on the last of them.
  const end = lines.findIndex((line) => fits(line) && TITLE_END.test(line));
  const upTo = lines.slice(0, end + 1);
  const joined = upTo.length <= 3 && upTo.every(fits) ? upTo.join('') : (lines[end] ?? '');
  if (isWhole(joined)) return joined;
  const project = PROJECT.exec(text)?.[1]?.trim();
  if (project) return project + joined;
  return [...headings, ...lines].find((line) => line.length >= SHORTEST_TITLE && fits(line)) ?? lines.find(fits);
}

/** When it was published: as labelled anywhere on its page, or else the date that it is signed with. */
export function publicationIn(text: string, page = text): StatedTime | undefined {
  const labelled = labelledTimes(page)[0];
  if (labelled) return labelled;
  const lines = linesOf(text);
  const signed = lines.map((line, at) => {
    // Under a label such as 开标时间：, a date on a line of its own is that label's value.
    if (line.length > 60 || /(?:时间|日期|期限|[:：至到])$/.test(lines[at - 1] ?? '')) return null;
    return parseStatedTime(
      line.replace(/^日\s*期\s*[:：]|^[^\d:：]{2,40}(?:公司|中心|[局院校厅处会府])\s*/, '').trim(),
    );
  });
  return signed.slice(-LINES_SEARCHED).findLast(Boolean) ?? signed.slice(0, 3).find(Boolean) ?? undefined;
}

export const isListOfNotices = (text: string): boolean => labelledTimes(text).length >= FEWEST_IN_LIST;

function labelledTimes(text: string): StatedTime[] {
  return [...text.matchAll(PUBLISHED)].flatMap(([, value]) => readStamp(value) ?? []);
}

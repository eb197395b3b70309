import type { Range } from '../document/model';
import type { Sheet } from '../document/sheet';

const CHANGED = '(?:更正|变更|修改|调整|延期|延长|顺延|推迟|提前|改)';
/** 原 is also in 太原, 草原 and 原则, so it counts only before what a notice may change. */
const FORMERLY =
  '(?<![太中平草高固松])原(?=[定为:“"]|本?项目|招标|采购|磋商|谈判|询[价比]|比选|公告(?!的)|文件|投标|开[标启]|响应|应答|报[名价]|[递提]交|截止|获取|时间|内容|计划|预算|最高|信息)';
const OLD = new RegExp(`(?:${FORMERLY}|${CHANGED}前)(?:(?!${CHANGED}[后为至到]|现)[^。]){0,60}$`);
const CHANGED_TO = new RegExp(`整?(?:\\([^()]{0,12}\\))?[”"]?[,;。]?现?${CHANGED}[为至到]:?[“"]?`, 'y');

/** The headings of a table whose rows give the old value and then the new. */
export const SIDE_BY_SIDE = /(?:更正|变更)前(?:内容)?(?:更正|变更)后/;

/** Where the new value starts, when the words after a value say that it is changed: `由180万元变更为…`. */
export function replacementAt(sheet: Sheet, { end }: Range): number | null {
  const words = sheet.matchAt(CHANGED_TO, end);
  return words && end + words[0].length;
}

/** Whether the words before a value call it the old one. */
export function introducesOldValue(before: string): boolean {
  return /[原前]/.test(before) && OLD.test(before);
}

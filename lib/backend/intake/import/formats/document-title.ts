import { pairsIn } from '@/lib/backend/reading/names/pairs';
import { lettersOf } from '@/lib/backend/reading/names/same';
import { readTitle } from '@/lib/backend/reading/titles';

const ENDING =
  '(?:公告|公示|通告|通知书?|邀请[函书]|意向(?:公开)?|合同|文件|计划|结果)\\s*(?:[(（][^()（）]{1,30}[)）]){0,2}';
const TITLE_END = new RegExp(`${ENDING}$`);
/** A window's title adds the site's name, and a heading's line may run on into its byline. */
const AFTER_TITLE = new RegExp(
  `(?<=${ENDING})\\s*(?:[-_|—–]+.{0,40}(?:网|平台|中心|门户|首页|系统)|【?(?:打印|字体|发布时间|发布日期|来源).*)$`,
);
const NO_TITLE =
  /[。；！!>»|｜\t©]|^[一二三四五六七八九十\d]{1,2}[、.．]\D|^(?:当前|您的|所在)位置|^.{2,8}[:：]|^(?:欢迎|您好|[上下]一[篇条])|(?:网|平台|门户|网站|交易中心|采购中心|媒体)$/;
/** Menus and slogans are short phrases in a row. */
const PHRASES =
  /^(?:\p{sc=Han}{2,9}[\s，,·•、/]+){2,}\p{sc=Han}{2,9}$|^\p{sc=Han}{2,8}[\s，,·•]+\p{sc=Han}{2,8}(?<!公告|公示|文件)$/u;
const SUBJECT = /项目|工程|\d{4}年|服务$|采购$|(?:局|厅|院|学校?|公司|中心|政府|银行|委员会|大队|支队)(?![，,])/;
const PROJECT = /项目名称\s*[:：\t]\s*([^\n\t]{4,200})/;
const NEXT_LABEL = /(?:[。；]|\s\S{2,12}[:：]).*/;
/** Text that has lost its line ends begins with its title. */
const RUN_ON = /^(?=.{200})[^。；：:\s]{7,120}?(?:公告|公示)/;
const BODY_START = /^(?:[一1][、.．]\s*\D|项目概况|(?:采购|招标)?项目(?:编号|名称)|招标编号|公告概要)|.{20}[。；]/;
export const BYLINE =
  /^(?!.*(?:截止|开标|今天|星期))(?:.{0,40}(?:发布(?:时间|日期|于)|信息时间|来源\s*[:：]|(?:浏览|阅读|点击)(?:次?数|量|\s*[:：\d]))|\W?(?:时间|日期)[:：])/;
const SHORTEST_TITLE = 9;
const LONGEST_TITLE = 200;
const LINES_SEARCHED = 200;
const MOST_LINES = 3;

export const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** A cover spaces its words out: 招 标 文 件. */
const tidied = (line: string): string =>
  line.length > LONGEST_TITLE
    ? line
    : /^(?:\S\s+){2,}\S$/.test(line)
      ? line.replace(/\s/g, '')
      : line.replace(AFTER_TITLE, '');

const fits = (line: string): boolean =>
  line.length <= LONGEST_TITLE && !NO_TITLE.test(line) && !(PHRASES.test(line) && !/项目|工程/.test(line));

/** 政府采购公告 is a menu's entry, or the last line of a title. */
const namesSubject = (line: string): boolean =>
  readTitle(line).name.replace(/政府|建设|工程|信息|交易|通知|公开|地方|中央|项目/g, '').length >= 3;

function shareIn(part: string, whole: string): number {
  const [some, all] = [pairsIn(lettersOf(part)), pairsIn(lettersOf(whole))];
  return [...some].filter((pair) => all.has(pair)).length / (some.size || 1);
}

/** A title that is set on two or three lines ends on the last of them. */
function endingAt(lines: string[], end: number): string {
  let title = lines[end] ?? '';
  for (let at = end - 1; at >= 0 && at > end - MOST_LINES; at--) {
    const line = lines[at] ?? '';
    const leadsIn = SUBJECT.test(line) || (at === 0 && !namesSubject(title));
    if (!fits(line) || TITLE_END.test(line) || !leadsIn || title.includes(line) || /\d[-/.月]\d/.test(line)) break;
    title = line + title;
  }
  return title;
}

/**
 * A document's title, among the site's menus, slogans and lists of other notices. It ends as titles do, names the
 * project that the body names, and stands over a byline or just before the body. Failing that, the project's name does.
 */
export function titleIn(text: string, headings: string[] = []): string | undefined {
  const lines = linesOf(text.slice(0, 20_000)).slice(0, LINES_SEARCHED).map(tidied);
  const bodyStart = lines.findIndex((line) => BODY_START.test(line));
  const head = bodyStart < 0 ? lines : lines.slice(0, bodyStart + MOST_LINES + 1);
  const labelled = /^(?:公告)?标题\s*[:：]\s*(.+)/m.exec(head.join('\n'))?.[1];
  const runOn = RUN_ON.exec(lines[0] ?? '')?.[0];
  if (labelled ?? runOn) return labelled ?? runOn;

  const project = PROJECT.exec(text)?.[1]?.replace(NEXT_LABEL, '').trim();
  const marked = headings.map(tidied);
  const placed = head.map((line, at) => ({
    title: fits(line) ? endingAt(head, at) : line,
    hasByline: head
      .slice(at + 1, at + 3)
      .some((next, step) => BYLINE.test(next) && (step === 0 || !TITLE_END.test(head[at + 1] ?? ''))),
    nearness: bodyStart < 0 ? 1 - at / head.length : at < bodyStart ? at / bodyStart : -1,
  }));
  const scored = [...placed, ...marked.map((title) => ({ title, hasByline: false, nearness: 0 }))]
    .filter(({ title }) => title.length >= SHORTEST_TITLE && fits(title) && !BYLINE.test(title) && namesSubject(title))
    .map(({ title, hasByline, nearness }) => {
      const agreement = project ? shareIn(project, title) : 0;
      const isMarked = marked.includes(title);
      const clues =
        (TITLE_END.test(title) ? 4 : 0) + (hasByline ? 3 : 0) + (isMarked ? 2 : 0) + (SUBJECT.test(title) ? 1 : 0);
      // With nothing else for it, a title that names another project is an entry of a list.
      const isStranger = project && agreement < 0.3 && !hasByline && !isMarked && !head.slice(0, 2).includes(title);
      return { title, score: isStranger ? 0 : clues + agreement * 3 + nearness };
    })
    .sort((a, b) => b.score - a.score);
  const [best] = scored;
  if (best && best.score >= 4 && (TITLE_END.test(best.title) || !project || best.score >= 7)) return best.title;

  const kinds = head.filter((line) => fits(line) && TITLE_END.test(line) && !namesSubject(line));
  if (project) return project + (new Set(kinds).size === 1 ? kinds[0] : '');
  return (
    (best && best.score >= 1 ? best.title : undefined) ??
    head.find((line) => fits(line) && line.length >= 4) ??
    lines.find(fits)
  );
}

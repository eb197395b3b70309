import type { Range } from '../document/model';
import type { Page } from '../document/page';
import { Break, rangeOfMatch } from '../document/sheet';
import type { Verdict } from '../finding';
import { either } from '../values/patterns';
import { type Clause, placesWith, styleOf } from './clauses';
import { cellsUnder, type Place } from './columns';

const LONGEST_SCOPE = 500;
const SHORTEST_SHARE = 120;

const WHAT = either(
  /(?:采购|招标|磋商|谈判|询价|询比|比选|发包|服务|建设|工程|项目|标段|工作|施工|供货|监理|设计|交易)的?(?:主要)?(?:内容|范围)/,
  /(?:采购|招标|项目)(?:需求|标的|清单|货物|物资)|主要(?:建设|工作)?内容|简要(?:技术|规格|需求|说明)|标的(?:内容|物)|服务范围/,
);
const AROUND = either(
  /(?:项目|工程|标段)(?:基本)?(?:概况|概述|简介|描述|基本情况|说明)|(?:建设|工程|项目)规模/,
  /(?:标段|标包|包件?)(?:\(包别\))?划分|(?:标项|标段|标的|货物|设备|产品|品目|包)名称/,
);
const TAIL =
  '(?:[^,;。:]{0,24}?(?:\\([^()]{0,40}\\))?:|(?:[及和与、][^,;。:]{2,12})?(?:\\([^()]{0,40}\\))?$|为|包[括含](?:但不限于:?)?)';
const LABELS = [WHAT, AROUND].map((words) => new RegExp(`^[^,;。:]{0,14}?${words}${TAIL}`));
const [WHAT_WORDS, AROUND_WORDS] = [new RegExp(WHAT, 'g'), new RegExp(AROUND, 'g')];
const INLINE = new RegExp(
  `${WHAT}(?:[及和与][^,;。:]{2,4}(?=:))?(?:\\([^()]{0,40}\\))?(?::|为|包[括含](?:但不限于:?)?)`,
);
const COLUMN = new RegExp(
  `${WHAT}|^(?:标项|标段|标的|货物|设备|产品|品目|物资|物料|服务|项目|包|采购项目)?名称|^品[名目]$|服务要求|规格描述`,
);
/** The label of another field, which ends the passage. */
const NEXT_FIELD =
  /(?:合同履[行约]|服务|供货|交货|交付|建设|计划|质保|实施|施工|项目|工程)(?:期限?|周期|时间|地点|工期|编号|名称)(?:要求)?(?:\([^()]{0,10}\))?:|(?:工期|质量|资格)(?:要求|标准)?:|(?:预算(?:金额)?|最高限价|控制价|资金来源|采购方式)(?:\([^()]{0,10}\))?:|本(?:项目|合同包)[:(]{0,2}(?:不|是|否)?\)?接受|(?:申请人|投标人|供应商)的?资格|联系(?:人|方式|电话):/;
const OTHER_FIELD = /^[^,:]{0,10}(?:地点|工期|名称|编号|规模|期限|预算|限价|控制价)/;
const FORM_LABEL =
  /^(?:.{0,6}(?:编号|名称|金额|预算|限价|方式|期限|时间|日期|地点|地址)|(?:采购|招标|联系)(?:人|单位)|.{0,2}代理机构)(?:\(.{1,4}\))?:?$/;
const POINTER =
  /[，,(（]?(?:具体|详细|其[他余]|内容|要求|参数|需求|采购|技术|情况|的|及){0,6}(?:请?[详参]见|见(?=附|招标|采购|第|下表)|详阅)[^，,；;。)）]{0,40}[)）]?/g;
const TABLE_HEADINGS =
  /^(?:查看|:|\([^()]{0,40}\)|序号|品目号|品目编码及品目名称|品目名称|采购标的|标的名称|数量|单位|允许进口|简要需求或要求|品目预算|最高限价|技术规格、参数及要求|预算金额|包号|备注)+/;
const INTRODUCTION =
  /(?:[现拟]?[对就]|委托,对?)(?:其|该|本)?(?:[^,;。:、]{0,40}\d、)?([^,;。:]{4,80}?)(?:进行|组织|采用|以)[^,;。]{0,12}(?:招标|采购|磋商|谈判|询价|询比|比选)/g;
const FOR_BIDDERS = /(?<=项目概况:?)[^,;。:]{4,80}?(?=(?:招标|采购)?(?:项目)?的潜在(?:投标人|供应商))/g;
const NAME =
  /(?<=项目名称:)[^,;。:]{4,80}?(?:项目|采购|工程|服务)(?![^,;。:\d]{0,12}(?:项目|采购|工程|服务)(?![编名预方内需地单]))/g;

interface Passage {
  ranges: Range[];
  text: string;
}

/** What is bought: the passages that say so, then those that describe the project, else the sentence that names it. */
export function readScope(sheet: Page, clauses: Clause[], tables: Place[][][]): Verdict<string> | null {
  const [stated = [], around = []] = LABELS.map((label, at) =>
    passagesUnder(sheet, clauses, label, at === 0 ? WHAT_WORDS : AROUND_WORDS),
  );
  const listed = tables.flatMap((rows) => listIn(sheet, rows) ?? []).slice(0, 2);
  const inline = stated.length + listed.length > 0 ? [] : passagesUnder(sheet, clauses, INLINE, WHAT_WORDS);
  const passages: Passage[] = [];
  for (const passage of [...stated.slice(0, 4), ...listed, ...inline.slice(0, 2), ...around.slice(0, 4)]) {
    const isKnown = passages.some(({ text }) => text.includes(passage.text.slice(0, 60)));
    // A description of the project often repeats what is bought.
    const text = passages.reduce(
      (rest, each) => (each.text.length > 20 ? rest.replace(each.text, '…') : rest),
      passage.text,
    );
    if (!isKnown) passages.push({ ...passage, text });
  }
  if (passages.reduce((length, { text }) => length + text.length, 0) < 16)
    passages.unshift(...naming(sheet).filter(({ text }) => !passages.some((each) => each.text === text)));
  const parts: string[] = [];
  let room = LONGEST_SCOPE;
  for (const [at, { text }] of passages.entries()) {
    const next = Math.min(passages[at + 1]?.text.length ?? 0, at === 0 ? SHORTEST_SHARE : 0);
    if (room < 20) break;
    const part = text.length < room - next ? text : `${text.slice(0, room - next - 2).toWellFormed()}…`;
    parts.push(part);
    room -= part.length + 1;
  }
  const ranges = passages.slice(0, parts.length).flatMap((passage) => passage.ranges.slice(0, 3));
  return parts.length > 0 ? { value: parts.join('\n'), passages: ranges } : null;
}

function passagesUnder(sheet: Page, clauses: Clause[], label: RegExp, words: RegExp): Passage[] {
  const passages: Passage[] = [];
  let readTo = 0;
  for (const at of placesWith(sheet, clauses, words)) {
    const clause = clauses[at] as Clause;
    const match =
      clause.start >= readTo &&
      (label.exec(clause.text) ??
        label.exec(sheet.text.slice(clause.start, sheet.nextBreak(clause.start, Break.line, clause.end))));
    if (!match || /[详参]见|经营范围|资格|[须应]|文件|序号|^[^:]*\(/.test(match[0].replace(/\([^()]*\)/g, '')))
      continue;
    const start = clause.start + match.index + match[0].length;
    const range = { start, end: endOfPassage(sheet, clauses, at, start) };
    range.start += TABLE_HEADINGS.exec(sheet.slice(range))?.[0].length ?? 0;
    const text = tidy(sheet, range);
    if (
      text.length < 2 ||
      /潜在(?:投标人|供应商)|[甲乙]方|是否(?:为|分包)|：是否|^单价|^[^\u4e00-\u9fff]{0,40}$|^无$|^附件|^采购(?:标段$|项目编号)|^[\d.]+万?元$|^(?:本项目)?共?分?为?[\d一二两三四五]个(?:标[段包项]|包)?(?:（包）)?$|^(?:本项目)?(?:共|不|划?分为?)*[\d一]?个?(?:标段|包)$/.test(
        text,
      )
    )
      continue;
    passages.push({ ranges: [range], text });
    readTo = range.end;
    if (passages.length > 5) break;
  }
  return passages;
}

function endOfPassage(sheet: Page, clauses: Clause[], at: number, start: number): number {
  const lead = clauses[at] as Clause;
  const isHeading = lead.end === start;
  const isList = /^(?:序号|包号|品目号|采购标段|标段)$/.test(clauses[at + 1]?.text ?? '') && sheet.tables.length === 0;
  let end = lead.end;
  for (const [step, next] of clauses.slice(at + 1, at + 40).entries()) {
    const isSibling =
      next.mark !== '' &&
      (styleOf(next.mark) === styleOf(lead.mark) ||
        styleOf(next.mark) === '一' ||
        (isHeading && OTHER_FIELD.test(next.text)));
    const isField =
      /^[^,;。:]{2,14}:/.test(next.text) &&
      !(isHeading && step === 0 && next.mark === '' && !OTHER_FIELD.test(next.text)) &&
      next.after !== 'semicolon' &&
      (next.mark !== '' || next.after === 'line');
    // A heading in a cell has its value beside it, or a table that was flattened.
    const isOtherCell =
      next.after === 'cell' && !(isHeading && (step === 0 || (isList && end - start < SHORTEST_SHARE)));
    const isRowStart = next.after === 'line' && clauses[at + step + 2]?.after === 'cell';
    const isOwnHeading = LABELS.some((label) => label.test(next.text)) && (next.mark !== '' || next.after === 'line');
    const isPart = /^(?:第?.{1,2}(?:标段|包)|标[段项包]|品目|包)/.test(next.text) || next.mark.startsWith('(');
    if (isSibling || isOtherCell || isRowStart || isOwnHeading || (isField && !isPart) || end - start > LONGEST_SCOPE)
      break;
    end = next.end;
  }
  // A heading in a row of headings has the next heading, not its value, beside it.
  if (
    isHeading &&
    clauses[at + 1]?.after === 'cell' &&
    end - start < 12 &&
    /期|数量|单位|预算|金额|要求|限价|备注/.test(sheet.slice({ start, end }))
  )
    return start;
  const cut = NEXT_FIELD.exec(sheet.text.slice(start, end))?.index;
  return Math.min(cut === undefined ? end : start + cut, start + LONGEST_SCOPE * 2);
}

function tidy(sheet: Page, range: Range): string {
  return sheet
    .written(range)
    .replace(POINTER, '')
    .replace(/^[\s:：，,。；;]+|(?<=[。；;])[。；;]+|[\s，,。；;：:]+(?:[\d.、]{1,5})?$/g, '');
}

function listIn(sheet: Page, rows: Place[][]): Passage | null {
  const cells = [...new Set(cellsUnder(rows, COLUMN).flatMap((row) => row.map(({ cell }) => cell)))].slice(0, 60);
  // In a form with two pairs to a row, what stands under a label is the next label.
  if (FORM_LABEL.test(cells[0]?.text ?? '')) return null;
  const texts = cells
    .map((cell) => tidy(sheet, cell))
    .filter((text) => text.length > 1 && !/^[\d.,]+$|^[合总]计|公司$|^[备]?注/.test(text));
  return texts.length > 0 ? { ranges: cells, text: [...new Set(texts)].join('；') } : null;
}

function naming(sheet: Page): Passage[] {
  const introduction = sheet
    .matches(INTRODUCTION)
    .find((match) => !/^(?:项目|工程|招标项目)|下[述列]/.test(match[1] ?? ''));
  const name = sheet.matches(FOR_BIDDERS).find(([text]) => !text.includes('详见')) ?? sheet.matches(NAME)[0];
  const start = introduction && introduction.index + introduction[0].indexOf(introduction[1] ?? '');
  const range = name
    ? rangeOfMatch(name)
    : start !== undefined && { start, end: start + (introduction?.[1]?.length ?? 0) };
  return range ? [{ ranges: [range], text: sheet.written(range) }] : [];
}

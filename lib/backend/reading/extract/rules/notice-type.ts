import { familyOf, NOTICE_TYPES, type NoticeType, TYPE } from '@/lib/domain/notice-types';
import type { Range } from '../document/model';
import type { Page } from '../document/page';
import { rangeOfMatch, type Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { anyOf } from '../values/patterns';
import { BODY_SHAPES, chaptersIn, headingAt, startPastMenu, STATED_METHODS, type TypeRule } from './type-in-body';

/** A word that is also a thing to buy (变更调查, 合同管理) names the stage only where the title ends or says 公告. */
const AS_STAGE =
  '(?=[)\\]】]?(?:事项|信息|内容|文件|情况|采购|招标|开标|纪要|结果|时间|[一二三](?=$)|\\([^()]{1,8}\\))?的?(?:公告|公示|通知|说明|函|$|[(\\-_\\d]|[及暨和、]))';
const stage = (words: string): RegExp => new RegExp(`(?:${words})${AS_STAGE}`);

/** The stage that a heading names. The first rule that fits wins: a correction of a result is a correction. */
const STAGES: TypeRule[] = [
  [
    TYPE.correction,
    stage(
      '更正|变更|延期|更改|补充|补遗书?|(?<!澄清[与及和、])修改|延长.{0,8}时间|暂停|顺延|勘误|调整(?=公告)|恢复(?=公告|采购|招标|开标)',
    ),
  ],
  [TYPE.clarification, stage('澄清(?:[与及和、]修改)?|答疑|质疑答复|疑问回复')],
  [
    TYPE.termination,
    stage('终止|中止|(?<!含|中标[(、]|\\)、)(?:废标|流标)|废包|流包|失败|撤销|取消|作废|异常|流选|废止|未成交'),
  ],
  [
    TYPE.other,
    stage(
      '验收(?:结果|报告|单)?(?=公)|开标(?:记录|情况|一览表)|(?:资格预审|资审|资格审查|核查)结果|(?:投诉处理|处罚)(?:结果|决定书?)?',
    ),
  ],
  [TYPE.contract, /合同(?:\([^()]{1,12}\))?(?:备案|信息|签订|订立)?(?:情况)?(?:公告|公示|公开|$)/],
  [
    TYPE.intention,
    /采购意向|意向公[开告示]|(?:招标|采购|发包)计划(?:表|公[告示]|发布|$|[(\-_])|预公告|[招采][标购]预告|提前公示/,
  ],
  [
    TYPE.mall,
    /(?:电子卖场|网上超市|网上商城|电子商城|网超|服务市场|反向竞价(?=.*成交)|定点采购(?=成交))(?!.*(?:招标|磋商|谈判|征集|入围))|协议供货.{0,12}成交/,
  ],
  [
    TYPE.candidates,
    /候选人|候选(?:供应商|单位)|[预拟](?:中标|成交|中选)|推荐(?:中标|成交)|评[标审]结果|评标公示|评标报告/,
  ],
  [
    TYPE.award,
    /(?:中标|成交|中选|入围|定标|结果|中签)\)?(?:人|单位|供应商|信息|情况)?的?(?:公告|公示|通[知告]|公[布开])|(?:中标|成交|中选|结果)\)?(?:$|[(\-_])/,
  ],
  [TYPE.singleSource, /单一来源.{0,6}(?:征求意见|论证|需求)/],
  [
    TYPE.other,
    anyOf(
      /征求.{0,60}意见|意见征[求集询](?!系统|平台)|征[集询].{0,120}意见/,
      /需求(?:公示|公告|调查|调研|征集)|(?:市场|产品|采购前|询价)调[研查]公告/,
      /(?:供应商|合作伙伴|方案)?(?:征集|招募)(?:公告|通知|$)/,
      /文件(?:预?公示)|标前公示|(?:进口产品|专家)论证|信息核查|供应商.{0,4}(?:征集|招募)/,
      /(?:出让|转让|拍卖|招租|挂牌)公告|限价公[示告]|控制价公[示告]/,
    ),
  ],
  [TYPE.prequalification, /资格预审(?!\))(?:公告|文件|$|\()/],
];

/** A portal's tag before the title of the notice that it changes or closes: `[变更]…招标公告`. */
const tag = (words: string): RegExp => new RegExp(`^[【[(](?:${words})[】\\])]`);
const TAGS: TypeRule[] = [
  [TYPE.correction, tag('变更|更正|延期')],
  [TYPE.termination, tag('终止|废标|流标')],
  [TYPE.award, tag('中标|成交|结果')],
];

/** A title that ends as a call for bids is one, whatever words the name of what is bought holds (检验结果互认平台). */
const ENDS_AS_CALL =
  /^(?![【[(]).*(?:项目|系统|平台|计划)(?=(?:\(.次\))?(?:公开|竞争性)?(?:招标|磋商|谈判|询价|询比|比选)(?:采购)?公告$)/;

const SINGLE_SOURCE = /单一来源|直接采购|单源(?:直采|采购)/;

const METHODS: TypeRule[] = [
  [TYPE.singleSource, SINGLE_SOURCE],
  [TYPE.consultation, /磋商/],
  [TYPE.negotiation, /谈判|竞谈/],
  [TYPE.comparison, /比选|询比|询价|比价|竞价|遴选|竞选|比质|评比|议价/],
  [TYPE.tender, /邀请招标|投标邀请|邀标/],
  [TYPE.openTender, /公开招标/],
];

const PLAIN_TENDER = /招标\)?(?:\[采购\]|第?[二三]次|邀请(?=公告))?(?:公告|文件$|$|\()/;
const ANY_CALL = /(?:采购|招标|项目|交易|发包)(?:信息|第?[二三]次)?公告|采购邀请|邀请[函书]/;
const CALL_IN_OPENING: TypeRule[] = [
  [TYPE.openTender, PLAIN_TENDER],
  [TYPE.openTender, /获取(?:\(下载\))?招标文件|^[^,。]{0,120}招标文件|招标项目的潜在投标人/],
];
const BIDS_DUE = /(?:投标|响应|递交|报价)(?:文件)?.{0,4}截止/;
const OPENING_LENGTH = 320;
/** A heading names its method in this many characters at its end. */
const CLOSING_WORDS = 10;
/** A file named for its purchase's documents. */
const NAMES_DOCUMENT = /(?:招标|采购|磋商|谈判|询价|询比|比选|竞价)(?:文件|通知书)(?:\([^()]{1,12}\))?$/;

const FAILED =
  /(?:作|予以?|按|做|故|因此|本项目|本次(?:招标|采购)|宣布|[导而]致)(?:本?项目)?(?:废标|流标|采购失败|招标失败|终止采购)|(?:不足|少于|未满|未达到?)(?:(?:法定)?[三3]家|法定[家数])|(?:废标|流标)(?:理由|原因):(?![无/])/;

export interface TypeClue extends Found<NoticeType> {
  where: 'title' | 'body' | 'given';
}

function firstRule(rules: TypeRule[], text: string, offset = 0): Found<NoticeType> | null {
  for (const [value, pattern] of rules) {
    const match = pattern.exec(text);
    if (match) return { value, start: offset + match.index, end: offset + match.index + match[0].length };
  }
  return null;
}

function stageInTitle(title: string): Found<NoticeType> | null {
  const named = firstRule(STAGES, title);
  const isOfSubject =
    named &&
    [TYPE.result, TYPE.amendment, TYPE.disclosure].some((family) => family === familyOf(named.value)) &&
    ENDS_AS_CALL.test(title);
  return (isOfSubject ? null : named) ?? firstRule(TAGS, title);
}

/** The method named last: a project's own name may hold another (谈判室改造询价公告). */
function methodIn(text: string, offset = 0): Found<NoticeType> | null {
  const named = METHODS.flatMap((rule) => firstRule([rule], text, offset) ?? []);
  return named.find(({ value }) => value === TYPE.singleSource) ?? named.sort((a, b) => b.start - a.start)[0] ?? null;
}

function statedMethod(body: Sheet): Found<NoticeType> | null {
  const hasBoxes = /[☑■√✓✔☒⊠●]|[([【][Vv是][)\]】]/.test(body.text);
  for (const pattern of hasBoxes ? STATED_METHODS : STATED_METHODS.slice(-1)) {
    const stated = pattern.exec(body.text);
    const method = stated && methodIn(stated[0]);
    if (method) return { ...rangeOfMatch(stated), value: method.value };
  }
  return null;
}

const from = (where: TypeClue['where'], found: Found<NoticeType> | null): TypeClue | null =>
  found && { ...found, where };

/** The surest clue wins: a stage before a method, and the title before the kind that came with it and the body. */
export function readType(title: Sheet, body: Page, given: string | null): TypeClue | null {
  const kind = given?.normalize('NFKC') ?? '';
  const code = NOTICE_TYPES.find((type) => String(type) === kind);
  const start = startPastMenu(body);
  const [heading, text] = [headingAt(body, start), body.text.slice(start)];
  const saysWhatItIs = /公告|公示/.test(title.text);
  const chapters = chaptersIn(body);
  const isDocument = body.isTender || chapters !== null || NAMES_DOCUMENT.test(title.text);
  const shape = (): Found<NoticeType> | null => (isDocument ? null : firstRule(BODY_SHAPES, text, start));
  const cover = isDocument ? (/^[^。]{0,200}?(?:文件|通知书)/.exec(text)?.[0] ?? '') : heading;
  const clue =
    from('title', stageInTitle(title.text)) ??
    from(
      'given',
      code ? { value: code, start: 0, end: 0 } : saysWhatItIs && methodIn(title.text) ? null : firstRule(STAGES, kind),
    ) ??
    from('body', saysWhatItIs || isDocument ? null : (firstRule(STAGES, heading, start) ?? shape())) ??
    from('title', methodIn(title.text)) ??
    from('body', methodIn(cover.slice(-CLOSING_WORDS), start + Math.max(0, cover.length - CLOSING_WORDS))) ??
    from('body', statedMethod(body)) ??
    from('given', methodIn(kind)) ??
    from('title', firstRule([[TYPE.openTender, PLAIN_TENDER]], title.text)) ??
    from('body', firstRule(CALL_IN_OPENING, text.slice(0, OPENING_LENGTH), start)) ??
    from(
      'given',
      firstRule(
        [
          [TYPE.openTender, PLAIN_TENDER],
          [TYPE.tender, ANY_CALL],
        ],
        kind,
      ),
    ) ??
    from(
      'title',
      firstRule(
        [
          [TYPE.tender, ANY_CALL],
          [TYPE.tender, NAMES_DOCUMENT],
        ],
        title.text,
      ),
    ) ??
    from(
      'body',
      shape() ?? (chapters && { ...chapters, value: TYPE.tender }) ?? firstRule([[TYPE.tender, BIDS_DUE]], text, start),
    ) ??
    from('title', firstRule([[TYPE.other, /公告|公示|其他$/]], title.text));
  const isResult = clue?.value === TYPE.award || clue?.value === TYPE.candidates;
  const isSingleSource = isResult && (SINGLE_SOURCE.test(title.text + kind) || wasSingleSource(body));
  return clue && isSingleSource ? { ...clue, value: TYPE.singleSourceResult } : clue;
}

/** Every result's template says 评审专家（单一来源采购人员）, which shows nothing. */
function wasSingleSource(body: Sheet): boolean {
  return /(?:采购方式:?|采用)单一来源|单一来源(?:采购)?(?:谈判|协商|文件|邀请)/.test(body.text);
}

/** Where a result that names no winner says that the purchase failed. */
export function failureIn(body: Sheet): Range | null {
  const match = FAILED.exec(body.text);
  return match && rangeOfMatch(match);
}

const OPEN_FAMILIES: NoticeType[] = [TYPE.prequalification, TYPE.tender, TYPE.amendment];
const WITH_WINNERS: NoticeType[] = [
  TYPE.result,
  TYPE.candidates,
  TYPE.award,
  TYPE.singleSourceResult,
  TYPE.mall,
  TYPE.contract,
];

/** Whether bids may still be due under a notice of this type. */
export function isOpenStage(type: NoticeType | null): boolean {
  return type === null || type === TYPE.singleSource || OPEN_FAMILIES.includes(familyOf(type));
}

export function hasWinners(type: NoticeType | null): boolean {
  return type === null || WITH_WINNERS.includes(type);
}

import type { Sheet } from '../document/sheet';
import type { Found } from '../finding';

const HAN = '[\\u4e00-\\u9fff]';
const oneOf = (...lists: string[]): string => `(?:${lists.join(' ').replaceAll(' ', '|')})`;

/** 延长 is also a county and an oil company. */
const DEED = oneOf(
  '征[集求询] 公[布示] 发布 取消 终止 中止 暂停 恢复 变更 调整 组织(?!部) 开展 邀请 举办 召开 遴选 选取',
  '延长(?!县|石油|油田|集团|壳牌)',
);

/** What a title may put before the buyer: tags, `某代理公司关于`, `关于征求`, and a year. */
const OPENING = new RegExp(
  [
    '^(?:[【[(][^】\\])]{1,24}[】\\])])*',
    `(?:(?:.{0,30}(?:招标|咨询|代理|项目管理|采购中心|交易中心).{0,10})?关于(?:公开|再次|重新)?${DEED}{0,2})?`,
    '(?:20\\d\\d(?:年?[-至]20\\d\\d)?年度?)?',
  ].join(''),
);

/** Places that are built, often by someone other than those who will use them. */
const PREMISES = oneOf(
  '大学(?!生) (?<!科)学院(?!路) [中小]?学校(?![园舍区]) [中小]学 幼儿园 医院(?!路) 卫生院 博物馆 图书馆 林场',
  '(?:服务|管理|控制|信息|保障|指挥|事务|发展|交易|监测|指导)中心',
);
const BODY = oneOf(
  PREMISES,
  '公司 银行 合作社 联合社 人民政府 委员会 管委会 办事处 办公室 法院 检察院 科学院 研究[院所] 监狱 海关 戒毒所',
  '边防检查总?站 管理[处所站] 血站 [总支大]队 (?<![布格全])局(?![部域]) (?<![餐大展客])厅',
);
const HEAD = new RegExp(`^[\\u4e00-\\u9fff()]{2,40}?${BODY}`);

/** What may go on a name, each with the kind of name that it may follow. */
const BRANCHES: [parent: RegExp, branch: RegExp][] = (
  [
    ['银行|公司|院', '(?:股份)?有限(?:责任)?公司'],
    ['.', `\\((?:${HAN}{2}|${HAN}{2,24}(?:中心|[院局校]))\\)|医院|学院|办公室|党校|分[校院]`],
    ['公司|银行|行', `${HAN}{0,14}?(?:[分支市]公司|供电公司|[分支]行|研究院)`],
    ['监狱', '管理局'],
    ['人民政府', `${HAN}{0,12}?(?:办事处|办公室|委员会)`],
    ['委员会', `${HAN}{0,6}?(?:(?:宣传|组织|统战|工作)部|委员会|办公室|[分支]会)`],
    ['大学|学院', `附属${HAN}{0,8}?(?:医院|[中小]学|学校|幼儿园)|(?:第.|总|${HAN}{2,4}?)医院`],
    ['科学院', `大学|${HAN}{2,16}?(?:研究[院所]|研究中心|医院|天文台|植物园)`],
    ['局|厅|队|海关', `${HAN}{0,14}?(?:(?:税务|管理|公安|稽查|特勤|地质|分)局|[支大]队|研究所|管理所)`],
    ['^(?:中国|国家).*局', `${HAN}{2,14}?中心`],
  ] as const
).map(([parent, branch]) => [new RegExp(`(?:${parent})$`), new RegExp(`^(?:${branch})`)]);
const MOST_BRANCHES = 3;

const OPERATOR = /^(?:中国(?:移动|电信|联通|铁塔|广电)|铁塔能源|中移|中电信|联通|天翼)/;
const OPERATOR_FOR_SHORT = new RegExp(`^${HAN}{2,3}(?:移动|电信|联通|铁塔)(?=征集|20\\d\\d|关于)`);
const STARTS_AS_A_BODY = new RegExp(
  `^(?:中国|中华|中央|中共|国家|国网|${HAN}{1,9}?[省市县区州旗盟]|.{2,14}(?:大学|学院|学校|医院|公司|银行|海关))`,
);
const NO_BUYER =
  /某|^.{2,3}公司$|^全[国省市]海关$|咨询|代理|交易中心|采购|项目|关于|招标|改造|征集|新建|工程(?!大学|学院|有限|职业|技术|研究|局|建设|管理)/;
const IS_PREMISES = new RegExp(`${PREMISES}$`);
const WORKS = /^(?:建设)?项目|[新扩迁]建|建设(?:项目|工程)|施工|监理|EPC|总承包|招标计划|中标候选人|工程.*中标结果/;
/** Under the law on government purchases, a school or a hospital buys its own works, and its own systems under any. */
const OWN_PURCHASE =
  /磋商|谈判|询价|成交|单一来源|采购意向|智[慧能]|(?!EPC|PC)[A-Z]{2}|5G|数据|设备采购|信息化|数字化|系统|平台|网络/;

/** The organisation that a title opens with. It is used only when neither the body nor the row names a buyer. */
export function buyerInTitle(title: Sheet): Found<string> | null {
  const start = OPENING.exec(title.text)?.[0].length ?? 0;
  const rest = title.text.slice(start);
  const head = HEAD.exec(rest)?.[0];
  const name = head ? withBranches(head, rest) : OPERATOR_FOR_SHORT.exec(rest)?.[0];
  if (!name || NO_BUYER.test(name)) return null;
  if (head && !STARTS_AS_A_BODY.test(name) && !OPERATOR.test(name) && !OPERATOR_FOR_SHORT.test(rest)) return null;
  const subject = rest.slice(name.length);
  const isSite = IS_PREMISES.test(name) && WORKS.test(subject) && !OWN_PURCHASE.test(subject);
  if (isSite && !subject.startsWith(name)) return null;
  const range = { start, end: start + name.length };
  return { ...range, value: title.written(range) };
}

function withBranches(head: string, title: string): string {
  let name = head;
  for (let count = 0; count < MOST_BRANCHES; count++) {
    const [sofar, rest] = [name, title.slice(name.length)];
    const branch = BRANCHES.map(([parent, pattern]) => parent.test(sofar) && pattern.exec(rest)?.[0]).find(Boolean);
    // Portals put the buyer before a project's name, which often opens with the buyer again.
    const isRepeat = rest.startsWith(head.slice(0, 3)) && !/^.{0,8}分[公局行]/.test(rest);
    if (!branch || isRepeat || name.endsWith(branch) || NO_BUYER.test(`${head}${branch}`)) break;
    name += branch;
  }
  return name;
}

const AGENT_FIRST = /^[\u4e00-\u9fff()]{2,20}(?:招标|咨询|代理|项目管理)[\u4e00-\u9fff()]{0,12}公司(?=关于)/;

/** `某招标代理有限公司关于…` */
export function agencyInTitle(title: Sheet): Found<string> | null {
  const name = AGENT_FIRST.exec(title.text)?.[0];
  const range = { start: 0, end: name?.length ?? 0 };
  return name && !name.includes('某') ? { ...range, value: title.written(range) } : null;
}

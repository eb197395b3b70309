import { sameName } from '@/lib/backend/reading/names/same';
import { labelPattern, type Page } from '../document/page';
import { type Finding, type Found, settle, type Verdict } from '../finding';
import { nameAt, nameBefore, namesAt } from '../values/name';

export const BUYER =
  '采购人|招标人|采购单位|招标单位|比选人|询价人|询比人|采购方|招标方|发包人|征集人|招募人|遴选人|比选单位|询价单位|征集单位|采购实体|采购企业|招标\\(采购\\)人|采购\\(招标\\)人';
export const AGENCY =
  '(?:采购|招标|比选|询价)?代理(?:机构|单位|公司|人)|(?:招标|采购)代理|招标机构|采购执行机构|集中采购机构|集采机构|比选代理|采购组织机构|(?<!集中)采购机构(?=:|名称)|招标公司(?=:)|代理(?=名称:)';

const NAMED =
  '(?:\\([^()]{1,8}\\))?(?:信息|联系方式)?(?:\\([^()]{1,8}\\))?:?(?:采购包\\d{1,2}、?){0,20}(?:\\d[、.]|\\(\\d\\))?(?:(?:单位|机构|代理|采购人)?(?:名称|全称)|联系人(?=\\((?:采购人|代理机构)))';

interface PartyRule {
  pattern: RegExp;
  rank: number;
}

/** The block of contacts is filled in from the portal's register, so it beats the running text. */
const BUYER_RULES: PartyRule[] = [
  { rank: 0, pattern: labelPattern(`(?:${BUYER})${NAMED}`) },
  { rank: 1, pattern: labelPattern(`(?:${BUYER})(?:信息|的?(?:名称)?(?:[、及和](?:地址|联系方式)){1,2}(?=:))?`) },
  {
    rank: 3,
    pattern: labelPattern(
      '(?:建设单位|项目业主|业主单位|项目法人|甲方|需求单位|需求方|采购主体|项目单位|采购组织(?!机构)|实施机构|预算单位|委托单位|买方|发包单位|业主(?=名称|:))(?:名称)?',
    ),
  },
];

const AGENCY_RULES: PartyRule[] = [
  { rank: 0, pattern: labelPattern(`(?:${AGENCY})${NAMED}`) },
  {
    rank: 1,
    pattern: labelPattern(
      `(?<!(?:委托|授权|法定)(?=代理人))(?:${AGENCY})(?:信息|的?(?:名称)?(?:[、及和](?:地址|联系方式)){1,2}(?=:))?`,
    ),
  },
];

const BOTH = labelPattern(`(?:${BUYER})[/或及、](?:${AGENCY})`);
const ABREAST = new RegExp(`(?:${BUYER})(?:${AGENCY})(?:单位)?名称:?`);
const ON_BEHALF = /受(?![理到让托益])([^,。;:]{2,60}?)(?:\([^()]{0,20}\))?的?委托/g;
const ENTRUSTED = /委托[\u4e00-\u9fff()]{4,24}?公司(?=[对就为作][^。]{0,60}(?:招标|采购|代理))/;
const SIGNATURE =
  /(?<=公司|院|大学|学校|[中小]学|局|[银分支]行|中心|政府(?!采购)|委员会)(?:[\u4e00-\u9fff]{2,8}?(?:[办科处部]|办公室|中心))?(?:20\d\d|二[〇零○O]..)年.{1,2}月.{1,3}日/g;
const AGENT_BY_NAME = /招标|招投标|咨询|代理|管理.{0,4}公司|监理|造价|采购|交易|公共资源|政务服务|财政/;
const SPEAKER =
  /(?<=公司|[院学校局行]|中心|政府|委员会)(?:\((?:以下简称|下称):?[“"]?(?:采购人|招标人|我[院校行司])|(?:现|拟|现拟)[对就][^。]{4,80}(?:招标|采购|比选|询价|磋商|谈判|征集))/;
const OPENING_LENGTH = 600;
const FOOT_LENGTH = 200;
const DEPARTMENT = /^(?:办公室|[^省市县区]{2,4}[科处部室])$/;

function findingsOf(page: Page, rules: PartyRule[]): Finding<string>[] {
  const findings: Finding<string>[] = [];
  for (const { pattern, rank } of rules) {
    for (const label of page.fields(pattern)) {
      const isTied = label.joint !== 'none' || (label.text.endsWith('名称') && page.breakBefore(label.end) > 0);
      const isShared = /(?:采购|招标)人[/或及、](?:其委托的)?$/.test(page.before(label.start, 8));
      const name =
        isTied && !(isShared && namesAt(page, label.end).length > 1)
          ? nameAt(page, label.end, label.joint === 'colon')
          : null;
      if (!name || (DEPARTMENT.test(name.value) && !/某|部$/.test(name.value))) continue;
      const isStated = label.joint !== 'verb';
      findings.push({ ...name, start: label.start, rank: rank + (isStated ? 0 : 1), isRival: isStated && rank < 2 });
    }
    if (rank >= 1 && findings.length > 0) break;
  }
  return findings;
}

/** `采购人/招标代理机构：甲/乙`, as operators sign off. With one name, it is the agency's or unknown. */
function signatories(page: Page): Finding<string>[][] {
  const label = page.labels(BOTH).find(({ joint }) => joint === 'colon');
  const names = label ? namesAt(page, label.end) : [];
  return names.length === 2 ? names.map((name) => [{ ...name, rank: 1 }]) : [];
}

/** The buyer and the agency as the headings of two columns, with a row of their names under them. */
function abreast(page: Page): Finding<string>[][] {
  const match = ABREAST.exec(page.text);
  const buyer = match && nameAt(page, match.index + match[0].length);
  const agency = buyer && nameAt(page, buyer.end);
  return agency ? [buyer, agency].map((name) => [{ ...name, rank: 0 }]) : [];
}

export function readBuyer(page: Page): Verdict<string> | null {
  const stated = abreast(page)[0] ?? findingsOf(page, BUYER_RULES);
  const findings = stated.length > 0 ? stated : (signatories(page)[0] ?? []);
  const mandate = findings.some(({ rank }) => rank < 3) ? undefined : page.matches(ON_BEHALF)[0];
  const principal = mandate ? nameAt(page, mandate.index + 1) : findings.length === 0 && speaker(page);
  return settle(page, principal ? [...findings, { ...principal, rank: 2 }] : findings, sameName);
}

/** `某局（以下简称“采购人”）`, or `某局拟对…进行招标` where no agency speaks for it. */
function speaker(page: Page): Found<string> | null {
  const match = SPEAKER.exec(page.text.slice(0, OPENING_LENGTH));
  const name = match && nameBefore(page, match.index);
  return name && name.end === match.index && name.value.length > 4 && !AGENT_BY_NAME.test(name.value) ? name : null;
}

/** A buyer that runs its own purchase speaks of 我院 or 我司, and gives its name only over the date at the foot. */
export function buyerInSignature(page: Page, agency: string | null): Found<string> | null {
  const foot = Math.max(0, page.text.length - FOOT_LENGTH);
  const signature = [...page.text.slice(foot).matchAll(SIGNATURE)].at(-1);
  const name = signature && nameBefore(page, foot + signature.index);
  const isAgent = name && (AGENT_BY_NAME.test(name.value) || (agency !== null && sameName(name.value, agency)));
  return name && page.breakBefore(name.start) && !isAgent ? name : null;
}

export function readAgency(page: Page): Verdict<string> | null {
  const stated = abreast(page)[1] ?? findingsOf(page, AGENCY_RULES);
  const findings = stated.length > 0 ? stated : (signatories(page)[1] ?? []);
  const agent = findings.length > 0 ? null : agentBefore(page);
  return settle(page, agent ? [{ ...agent, rank: 2 }] : findings, sameName);
}

/** `某公司受某局委托`, or `受某局委托，某公司对…`, or `现委托某公司对…`. */
function agentBefore(page: Page): Found<string> | null {
  const [mandate] = page.matches(ON_BEHALF);
  const entrusted = mandate ? null : ENTRUSTED.exec(page.text);
  if (!mandate) return entrusted && nameAt(page, entrusted.index + 2, false, entrusted.index + entrusted[0].length);
  const end = mandate.index - (/(?:\([^()]{0,20}\))?现?$/.exec(page.before(mandate.index, 24))?.[0].length ?? 0);
  const agent = nameBefore(page, end) ?? nameAt(page, mandate.index + mandate[0].length + 1);
  return agent && /公司$|中心$/.test(agent.value) ? agent : null;
}

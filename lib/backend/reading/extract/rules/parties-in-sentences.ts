import { sameName } from '@/lib/backend/reading/names/same';
import type { Page } from '../document/page';
import { Break } from '../document/sheet';
import type { Finding, Found } from '../finding';
import { AGENCY } from '../labels/parties';
import { nameAt, nameBefore } from '../values/name';
import { isAgentName, isPublicCentre } from '../values/name-kinds';

export type Statements = Record<'buyer' | 'agency', Finding<string>[]>;

const ON_BEHALF = /(?:接?受)(?![理到让托益])(?:采购人|招标人)?(?=([^,。;:]{2,60}?)(?:\([^()]{0,20}\))?[的之]?委托)/;
const ENTRUSTED = new RegExp(
  `委托(?:${AGENCY})?(?=([\\u4e00-\\u9fff()]{4,24}?(?:公司|中心))(?:[对就为作]|组织|进行|代理)[^。]{0,60}(?:招标|采购|代理))`,
);
const ORGANISED = /由(?=([^,。;:\d]{4,30}?)(?:于?20\d\d年[\d月日]{4,6})?(?:组织|代理)(?:实施)?的)/;
const NEEDED_BY = /(?:[就对为]其?|组织的)(?=([^,。;:“]{4,40}?)所(?:需|申报))/;
const APPROVED_BY = /^经([^,。;:]{2,20}?(?:大学|学院|医院|公司))[^,。;:]{2,14}批准/;
const OWNER_OF_WORKS = /招标文件的规定,(?=([^,。;:]{4,40}?)的[^。]{4,160}(?:评标工作|已经结束))/;
const SPEAKER =
  /(?<=公司|[院学校局行]|中心|政府|委员会)(?:\((?:以下简称|下称):?[“"]?(?:采购人|招标人|我[院校行司])|(?:现|拟|现拟)[对就][^。]{4,80}(?:招标|采购|比选|询价|磋商|谈判|征集))/;
const ACTS_FOR_OTHERS = /[本我](?:中心|单位|公司|司|机构)(?:组织|受|代理)/;
const SIGNATURE =
  /(?<=公司|院|大学|学校|[中小]学|局|[银分支]行|中心|政府(?!采购)|委员会)(?:[\u4e00-\u9fff]{2,8}?(?:[办科处部]|办公室|中心))??(?:发布(?:时间|日期):)?(?:20\d\d|二[〇零○O0]..)[年-].{1,2}[月-].{1,3}/g;
const OPENING_LENGTH = 600;
const FOOT_LENGTH = 200;

/** Between a label and the owner's label, and after both. */
const [SURE, LIKELY] = [2.7, 5];

const ranked = (name: Found<string> | null, rank: number): Finding<string>[] => (name ? [{ ...name, rank }] : []);

/** The name that a pattern's first group holds, straight after the match. */
function namedBy(page: Page, pattern: RegExp, text = page.text): Found<string> | null {
  const match = pattern.exec(text);
  const at = match ? match.index + match[0].length : 0;
  return match?.[1] ? nameAt(page, at, true, at + match[1].length) : null;
}

/** The parties that only a sentence, the letterhead or the signature names. */
export function partiesInSentences(page: Page): Statements {
  const opening = page.text.slice(0, OPENING_LENGTH);
  const principal = namedBy(page, ON_BEHALF);
  const organiser = namedBy(page, ORGANISED, opening);
  return {
    buyer: [
      // A purchasing centre that hands a purchase on is not its buyer.
      ...ranked(principal && !isPublicCentre(principal.value) ? principal : null, SURE),
      ...ranked(namedBy(page, NEEDED_BY, opening), LIKELY - 1),
      ...ranked(namedBy(page, OWNER_OF_WORKS, opening), LIKELY - 1),
      ...ranked(speaker(page, opening), LIKELY),
    ],
    agency: [
      ...ranked(mandatary(page) ?? namedBy(page, ENTRUSTED), SURE),
      ...ranked(organiser && (isAgentName(organiser.value) || NEEDED_BY.test(opening)) ? organiser : null, SURE),
      ...ranked(signingAgent(page, opening), LIKELY),
    ],
  };
}

/** `某局（以下简称“采购人”）`, or `某局拟对…进行招标` where no agency speaks for it. */
function speaker(page: Page, opening: string): Found<string> | null {
  const match = SPEAKER.exec(opening);
  const name = match && nameBefore(page, match.index);
  return name && name.end === match.index && name.value.length > 4 && !isAgentName(name.value) ? name : null;
}

/** `某公司受某局委托`, or `受某局委托，某公司对…`. */
function mandatary(page: Page): Found<string> | null {
  const mandate = ON_BEHALF.exec(page.text);
  if (!mandate) return null;
  const end = mandate.index - (/(?:\([^()]{0,20}\))?现?$/.exec(page.before(mandate.index, 24))?.[0].length ?? 0);
  const agent = nameBefore(page, end) ?? nameAt(page, page.text.indexOf('委托', mandate.index) + 3);
  return agent && /..(?:公司|中心|事务所)$/.test(agent.value) && agent.value.length > 4 ? agent : null;
}

function signature(page: Page): Found<string> | null {
  const foot = Math.max(0, page.text.length - FOOT_LENGTH);
  const date = [...page.text.slice(foot).matchAll(SIGNATURE)].at(-1);
  const name = date && nameBefore(page, foot + date.index);
  return name && (page.breakBefore(name.start) || /(?:。|发布人:|\d)$/.test(page.before(name.start, 4))) ? name : null;
}

/** An exchange signs notices that it only publishes, so it counts where it says that it ran the purchase. */
function signingAgent(page: Page, opening: string): Found<string> | null {
  const letterhead = nameAt(page, 0, false, page.nextBreak(0, Break.line));
  const isActing = ACTS_FOR_OTHERS.test(opening);
  const names = [signature(page), isActing ? letterhead : null];
  return names.find((name) => name && isAgentName(name.value) && (isActing || !isPublicCentre(name.value))) ?? null;
}

/** A buyer that runs its own purchase speaks of 我院 or 我司, and gives its name only at the foot, or as having approved it. */
export function buyerInPassing(page: Page, agency: string | null): Found<string> | null {
  const approver = APPROVED_BY.exec(page.text.slice(0, OPENING_LENGTH))?.[1];
  if (approver) return { value: approver, start: 1, end: 1 + approver.length };
  const name = signature(page);
  const isOther =
    name && (isAgentName(name.value) || /财政|政务服务/.test(name.value) || (agency && sameName(name.value, agency)));
  return isOther ? null : name;
}

import { sameName } from '@/lib/backend/reading/names/same';
import { labelPattern, type Page } from '../document/page';
import { type Finding, type Found, settle, unvetoed, type Verdict, type Vetoes } from '../finding';
import { AGENCY, BUYER, PARTY_LABEL, type PartyRole, roleOf } from '../labels/parties';
import { nameAt, namesAt } from '../values/name';
import { isPublicCentre } from '../values/name-kinds';
import { partiesInSentences, type Statements } from './parties-in-sentences';
import { anchored } from '../values/patterns';

const NOTE = '(?:\\([^()]{1,8}\\))?';
const DETAILS = '(?:的|[、及和]|名称|详细|地址|联系(?:方式|人|电话)|项目负责人|信息)';
/** What leads from a heading of the block of contacts to its first line: `采购人信息 1.名称:`. */
const NAMED = `${NOTE}${DETAILS}{0,9}${NOTE}:?(?:采购包\\d{1,2}、?){0,20}(?:\\d[、.]|\\(\\d\\))?(?:(?:单位|机构|代理|采购人)?(?:名称|全称)(?![、及和])|联系人(?=\\((?:采购人|代理机构)))`;
const LABELS = anchored(
  labelPattern(`${PARTY_LABEL}(?:${NAMED}|信息|的?(?:名称)?(?:[、及和](?:地址|联系方式)){1,2}(?=:))?`),
  /[购采标选价比包集募商源判]\)?[人方单实企代机执组公主]|代理|单位|业主|法人|[甲买需求设目托用户施报办算主]方|实施机/g,
  10,
);
const NEXT_IN_FORM = /中标|成交|供应商|采购|代理|地址|联系/y;
const BOTH = anchored(
  labelPattern(`(?:${BUYER})[/或及、](?:${AGENCY})`),
  /[人方位体业][/或及、][^,。]{0,8}(?:代理|机构|公司:)/g,
  8,
);
const ABREAST = anchored(
  new RegExp(`(?:${BUYER})(?:${AGENCY})(?:单位)?名称:?`, 'g'),
  /名称(?<=(?:代理|机构|单位|公司|人)名称)/g,
  24,
);

/** The block of contacts is filled in from the portal's register, so it beats the running text. */
const RANK = { block: 0, label: 1, verb: 1, owner: 3 };

interface Party extends Finding<string> {
  role: PartyRole;
  before: string;
}

const VETOES: Vetoes<Party> = {
  aDepartment: ({ value }) => /^(?:办公室|[^省市县区]{2,4}[科处部室])$/.test(value) && !/某|部$/.test(value),
  aBiddersProxy: ({ before, role }) => role === 'agency' && /(?:授权|法定|其委托)$/.test(before),
  ofAPastContract: ({ before, role }) => role === 'owner' && /业绩[^。]*$/.test(before),
  anAgentAsOwner: ({ value, role }) => role === 'owner' && isPublicCentre(value),
};

export interface Parties {
  buyer: Verdict<string> | null;
  agency: Verdict<string> | null;
}

export function readParties(page: Page): Parties {
  const labelled = unvetoed(labelledParties(page), VETOES);
  const sources: Statements[] = [
    abreast(page),
    {
      buyer: labelled.filter(({ role }) => role !== 'agency'),
      agency: labelled.filter(({ role }) => role === 'agency'),
    },
    signatories(page),
  ];
  const isSettled = (role: keyof Statements): boolean =>
    sources.some((each) => each[role].some(({ rank }) => rank < 3));
  if (!isSettled('buyer') || !isSettled('agency')) sources.push(partiesInSentences(page));
  const all = (role: keyof Statements): Finding<string>[] => sources.flatMap((each) => each[role]);
  return { buyer: settle(page, all('buyer'), sameName), agency: settle(page, all('agency'), sameName) };
}

function labelledParties(page: Page): Party[] {
  return page.fields(LABELS).flatMap((label) => {
    const isTied = label.joint !== 'none' || label.text.endsWith('名称');
    const before = page.before(label.start, label.start === label.end ? 120 : 40);
    const isShared = /(?:采购|招标)人[/或及、](?:其委托的)?$/.test(before) && namesAt(page, label.end).length > 1;
    const name = isTied && !isShared ? nameAt(page, label.end, label.joint === 'colon') : null;
    // With nothing between a label and its value, only the next label shows that this is a form.
    if (!name || (label.joint === 'none' && !page.breakBefore(label.end) && !page.matchAt(NEXT_IN_FORM, name.end)))
      return [];
    // A heading may name both, and run on into the buyer's label.
    const role = /.采购人名称/.test(label.text) ? 'buyer' : roleOf(label.text);
    const base =
      role === 'owner' ? RANK.owner : /(?:名称|全称|联系人)(?:\(.*\))?$/.test(label.text) ? RANK.block : RANK.label;
    const isStated = label.joint !== 'verb';
    const rank = base + (isStated ? 0 : RANK.verb);
    const isRival = isStated && role !== 'owner';
    return { value: name.value, start: label.start, end: name.end, role, before, rank, isRival };
  });
}

function pair(
  buyer: Found<string> | null | undefined,
  agency: Found<string> | null | undefined,
  rank: number,
): Statements {
  return buyer && agency ? { buyer: [{ ...buyer, rank }], agency: [{ ...agency, rank }] } : { buyer: [], agency: [] };
}

/** `采购人/招标代理机构：甲/乙`, as operators sign off. With one name, it is the agency's or unknown. */
function signatories(page: Page): Statements {
  const label = page.labels(BOTH).find(({ joint }) => joint === 'colon');
  const [buyer, agency, third] = label ? namesAt(page, label.end) : [];
  return pair(buyer, third ? null : agency, RANK.owner - 0.4);
}

/** The buyer and the agency as the headings of two columns, with a row of their names under them. */
function abreast(page: Page): Statements {
  const [match] = page.matches(ABREAST);
  const buyer = match && nameAt(page, match.index + match[0].length);
  return pair(buyer, buyer && nameAt(page, buyer.end), RANK.block - 1);
}

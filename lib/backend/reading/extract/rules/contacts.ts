import type { Contact } from '@/lib/contract/facts';
import { type Label, labelPattern, type Page } from '../document/page';
import { Break } from '../document/sheet';
import { distinctBy, type Found } from '../finding';
import { AGENCY, BUYER } from '../labels/parties';

/** Whose details follow. Supervisors, suppliers and help desks are not contacts for a bid. */
const OWNERS: [Contact['role'] | null, RegExp][] = [
  ['project', /项目联系/],
  ['agency', new RegExp(AGENCY)],
  ['buyer', new RegExp(`${BUYER}|建设单位`)],
  [null, /监[督管]|主管部门|投诉|财政部门|技术支持|客服|供应商|乙方|中标人|异议|质疑|纪检|CA/],
];

const OWNER = new RegExp(OWNERS.map(([, words]) => `(${words.source})`).join('|'), 'g');
const DETAIL_LABELS = labelPattern('联系人(?:姓名|及电话|及联系方式)?|联系方式|电话|经办人|手机号?');
const PHONE =
  /(?<!\d)(?:1[3-9]\d{9}|\(?0\d{2,3}[-—–) ]{0,2}\d{4} ?\d{3,4}(?:[-转]\d{1,4}(?![\d.]))?|400-?\d{3}-?\d{4}|[2-9]\d{6,7}(?!\d))/;
const PEOPLE = /^[\u4e00-\u9fff]{2,4}(?:[、,/ ][\u4e00-\u9fff]{2,4}){0,5}(?![\u4e00-\u9fff:])/;
const NEXT_LABEL =
  /(?:项目|采购单位|代理机构|采购人)?(?:联系|电话|地址)|传真|邮[箱编]|电子|手机|招标|采购|代理|详见|文件|[一二三四五六七八九十]、/;
const SIDE_BY_SIDE = new RegExp(`(?:${BUYER}):[^:]{4,50}(?:${AGENCY}):[^:]{4,50}地址:[^:]{0,80}地址:`);
const OWNER_REACH = 160;

export function readContacts(page: Page): Found<Contact>[] {
  const contacts: Found<Contact>[] = [];
  let role: Contact['role'] | null = null;
  let readTo = 0;
  const abreast = rolesAbreast(page);
  for (const label of page.labels(DETAIL_LABELS)) {
    if (label.joint !== 'colon' && label.joint !== 'edge') continue;
    const owner = ownerIn(page.text.slice(Math.max(readTo, label.start - OWNER_REACH), label.end));
    if (owner !== undefined || label.start - readTo > OWNER_REACH) role = owner ?? null;
    role = abreast(label) ?? role;
    readTo = label.end;
    const details = role && detailsAt(page, label.end, /人|方式/.test(label.text));
    if (!role || !details) continue;
    const last = contacts.findLast(({ value }) => value.role === role);
    if (last && !last.value.phone && !details.value.name && label.start - last.end < OWNER_REACH) {
      last.value.phone = details.value.phone;
      last.end = details.end;
    } else contacts.push({ value: { role, ...details.value }, start: label.start, end: details.end });
  }
  const fullestFirst = contacts.toSorted((a, b) => fullness(b.value) - fullness(a.value));
  return distinctBy(fullestFirst, ({ value }) => value.role).sort((a, b) => a.start - b.start);
}

/** Where the buyer's and the agency's details stand side by side, each label comes twice: the buyer's, then the agency's. */
function rolesAbreast(page: Page): (label: Label) => Contact['role'] | undefined {
  const start = /地址:[^:]{0,80}地址:/.test(page.text) ? page.text.search(SIDE_BY_SIDE) : -1;
  const seen = new Map<string, number>();
  return ({ start: at, text }) => {
    if (start < 0 || at < start || at > start + OWNER_REACH * 2) return undefined;
    const count = seen.get(text) ?? 0;
    seen.set(text, count + 1);
    return (['buyer', 'agency'] as const)[count];
  };
}

const fullness = ({ name, phone }: Contact): number => (phone ? 2 : 0) + (name ? 1 : 0);

function ownerIn(text: string): Contact['role'] | null | undefined {
  let owner: Contact['role'] | null | undefined;
  OWNER.lastIndex = 0;
  for (let match = OWNER.exec(text); match; match = OWNER.exec(text)) {
    const role = OWNERS[match.findIndex((group, index) => index > 0 && group !== undefined) - 1]?.[0];
    // A buyer may itself be called 市场监督管理局.
    if (
      role ||
      !/名称:[^:]*$|[人构位]:[^:]*$/.test(text.slice(0, match.index)) ||
      /^.{0,6}:/.test(text.slice(match.index))
    )
      owner = role;
  }
  return owner;
}

function detailsAt(page: Page, start: number, mayName: boolean): Found<Omit<Contact, 'role'>> | null {
  const window = page.text.slice(start, page.nextBreak(start, Break.cell, start + 60));
  const text = window.slice(0, `${window}电话`.search(NEXT_LABEL));
  const line = page.nextBreak(start, Break.line, start + text.length);
  const spaced = page.source
    .slice(...page.spanOf({ start, end: line }))
    .replace(/(?<=^\S) +/, '')
    .replaceAll('，', ',');
  const name = (mayName && PEOPLE.exec(spaced)?.[0].replace(/[,/ ]/g, '、')) || null;
  const phone = PHONE.exec(text);
  if (!name && !phone) return null;
  const end = start + (phone ? phone.index + phone[0].length : Math.min(name?.length ?? 0, text.length));
  return {
    value: { name, phone: phone?.[0].replace(/[—–]+|(?<=^0\d{2,3}) /, '-').replaceAll(' ', '') ?? null },
    start,
    end,
  };
}

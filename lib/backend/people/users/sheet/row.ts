import { oneLine } from '@/lib/domain/one-line';
import { Failure } from '@/lib/backend/platform/core/failure';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import type { MappedRow, SheetShape } from '@/lib/backend/formats/tables';
import type { Named } from '@/lib/contract/people';
import { BUILT_IN_ROLES } from '@/lib/contract/permissions';
import type { ProviderIds } from '@/lib/contract/sign-on';
import type { UserChoices, UserInput } from '@/lib/contract/users';
import { USER_SHEET_LIMITS } from '@/lib/domain/account';
import { LOCALES } from '@/lib/domain/locales';
import { isMobilePhone, normalizePhone } from '@/lib/domain/phone';
import { COMPANY_PROVIDERS, type CompanyProvider } from '@/lib/domain/sign-on';

type Field = 'name' | 'phone' | 'staffNo' | 'organisation' | 'position' | 'role' | 'status' | CompanyProvider;

export type PersonRow = MappedRow<Field>;

export const USER_SHEET: SheetShape<Field> = {
  headers: {
    name: ['姓名', '员工姓名', '用户姓名', '名字', 'name', 'full name'],
    phone: ['手机号', '手机号码', '手机', '移动电话', '联系电话', '电话', 'mobile', 'phone'],
    staffNo: ['工号', '员工编号', '员工号', 'staff number'],
    organisation: ['部门', '所属部门', '所在部门', '部门名称', '机构', 'department'],
    position: ['职位', '岗位', '职务', 'positions', 'position'],
    role: ['角色', 'roles', 'role'],
    status: ['状态', '员工状态', '在职状态', 'status'],
    wecom: ['企业微信账号', '企业微信帐号', '企微账号', '企业微信UserID', 'wecom id', 'wecom'],
    dingtalk: ['钉钉UserID', '钉钉账号', '员工UserID', 'dingtalk id', 'dingtalk'],
    feishu: ['飞书用户ID', '飞书账号', '飞书OpenID', 'feishu id', 'feishu'],
    oidc: ['单点登录ID', 'OIDC ID', 'oidc'],
  },
  required: ['name', 'phone'],
  mostRows: USER_SHEET_LIMITS.rows,
};

const LONGEST = 30;
const GONE = /冻结|停用|禁用|离职|退休|frozen|disabled|inactive/i;
const BLANK = /^(?:[-—–/]*|无|n\/?a|null|none)$/i;

const bare = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[\\>]/g, '/')
    .toLowerCase();

/** A staff list often keeps those who have left. They get no account. */
export function hasLeft({ values }: PersonRow): boolean {
  return GONE.test(values.status);
}

export function personIn({ values, fault }: PersonRow, choices: UserChoices): UserInput {
  if (fault) throw new Failure('badInput', fault);
  const given = (field: Field): string => (BLANK.test(values[field]) ? '' : values[field]);
  // A spreadsheet may have taken the phone for a number.
  const phone = normalizePhone(values.phone.replace(/^'|\.0+$|,/g, ''));
  if (!oneLine(given('name')) || values.name.length > LONGEST) throw refusal('badName', values.name);
  if (!isMobilePhone(phone)) throw refusal('badPhone', values.phone);
  if (values.staffNo.length > LONGEST) throw refusal('badStaffNo', values.staffNo);
  return {
    name: oneLine(values.name),
    phone,
    staffNo: given('staffNo') || undefined,
    organisationId: given('organisation') ? departmentNamed(values.organisation, choices) : undefined,
    positionIds: idsNamed(given('position'), choices.positions, 'noPosition'),
    roleIds: given('role') ? idsNamed(values.role, [...choices.roles, ...builtInRoleNames()], 'noRole') : ['sales'],
  };
}

export function providerIdsIn({ values }: PersonRow): ProviderIds {
  return Object.fromEntries(
    COMPANY_PROVIDERS.flatMap((name) => (BLANK.test(values[name]) ? [] : [[name, values[name]]])),
  );
}

function builtInRoleNames(): Named[] {
  return LOCALES.flatMap((locale) => BUILT_IN_ROLES.map((id) => ({ id, name: translatorFor(locale)(`roles.${id}`) })));
}

/** By its whole path, with or without the company's name; or by the end of it, where that tells it apart. */
function departmentNamed(text: string, { organisations }: UserChoices): string {
  const company = organisations.find(({ depth }) => depth === 0)?.name ?? '';
  const whole = organisations.filter(({ path }) => [path, `${company}/${path}`].map(bare).includes(bare(text)));
  const [found, twin] =
    whole.length > 0 ? whole : organisations.filter(({ path }) => bare(path).endsWith(`/${bare(text)}`));
  if (!found || twin) throw refusal(twin ? 'twoDepartments' : 'noDepartment', text);
  return found.id;
}

function idsNamed(text: string, things: Named[], missing: 'noRole' | 'noPosition'): string[] {
  const find = (wanted: string): Named | undefined => things.find(({ name }) => bare(name) === bare(wanted));
  const names = find(text) ? [text] : text.split(/[、,，;；/|\n]/).filter(bare);
  return names.map((name) => {
    const found = find(name);
    if (!found) throw refusal(missing, name);
    return found.id;
  });
}

type Problem = 'badName' | 'badPhone' | 'badStaffNo' | 'noDepartment' | 'twoDepartments' | 'noRole' | 'noPosition';

function refusal(problem: Problem, value: string): Failure {
  return new Failure('badInput', { key: `users.import.${problem}`, values: { value: value.trim().slice(0, 40) } });
}

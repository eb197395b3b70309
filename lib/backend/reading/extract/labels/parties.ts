/** An `owner` is whom the purchase is for, which is the buyer unless the notice names another. */
export type PartyRole = 'buyer' | 'owner' | 'agency';

const BUYING = '(?:[采釆]购|招标|比选|询价|询比|发包|征集|招募|遴选|招商|寻源|申购|邀标|谈判|磋商)';
const ACT = `(?:${BUYING}(?:\\(${BUYING}\\))?)`;
const USING = '(?:建设|项目|业主|需求|预算|委托|使用|用户|实施|申报|经办)';

export const BUYER = `${ACT}(?:人(?!员)|方(?![式法案])|单位|实体|企业)`;
export const AGENCY = [
  `${ACT}?代理(?:机构|单位|公司|人)|${ACT}代理|代理(?=名称:)`,
  `(?:集中采购|集采|${ACT}(?:执行|组织))机构|招标机构|[采釆]购机构(?=:|名称)|招标公司(?=:)`,
].join('|');
const OWNER = `${USING}(?:单位|方(?![式法案]))|项目(?:业主|法人)|采购(?:主体|组织(?!机构))|实施机构|[甲买需]方|业主(?=名称|:)`;

/** A party's label is what it does, then a head word. */
export const PARTY_LABEL = `(?:${AGENCY}|${BUYER}|${OWNER})`;

const ROLES = Object.entries({ agency: AGENCY, buyer: BUYER }).map(
  ([role, words]) => [role as PartyRole, new RegExp(`^(?:${words})`)] as const,
);

export function roleOf(label: string): PartyRole {
  return ROLES.find(([, words]) => words.test(`${label}:`))?.[0] ?? 'owner';
}

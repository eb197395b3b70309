/** The services that can vouch for a user. All but WeChat also vouch that they work for the company. */
export const COMPANY_PROVIDERS = ['wecom', 'dingtalk', 'feishu', 'oidc'] as const;

export const PROVIDERS = ['wechat', ...COMPANY_PROVIDERS] as const;

export type ProviderName = (typeof PROVIDERS)[number];
export type CompanyProvider = (typeof COMPANY_PROVIDERS)[number];

const APPS: [CompanyProvider, RegExp][] = [
  ['wecom', /wxwork/i],
  ['dingtalk', /DingTalk/i],
  ['feishu', /\b(?:Lark|Feishu)/i],
];

/** The chat app whose own browser this is. */
export function chatAppOf(userAgent: string): CompanyProvider | undefined {
  return APPS.find(([, mark]) => mark.test(userAgent))?.[0];
}

/** Every provider sends the browser back to this page. */
export const CALLBACK_PAGE = '/codeLogin';

/** WeCom checks that a domain is ours by fetching a file of such a name from its root. */
export const OWNERSHIP_FILE = /^WW_verify_\w{1,64}\.txt$/;

import { z } from 'zod';
import { PROVIDERS, type CompanyProvider } from '@/lib/domain/sign-on';
import type { Calls } from './call';
import { attemptKey, browserToken, mobilePhone, personName, signOnReturn } from './credentials';
import { flag, instant, noInput, noOutput, optional, text } from './fields';

const provider = z.enum(PROVIDERS);
const named = z.object({ provider, name: z.string() });

const attempt = named.extend({
  next: z.string(),
  own: z.boolean(),
  newcomer: z.object({ name: z.string() }).nullable().describe('A colleague who may ask for an account'),
});

const binding = named.extend({
  ready: z.boolean().describe('The provider is set up'),
  bound: z.object({ nickname: z.string().nullable(), boundAt: instant }).nullable(),
});

const setUp = named.extend({
  group: z.string().describe('Its config group'),
  ready: z.boolean(),
  callback: z.string(),
  browserHosts: z.array(z.string()),
  serverHosts: z.array(z.string()),
});

export type Binding = z.output<typeof binding>;
export type SignOnSetUp = z.output<typeof setUp>;
export type SignOnReturn = z.output<typeof signOnReturn>;
export type AttemptKey = z.output<typeof attemptKey>;

/** What each provider calls a colleague, as an administrator enters it. */
export const providerIds = z.object({
  wecom: optional(text(200)),
  dingtalk: optional(text(200)),
  feishu: optional(text(200)),
  oidc: optional(text(255)),
} satisfies Record<CompanyProvider, unknown>);

export type ProviderIds = z.output<typeof providerIds>;

export const signOnCalls = {
  'POST /web/signOn/start': {
    summary: "The address of a provider's sign-on, with a state that this browser can use once",
    access: 'public',
    input: z.object({
      provider,
      browserToken,
      callback: z.url({ protocol: /^https?$/ }).max(4000),
      next: optional(z.string().max(16_000)).describe('The page to open afterwards'),
      own: optional(flag).describe('It binds to the signed-in user, in place of signing in'),
    }),
    output: z.object({ url: z.string(), state: z.string(), realm: z.string().describe("The company's id there") }),
  },
  'POST /web/signOn/attempt': {
    summary: 'What this browser began under a state',
    access: 'public',
    input: attemptKey,
    output: attempt,
  },
  'POST /web/signOn/register': {
    summary: 'Ask for an account, as the colleague who signed on under this state',
    access: 'public',
    input: z.object({ state: attemptKey.shape.state, browserToken, name: personName, phone: mobilePhone }),
    takesBrowserToken: true,
    output: noOutput,
  },
  'GET /web/signOn/ownership/{name}': {
    summary: 'The file by which WeCom checks that the domain is ours',
    access: 'public',
    input: z.object({ name: text(100) }),
    output: 'download',
  },
  'GET /account/bindings': {
    summary: 'The identities that one can sign on with',
    access: 'signedIn',
    input: noInput,
    output: z.array(binding),
  },
  'POST /account/bindings': {
    summary: 'Bind the identity that just signed on',
    access: 'signedIn',
    input: signOnReturn,
    output: noOutput,
    logged: true,
  },
  'DELETE /account/bindings/{provider}': {
    summary: "Unbind one of one's identities",
    access: 'signedIn',
    input: z.object({ provider }),
    output: noOutput,
    logged: true,
  },
  'GET /sysSignOn/list': {
    summary: 'Each provider, with the callback address to register and the hosts to open',
    access: 'config:query',
    input: noInput,
    output: z.array(setUp),
  },
  'POST /sysSignOn/test': {
    summary: "Try a provider's saved settings. A failure says what to change",
    access: 'config:edit',
    input: z.object({ provider }),
    output: noOutput,
  },
} as const satisfies Calls;

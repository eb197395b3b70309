import { z } from 'zod';
import { LOCALES } from '@/lib/domain/locales';
import { COMPANY_PROVIDERS } from '@/lib/domain/sign-on';
import type { Calls } from './call';
import {
  browserToken,
  confirmPassword,
  mismatch,
  mobilePhone,
  newPassword,
  personName,
  typedPassword,
  verifyCode,
  signOnReturn,
} from './credentials';
import { instant, noInput, noOutput, optional, says, text } from './fields';
import { appRef } from './menus';

const userInfo = z.object({
  id: z.string(),
  nickName: z.string(),
  headimgUrl: z.string().nullable(),
  locale: z.enum(LOCALES),
  permissions: z.array(z.string()),
  companyUser: z.object({ name: z.string(), phone: z.string(), mustChangePassword: z.boolean() }),
  apps: z.array(appRef).describe('The default one first'),
  now: instant.describe("The workbench's clock"),
});

const phoneRequired = says('signIn.phoneRequired');

const byPassword = z.object({
  type: z.literal('phone').optional(),
  phone: z.string(phoneRequired).trim().min(1, phoneRequired).max(40),
  password: typedPassword('signIn.passwordRequired'),
  browserToken: optional(browserToken),
  state: optional(text(128)).describe('Binds the identity that signed on under this state'),
});

const signInOptions = z.object({
  registration: z.boolean(),
  sms: z.boolean().describe('Codes verify phones and reset passwords'),
  wechat: z.boolean().describe('QR sign-in is set up'),
  signOn: z.array(z.object({ provider: z.enum(COMPANY_PROVIDERS), name: z.string() })),
});

export type UserInfo = z.output<typeof userInfo>;
export type PasswordSignIn = z.output<typeof byPassword>;
export type SignInOptions = z.output<typeof signInOptions>;

export const sessionCalls = {
  'GET /web/loginOptions': {
    summary: 'The ways in that are switched on',
    access: 'public',
    input: noInput,
    output: signInOptions,
  },
  'POST /web/login': {
    summary: 'Sign in. The gateway moves the token into the cookie and removes it from the reply',
    access: 'public',
    startsSession: true,
    input: z.discriminatedUnion('type', [
      byPassword,
      signOnReturn.extend({ type: z.literal('weixin') }),
      signOnReturn.extend({ type: z.literal('signOn') }),
    ]),
    output: userInfo.extend({
      token: z.string(),
      secondFactor: z.enum(['verify', 'enrol']).optional().describe('The token opens nothing until this is done'),
    }),
  },
  'POST /web/wechat/start': {
    summary: "The address of WeChat's QR page, with a state that this browser can use once",
    access: 'public',
    input: z.object({ browserToken, callback: z.url({ protocol: /^https?$/ }).max(4000) }),
    output: z.object({ url: z.string() }),
  },
  'POST /web/register': {
    summary: 'Ask for an account. The answer is the same whether or not the phone has one',
    access: 'public',
    input: z
      .object({
        name: personName,
        phone: mobilePhone,
        password: newPassword('signIn.passwordRequired'),
        confirmPassword,
        verifyCode: optional(verifyCode).describe('Needed once SMS is set up'),
        note: optional(z.string().trim().max(100)),
      })
      .refine(({ password, confirmPassword = password }) => confirmPassword === password, mismatch),
    output: noOutput,
  },
  'GET /workbenches/logout': {
    summary: 'End this session',
    access: 'signedIn',
    beforePasswordChange: true,
    beforeSecondFactor: true,
    input: noInput,
    output: noOutput,
  },
  'GET /workbenches/companyUser/userInfo': {
    summary: 'The signed-in user',
    access: 'signedIn',
    beforePasswordChange: true,
    input: noInput,
    output: userInfo,
  },
  'POST /workbenches/companyUser/updatePwd': {
    summary: "Change one's password, and sign every other device out",
    access: 'signedIn',
    beforePasswordChange: true,
    input: z
      .object({
        oldPwd: typedPassword('password.oldRequired'),
        newPwd: newPassword('password.newRequired'),
        confirmPassword,
      })
      .refine(({ newPwd, confirmPassword = newPwd }) => confirmPassword === newPwd, mismatch)
      .refine(({ oldPwd, newPwd }) => oldPwd !== newPwd, { ...says('password.unchanged'), path: ['newPwd'] }),
    output: noOutput,
    logged: true,
  },
} as const satisfies Calls;

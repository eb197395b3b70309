import { z } from 'zod';
import { LOCALES } from '@/lib/domain/locales';
import { MAX_AVATAR_BYTES, TOKEN_LIFETIMES } from '@/lib/domain/account';
import type { Calls } from './call';
import { personName, signOnReturn } from './credentials';
import { id, instant, noInput, noOutput, numeric, optional, text } from './fields';

const region = z.object({ code: z.string(), name: z.string() });

const profile = z.object({
  name: z.string(),
  phone: z.string(),
  headimgUrl: z.string().nullable(),
  locale: z.enum(LOCALES),
  organisation: z.string(),
  roles: z.array(z.string()),
  defaultRegion: region.nullable(),
  wechat: z.object({ nickname: z.string().nullable(), boundAt: instant }).nullable(),
});

const use = z.object({ id: z.string(), createdAt: instant, lastUsedAt: instant.nullable(), expiresAt: instant });

const device = use.extend({
  name: z.string().nullable().describe('Browser and system, when they can be told'),
  address: z.string(),
  current: z.boolean(),
});

const personalToken = use.extend({ name: z.string(), expired: z.boolean() });

export type Profile = z.output<typeof profile>;
export type Device = z.output<typeof device>;
export type PersonalToken = z.output<typeof personalToken>;

const change = { access: 'signedIn', output: noOutput, logged: true } as const;

export const accountCalls = {
  'GET /account/profile': { summary: "One's own account", access: 'signedIn', input: noInput, output: profile },
  'POST /account/profile': {
    ...change,
    summary: "Set one's name, language and default region",
    input: z.object({ name: personName, locale: z.enum(LOCALES), defaultRegion: optional(text(6)) }),
  },
  'GET /workbenches/straw/subject/subject/defRegion': {
    summary: "One's default region, or null for the whole country",
    access: 'signedIn',
    input: noInput,
    output: region.nullable(),
  },
  'POST /account/avatar': {
    ...change,
    summary: "Replace one's avatar with a PNG, JPEG, GIF or WebP image",
    input: noInput,
    upload: { maxBytes: MAX_AVATAR_BYTES },
  },
  'DELETE /account/avatar': { ...change, summary: "Remove one's avatar", input: noInput },
  'GET /account/avatar/{id}': { summary: 'An avatar', access: 'signedIn', input: z.object({ id }), output: 'download' },
  'GET /account/devices': {
    summary: 'Where one is signed in',
    access: 'signedIn',
    input: noInput,
    output: z.array(device),
  },
  'DELETE /account/devices': { ...change, summary: 'Sign every other device out', input: noInput },
  'DELETE /account/sessions/{id}': {
    ...change,
    summary: 'Sign one device out, or revoke one personal token',
    input: z.object({ id }),
  },
  'GET /account/tokens': {
    summary: "One's personal tokens",
    access: 'signedIn',
    input: noInput,
    output: z.array(personalToken),
  },
  'POST /account/tokens': {
    ...change,
    summary: 'Make a personal token, which a program sends as Websession. It is shown this once',
    input: z.object({ name: text(40), days: optional(numeric(z.literal(TOKEN_LIFETIMES))) }),
    output: z.object({ secret: z.string() }),
  },
  'POST /account/wechat': { ...change, summary: 'Bind the WeChat account that was just scanned', input: signOnReturn },
  'DELETE /account/wechat': { ...change, summary: "Unbind one's WeChat account", input: noInput },
} as const satisfies Calls;

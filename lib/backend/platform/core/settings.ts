import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { says } from '@/lib/contract/fields';
import { DEFAULT_LOCALE, LOCALES } from '@/lib/domain/locales';
import { isMobilePhone, normalizePhone } from '@/lib/domain/phone';
import { startOf, type Instant } from '@/lib/domain/time';
import { decodeFile } from './encoding';
import { Failure } from './failure';
import { isMessageKey } from './wording';

export type Environment = Record<string, string | undefined>;

const port = says('settings.port');
const secret = z.string().min(32, says('settings.secret'));
const httpAddress = z
  .url({ protocol: /^https?$/, ...says('settings.httpAddress') })
  .transform((address) => address.replace(/\/+$/, ''));
const proxyAddress = z
  .string()
  .transform((address) => (address.includes('://') ? address : `http://${address}`))
  .pipe(z.url(says('settings.httpAddress')));
const list = z.string().transform((items) => items.split(/[\s,]+/).filter(Boolean));

const schema = z.object({
  PORT: z.coerce.number(port).int(port).min(0, port).max(65535, port).default(3000),
  HOST: z.string().default('127.0.0.1'),
  WORKBENCH_DATA: z
    .string()
    .default('data')
    .transform((folder) => path.resolve(folder)),
  WORKBENCH_BACKUPS: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, says('settings.databaseUrl'))
    .optional(),
  API_BASE_URL: httpAddress.transform((address) => address.replace(/\/api$/, '')).optional(),
  PUBLIC_URL: httpAddress.transform((address) => address.replace(/\/workbench$/, '')).optional(),
  TRUSTED_PROXIES: list.refine(areNetworks, says('settings.networks')).default([]),
  ALLOWED_NETWORKS: list.refine(areNetworksOrHosts, says('settings.hosts')).default([]),
  HTTPS_PROXY: proxyAddress.optional(),
  HTTP_PROXY: proxyAddress.optional(),
  NO_PROXY: z.string().optional(),
  CCGP_BASE_URL: httpAddress.optional(),
  COLLECT_PACE_MS: z.coerce.number().int().min(0).max(3_600_000).optional(),
  SESSION_SECRET: secret.optional(),
  WORKBENCH_KEY: secret.optional(),
  METRICS_TOKEN: secret.optional(),
  MAX_REQUESTS: z.coerce.number().int().min(1).default(256),
  WORKBENCH_ADMIN_PHONE: z
    .string()
    .transform(normalizePhone)
    .refine(isMobilePhone, says('settings.phone'))
    .default('13800000000'),
  WORKBENCH_ADMIN_PASSWORD: z.string().min(8, says('settings.password')).max(200, says('settings.password')).optional(),
  WECHAT_OPEN_URL: httpAddress.default('https://open.weixin.qq.com'),
  WECHAT_API_URL: httpAddress.default('https://api.weixin.qq.com'),
  ALIYUN_SMS_URL: httpAddress.default('https://dysmsapi.aliyuncs.com'),
  CHAT_API_URL: httpAddress.optional(),
  CHAT_OPEN_URL: httpAddress.optional(),
  // `workbench start` sets this for the API, whose own PORT is an internal one.
  WEB_PORT: z.coerce.number().optional(),
  WORKBENCH_NOW: z
    .string()
    .transform(parseClockStart)
    .pipe(z.number(says('settings.time')))
    .optional(),
  WORKBENCH_STAGE: z.enum(['production', 'staging'], says('settings.stage')).optional(),
  WORKBENCH_LANG: z.enum(LOCALES, says('settings.language')).default(DEFAULT_LOCALE),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent'], says('settings.logLevel')).default('warn'),
});

export type Settings = z.output<typeof schema>;

export const SETTING_NAMES = Object.keys(schema.shape);

/** Checks every setting, and names the first that is wrong. An empty one counts as not set. */
export function parseSettings(environment: Environment): Settings {
  // Other tools have taught people to write these three in lower case.
  const { https_proxy: HTTPS_PROXY, http_proxy: HTTP_PROXY, no_proxy: NO_PROXY } = environment;
  const all = [...Object.entries({ HTTPS_PROXY, HTTP_PROXY, NO_PROXY }), ...Object.entries(environment)];
  const given = all.filter(([, value]) => value?.trim());
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [{ path, message } = { path: [], message: '' }] = result.error.issues;
  const key = isMessageKey(message) ? message : 'settings.invalid';
  throw new Failure('badInput', { key, values: { name: String(path[0]) } });
}

/** Adds the working folder's `.env` to the environment, which wins over it. */
export function loadDotEnv(): void {
  if (!existsSync('.env')) return;
  const content = decodeFile(readFileSync('.env'));
  for (const [name, value] of Object.entries(parseEnv(content))) process.env[name] ??= value;
}

function parseClockStart(text: string): Instant | null {
  const withZone = /^\d{4}-.+T.+(Z|[+-]\d\d:?\d\d)$/.test(text);
  return withZone ? Date.parse(text) : startOf(text.replace('T', ' ').slice(0, 16));
}

function areNetworks(networks: string[]): boolean {
  try {
    proxyAddr.compile(networks);
    return true;
  } catch {
    return false;
  }
}

function areNetworksOrHosts(entries: string[]): boolean {
  return areNetworks(entries.filter((entry) => !/^(?:[\w.-]*[a-z][\w.-]*(?::\d+)?|[\d.]+:\d+)$/i.test(entry)));
}

import { secretEntry, textEntry, type ConfigGroup, type ConfigValues } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Services } from '@/lib/backend/platform/services';
import { Hopeless } from '@/lib/backend/platform/jobs/job';
import { toQuery } from '@/lib/domain/route';
import { HOUR, type Instant } from '@/lib/domain/time';
import { callChat, checkReply, type ChatReply } from './chat-call';
import { asText } from './markup';
import { within, type Sender } from './sender';

const API = 'https://qyapi.weixin.qq.com/cgi-bin';
const STALE_TOKEN = [40014, 42001];
const WRONG_SECRET = 40001;

export const wecomConfig = {
  name: 'wecom',
  title: 'delivery.wecom.title',
  entries: {
    corpId: textEntry({ label: 'delivery.wecom.corpId', help: 'delivery.wecom.corpIdHelp', initial: '' }),
    agentId: textEntry({ label: 'delivery.wecom.agentId', help: 'delivery.wecom.agentIdHelp', initial: '' }),
    appSecret: secretEntry({ label: 'delivery.wecom.secret', help: 'delivery.wecom.secretHelp' }),
  },
} satisfies ConfigGroup;

type WecomApp = ConfigValues<typeof wecomConfig>;

/** Null until an administrator has set it up. */
export async function wecomApp(services: Pick<Services, 'db' | 'settings'>): Promise<WecomApp | null> {
  const app = await readConfig(services, wecomConfig);
  return app.corpId && app.agentId && app.appSecret ? app : null;
}

// WeCom says when a token has run out, so each process keeps its own until then.
const tokens = new Map<string, string>();

// Repeating a wrong secret gets our address banned for an hour, so its refusal is remembered for as long.
const wrongSecrets = new Map<string, { reply: ChatReply; at: Instant }>();

async function newToken({ settings, clock }: Services, { corpId, appSecret }: WecomApp): Promise<string> {
  const wrong = wrongSecrets.get(corpId + appSecret);
  if (wrong && Math.abs(clock.now() - wrong.at) < HOUR) checkReply(wrong.reply);
  const reply = await callChat(
    settings,
    new URL(`${API}/gettoken${toQuery({ corpid: corpId, corpsecret: appSecret })}`),
  );
  if (reply.code === WRONG_SECRET) wrongSecrets.set(corpId + appSecret, { reply, at: clock.now() });
  checkReply(reply);
  tokens.set(corpId + appSecret, reply.access_token ?? '');
  return reply.access_token ?? '';
}

/** Plain text, which also shows to staff who read WeCom through WeChat. */
export const wecom: Sender = {
  fits: (message) => within(2048, asText(message)),
  async send(services, { address }, message) {
    const { settings } = services;
    const app = await wecomApp(services);
    if (!app) throw new Hopeless({ key: 'delivery.wecom.notSetUp' });
    const body = { touser: address, agentid: Number(app.agentId), msgtype: 'text', text: { content: asText(message) } };
    const post = (token: string): Promise<ChatReply> =>
      callChat(settings, new URL(`${API}/message/send${toQuery({ access_token: token })}`), body);
    let reply = await post(tokens.get(app.corpId + app.appSecret) ?? (await newToken(services, app)));
    if (STALE_TOKEN.includes(reply.code)) reply = await post(await newToken(services, app));
    if (reply.invaliduser) throw new Hopeless({ key: 'delivery.problems.unknownUser', values: { user: address } });
    if (reply.unlicenseduser) throw new Hopeless({ key: 'delivery.problems.unlicensed', values: { user: address } });
    checkReply(reply);
  },
};

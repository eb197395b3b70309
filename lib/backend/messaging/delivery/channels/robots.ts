import { createHmac } from 'node:crypto';
import { ROBOT_CHANNELS, type RobotKind } from '@/lib/domain/delivery';
import { SECOND } from '@/lib/domain/time';
import type { Message } from '../message';
import { callChat, checkReply } from './chat-call';
import { asMarkdown, asPost, inert } from './markup';
import { within, type Sender } from './sender';

const WEBHOOKS: Record<RobotKind, RegExp> = {
  wecomRobot: /https:\/\/qyapi\.weixin\.qq\.com\/cgi-bin\/webhook\/send\?key=[\w-]+/,
  dingtalkRobot: /https:\/\/oapi\.dingtalk\.com\/robot\/send\?access_token=[\w-]+/,
  feishuRobot: /https:\/\/open\.feishu\.cn\/open-apis\/bot\/v2\/hook\/[\w-]+/,
};

/** The webhook in what a user pasted. Only these three services' addresses count. */
export function findWebhook(pasted: string): { kind: RobotKind; address: string } | undefined {
  return ROBOT_CHANNELS.flatMap((kind) => WEBHOOKS[kind].exec(pasted)?.map((address) => ({ kind, address })) ?? [])[0];
}

export function dingtalkSign(secret: string, milliseconds: number): string {
  return createHmac('sha256', secret).update(`${milliseconds}\n${secret}`).digest('base64');
}

export function feishuSign(secret: string, seconds: number): string {
  return createHmac('sha256', `${seconds}\n${secret}`).digest('base64');
}

export const wecomRobot: Sender = {
  fits: (message) => within(4096, asMarkdown(message)),
  async send({ settings }, { address }, message) {
    const body = { msgtype: 'markdown', markdown: { content: asMarkdown(message) } };
    checkReply(await callChat(settings, new URL(address), body));
  },
};

// DingTalk breaks a line only after two blanks.
const dingtalkBody = (message: Message): object => ({
  msgtype: 'markdown',
  markdown: { title: inert(message.title), text: asMarkdown(message, '  \n') },
});

export const dingtalkRobot: Sender = {
  fits: (message) => within(20_000, dingtalkBody(message)),
  async send({ settings, clock }, { address, secret }, message) {
    const url = new URL(address);
    if (secret) {
      const timestamp = Math.floor(clock.now());
      url.searchParams.set('timestamp', String(timestamp));
      url.searchParams.set('sign', dingtalkSign(secret, timestamp));
    }
    checkReply(await callChat(settings, url, dingtalkBody(message)));
  },
};

const feishuBody = (message: Message): object => ({ msg_type: 'post', content: { post: { zh_cn: asPost(message) } } });

export const feishuRobot: Sender = {
  // The signature takes the rest of 20 KB.
  fits: (message) => within(19_800, feishuBody(message)),
  async send({ settings, clock }, { address, secret }, message) {
    const seconds = Math.floor(clock.now() / SECOND);
    const signature = secret && { timestamp: String(seconds), sign: feishuSign(secret, seconds) };
    checkReply(await callChat(settings, new URL(address), { ...signature, ...feishuBody(message) }));
  },
};

import { transmitMail } from '@/lib/backend/messaging/mail/queue';
import type { ChannelKind } from '@/lib/domain/delivery';
import { asHtml } from './markup';
import { dingtalkRobot, feishuRobot, wecomRobot } from './robots';
import type { Sender } from './sender';
import { wecom } from './wecom';

const mail: Sender = {
  fits: () => true,
  send(services, { address }, message, id) {
    const first = message.items.find(({ title }) => title)?.title ?? '';
    const subject = message.title.includes(first.slice(0, 10)) ? message.title : `${message.title} | ${first}`;
    return transmitMail(services, { id, recipient: address, subject, html: asHtml(message) }, message.file);
  },
};

export const senders: Record<ChannelKind, Sender> = { mail, wecom, wecomRobot, dingtalkRobot, feishuRobot };

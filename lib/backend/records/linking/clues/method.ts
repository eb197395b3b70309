import type { ProcurementMethod } from '@/lib/domain/methods';
import { TYPE, type NoticeType } from '@/lib/domain/notice-types';

const WORDS: [ProcurementMethod, RegExp][] = [
  ['singleSource', /单一来源/],
  ['consultation', /磋商/],
  ['negotiation', /竞争性谈判|谈判(?:采购|公告|结果|成交)/],
  ['inquiry', /询价|询比/],
  ['comparison', /比选/],
  ['invited', /邀请招标/],
  ['open', /公开招标/],
  ['framework', /框架协议采购/],
  ['mall', /电子卖场|网上超市|网上商城|电子商城/],
];

const BY_TYPE: Partial<Record<NoticeType, ProcurementMethod>> = {
  [TYPE.openTender]: 'open',
  [TYPE.consultation]: 'consultation',
  [TYPE.negotiation]: 'negotiation',
  [TYPE.comparison]: 'comparison',
  [TYPE.singleSource]: 'singleSource',
  [TYPE.singleSourceResult]: 'singleSource',
  [TYPE.mall]: 'mall',
};

const STATED = /(?:采购|招标)方式[:：\s]+([^\s，。；]{2,12})/;

/** A form that prints every method, with a box to tick, names none. */
function onlyMethodIn(text: string): ProcurementMethod | undefined {
  const named = WORDS.filter(([, words]) => words.test(text));
  return named.length === 1 && !/[□☐☑■√]/.test(text) ? named[0]?.[0] : undefined;
}

/** Results and contracts have one type whatever the method, so the body's own field and the title come first. */
export function methodOf(title: string, text: string, type: NoticeType | null): ProcurementMethod | null {
  return onlyMethodIn(STATED.exec(text)?.[1] ?? '') ?? onlyMethodIn(title) ?? (type && BY_TYPE[type]) ?? null;
}

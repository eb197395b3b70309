import { load, type Cheerio, type CheerioAPI } from 'cheerio';
import type { AnyNode, Element } from 'domhandler';
import { decodeReply } from '@/lib/backend/formats/documents/web-page';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import { faultFor, faultOfStatus, isScriptChallenge, PortalFault } from './fault';

export type Selection = Cheerio<Element>;

export interface HtmlPage {
  $: CheerioAPI;
  /** The markup as it came. */
  source: string;
  /** What relative links resolve against. */
  url: string;
}

export const tidy = (text: string | undefined): string => (text ?? '').replace(/[\s\u200b]+/g, ' ').trim();

export const textOf = (nodes: Cheerio<AnyNode>): string => tidy(nodes.text());

/** The web address that a link leads to, or undefined for a script call, a mail address or the like. */
export function resolveLink(href: string | undefined, base: string): string | undefined {
  const link = href?.trim();
  if (!link || /^#(?![/!])/.test(link) || !URL.canParse(link, base)) return undefined;
  const url = new URL(link, base);
  return /^https?:$/.test(url.protocol) ? url.href : undefined;
}

/** The text of a reply. An error status throws. */
export function readText(reply: OutsideReply): string {
  const fault = faultOfStatus(reply.status);
  if (fault) throw fault;
  return decodeReply(reply.body, reply.headers['content-type']);
}

export function parseHtml(source: string, url: string): HtmlPage {
  const $ = load(source);
  return { $, source, url: resolveLink($('base[href]').attr('href'), url) ?? url };
}

export const readHtml = (reply: OutsideReply): HtmlPage => parseHtml(readText(reply), reply.url);

/** Why a page lacks what was expected of it: it is blank, a refusal, or laid out anew. */
export function pageFault({ $, source }: HtmlPage, missing: string): PortalFault {
  const visible = $('html').clone();
  visible.find('script, style').remove();
  if (textOf(visible).length < 40 && isScriptChallenge(source)) return new PortalFault('challenge');
  return faultFor(visible.text(), missing);
}

/** A link's whole title: lists cut the text short, and keep all of it in `title`. */
export function titleOf(link: Selection): string {
  const text = textOf(link);
  const hint = tidy(link.attr('title'));
  const start = text.replace(/[.…\s]+$/, '');
  return hint.length >= Math.min(start.length, 8) && hint ? hint : text;
}

import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import { bodyFromMarkup } from './body';
import { fillRow } from './entry';
import { PortalFault, refusalIn, type FaultKind } from './fault';
import { pageFault, parseHtml, readText, textOf } from './html-page';
import type { Detail, Entry } from './types';

const JSONP = /^[\w$.]+\s*\((.*)\);?$/s;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** JSON or JSONP, else undefined. Integers too long for a number, as 19-digit ids are, become text. */
export function parseJson(text: string): unknown {
  const bare = text.trim().replace(JSONP, '$1');
  const quoteLong = (token: string): string => (/^\d{16,}$/.test(token) ? `"${token}"` : token);
  try {
    const value: unknown = JSON.parse(bare);
    return /[:,[]\s*\d{16}/.test(bare) ? JSON.parse(bare.replace(STRING_OR_NUMBER, quoteLong)) : value;
  } catch {
    return undefined;
  }
}

export function readJson(reply: OutsideReply): unknown {
  const text = readText(reply);
  const value = parseJson(text);
  if (value === undefined) throw pageFault(parseHtml(text, reply.url), 'JSON');
  return value;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The value at a dotted path, which may lead into JSON that is wrapped in a string. The empty path is the value itself. */
export function valueAt(value: unknown, path: string): unknown {
  const step = (parent: unknown, key: string): unknown => {
    const held = typeof parent === 'string' ? parseJson(parent) : parent;
    return isRecord(held) && Object.hasOwn(held, key) ? held[key] : undefined;
  };
  return path === '' ? value : path.split('.').reduce(step, value);
}

/** The first of the paths to hold a scalar, as text. */
export function textAt(value: unknown, ...paths: string[]): string | undefined {
  return paths
    .map((path) => valueAt(value, path))
    .map((found) => (found == null || isRecord(found) ? '' : String(found).trim()))
    .find(Boolean);
}

/** A title without the tags that search engines put round their hits, and with its entities read. */
export function plainTitle(title: string | undefined): string | undefined {
  const bare = title?.replace(/<\/?(?:em|font|span|b|strong|mark|br)\b[^<>]*>/gi, '');
  return bare?.includes('&') ? textOf(parseHtml(bare.replaceAll('<', '&lt;'), 'http://localhost').$.root()) : bare;
}

/** Where an API says how a call went. */
export interface Outcome {
  path: string;
  success: string;
  faults?: Record<string, FaultKind>;
}

/** From its written form, `code=200`. */
export function outcomeOf(written: string): Outcome | undefined {
  const [path, success] = written.split('=').map((part) => part.trim());
  return path && success ? { path, success } : undefined;
}

const messageOf = (json: unknown): string => textAt(json, 'message', 'msg', 'mess', 'error.message', 'error') ?? '';

function refusalOf(json: unknown): PortalFault | null {
  const message = messageOf(json);
  if (['code', 'error.code'].some((path) => textAt(json, path) === 'NEED_CAPTCHA'))
    return new PortalFault('captcha', 'NEED_CAPTCHA');
  return refusalIn(message) ?? (message.includes('频繁') ? new PortalFault('slowDown', message.slice(0, 80)) : null);
}

export function checkOutcome(json: unknown, outcome: Outcome | undefined): void {
  const code = outcome && textAt(json, outcome.path);
  if (code === undefined || code === outcome?.success) return;
  const message = messageOf(json);
  const kind = outcome?.faults?.[code] ?? refusalOf(json)?.kind ?? 'refused';
  throw new PortalFault(kind, `${outcome?.path}=${code} ${message.slice(0, 80)}`.trim());
}

/** Why a reply lacks a value: the portal's own refusal, or a new shape. */
export const jsonFault = (json: unknown, missing: string): PortalFault =>
  refusalOf(json) ?? new PortalFault('layoutChanged', missing);

/** The longest text inside a record, for a reply of which only the notice's place is known. */
function longestText(value: unknown): string {
  if (!isRecord(value)) return typeof value === 'string' ? value.trim() : '';
  return Object.values(value)
    .map(longestText)
    .reduce((longest, text) => (text.length > longest.length ? text : longest), '');
}

/** The parser of a detail call whose reply holds the body's markup at `path`, or in the record there. */
export function jsonDetail(path: string, outcome?: Outcome): (reply: OutsideReply, entry: Entry) => Detail {
  return (reply, { row }) => {
    const json = readJson(reply);
    checkOutcome(json, outcome);
    const held = valueAt(json, path);
    const markup = isRecord(held) ? longestText(held) : textAt(json, path);
    if (!markup) throw jsonFault(json, path);
    const { html, attachments } = bodyFromMarkup(markup, reply.url);
    return { row: fillRow(row, { html }), attachments };
  };
}

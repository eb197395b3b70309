import type { OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { SourceRules } from '@/lib/contract/source-rules';
import { FORM_TYPE, fromPage } from '../model/requests';

const PAGE = /\{(?:page(-1)?|offset:(\d+))\}/g;

export function fillPage(template: string, page: number): string {
  return template.replace(PAGE, (_, fromZero?: string, size?: string) =>
    String(size ? (page - 1) * Number(size) : fromZero ? page - 1 : page),
  );
}

export const isPaged = ({ pageUrl, postBody }: SourceRules): boolean => (pageUrl + postBody).search(PAGE) >= 0;

function requestOf(url: string, body: string | undefined, isJson: boolean, referer = ''): OutsideRequest {
  const headers = { 'content-type': isJson ? 'application/json' : FORM_TYPE };
  const request: OutsideRequest = body ? { url, method: 'POST', headers, body } : { url };
  return referer ? fromPage(request, referer) : request;
}

export function listRequest(
  { url, pageUrl, postBody, referer }: Pick<SourceRules, 'url' | 'pageUrl' | 'postBody'> & { referer?: string },
  page: number,
): OutsideRequest {
  const body = fillPage(postBody, page);
  return requestOf(fillPage(page > 1 && pageUrl ? pageUrl : url, page), body, /^(?:\[|\{\s*["}])/.test(body), referer);
}

type ValueOf = (name: string) => string | undefined;

const NAMES = /\{([^{}"]+)\}/g;

/** A value that is itself a path keeps its slashes, unless it goes into a query. */
const inAddress = (value: string, before: string): string =>
  value.startsWith('/') && !/[?#]|\/$/.test(before) && /\/\/.+\/./.test(before) ? value : encodeURIComponent(value);

/** An address with a row's values put in, or undefined when the row lacks one. */
export function fillValues(template: string, valueOf: ValueOf, encode = inAddress): string | undefined {
  if (!template || [...template.matchAll(NAMES)].some(([, name = '']) => !valueOf(name))) return undefined;
  return template.replace(NAMES, (_, name: string, at: number) =>
    encode((valueOf(name) ?? '').toWellFormed(), template.slice(0, at)),
  );
}

export function detailRequest({ detailBody, referer }: SourceRules, url: string, valueOf: ValueOf): OutsideRequest {
  const isJson = !/^[\w.-]+=/.test(detailBody);
  const body = fillValues(detailBody, valueOf, (value) =>
    isJson ? JSON.stringify(value).slice(1, -1) : encodeURIComponent(value),
  );
  return requestOf(url, body, isJson, referer);
}

export const TEMPLATES = ['url', 'pageUrl', 'postBody', 'linkUrl', 'detailUrl', 'detailBody'] as const;

const CATEGORY = /\{category(?::(\d))?\}/g;

export const hasCategories = ({ url, postBody }: SourceRules): boolean => (url + postBody).search(CATEGORY) >= 0;

/** The rules of one category. One whose code lacks the part that names its detail call has only its list read. */
export function forCategory<Rules extends Partial<SourceRules>>(rules: Rules, code: string): Rules {
  const valueOf = (part?: string): string | undefined => (part ? code.split('.')[Number(part) - 1] : code);
  const filled = TEMPLATES.flatMap((name) =>
    rules[name] ? [[name, rules[name].replace(CATEGORY, (_, part?: string) => valueOf(part) ?? '')]] : [],
  );
  const lacksDetail = [...(rules.detailUrl ?? '').matchAll(CATEGORY)].some(([, part]) => !valueOf(part));
  return { ...rules, ...Object.fromEntries(filled), ...(lacksDetail && { bodyFrom: 'none' }) };
}

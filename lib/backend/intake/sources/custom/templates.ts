import type { OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { SourceRules } from '@/lib/contract/source-rules';
import { FORM_TYPE } from '../model/requests';

const PAGE = /\{(?:page(-1)?|offset:(\d+))\}/g;

export function fillPage(template: string, page: number): string {
  return template.replace(PAGE, (_, fromZero?: string, size?: string) =>
    String(size ? (page - 1) * Number(size) : fromZero ? page - 1 : page),
  );
}

export const isPaged = ({ pageUrl, postBody }: SourceRules): boolean => (pageUrl + postBody).search(PAGE) >= 0;

export function listRequest(
  { url, pageUrl, postBody }: Pick<SourceRules, 'url' | 'pageUrl' | 'postBody'>,
  page: number,
): OutsideRequest {
  const address = fillPage(page > 1 && pageUrl ? pageUrl : url, page);
  if (!postBody) return { url: address };
  const body = fillPage(postBody, page);
  const headers = { 'content-type': /^[{[]/.test(body) ? 'application/json' : FORM_TYPE };
  return { url: address, method: 'POST', headers, body };
}

/** An address with a row's values put in, or undefined when the row lacks one. */
export function fillValues(template: string, valueOf: (name: string) => string | undefined): string | undefined {
  const names = /\{([^{}]+)\}/g;
  if (!template || [...template.matchAll(names)].some(([, name = '']) => !valueOf(name))) return undefined;
  return template.replace(names, (_, name: string) => encodeURIComponent((valueOf(name) ?? '').toWellFormed()));
}

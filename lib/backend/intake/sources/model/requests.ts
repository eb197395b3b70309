import type { OutsideRequest } from '@/lib/backend/platform/outside/request';

type Fields = Record<string, string | number | undefined>;

function encode(fields: Fields): string {
  const pairs = Object.entries(fields).filter(([, value]) => value !== undefined);
  return new URLSearchParams(pairs.map(([name, value]) => [name, String(value)])).toString();
}

/** Undefined fields are left out, here and in the two below. */
export const withQuery = (url: string, fields: Fields): string => `${url}?${encode(fields)}`;

export const FORM_TYPE = 'application/x-www-form-urlencoded; charset=UTF-8';

export function postForm(url: string, fields: Fields): OutsideRequest {
  return { url, method: 'POST', headers: { 'content-type': FORM_TYPE }, body: encode(fields) };
}

/** With the headers that the script of the site's own page sends. */
export function fromPage(request: OutsideRequest, page: string): OutsideRequest {
  const { href: referer, origin } = new URL(page);
  return { ...request, headers: { ...request.headers, referer, origin, 'x-requested-with': 'XMLHttpRequest' } };
}

export function postJson(url: string, body: object): OutsideRequest {
  return { url, method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
}

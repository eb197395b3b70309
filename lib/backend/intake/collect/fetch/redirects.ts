import { resolveLink } from '@/lib/backend/intake/sources/model/html-page';
import { FetchFault } from '@/lib/backend/platform/outside/fault';
import type { OutsideReply, OutsideRequest } from '@/lib/backend/platform/outside/request';

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

function redirected(request: OutsideRequest, { status, headers, url }: OutsideReply): OutsideRequest | null {
  if (!REDIRECTS.includes(status) || !headers.location) return null;
  // Headers arrive as Latin-1, and portals put Chinese file names in this one unescaped.
  const location = headers.location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  const target = resolveLink(location, url);
  if (!target) throw new FetchFault('badAddress', location.slice(0, 80));
  // A site that moved to https redirects its posts too, and means them to be repeated.
  const staysOnPath = new URL(target).pathname === new URL(url).pathname && status !== 303;
  return status >= 307 || staysOnPath ? { ...request, url: target } : { url: target, legacyTls: request.legacyTls };
}

/** Follows redirects, each through `send`, so that every hop meets the same checks. */
export async function followRedirects(
  first: OutsideRequest,
  send: (request: OutsideRequest, hop: number) => Promise<OutsideReply>,
): Promise<OutsideReply> {
  let request = first;
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    const reply = await send(request, hop);
    const next = redirected(request, reply);
    if (!next) return reply;
    request = next;
  }
  throw new FetchFault('redirects', MOST_REDIRECTS);
}

import { findPortal } from '@/lib/backend/intake/sources/portals';
import { FetchFault } from '@/lib/backend/platform/outside/fault';
import type { Recording } from '../trials/recording';
import { trySite } from '../trials/try-site';

/** Tries a source against a recording's replies, in their order. Nothing is sent anywhere. */
export function replay({ portal, exchanges, ...trial }: Recording) {
  const left = [...exchanges];
  return trySite({ ...trial, portal: findPortal(portal)! }, async ({ url }) => {
    const { reply, fault } = left.shift() ?? {};
    if (fault) throw new FetchFault(fault.kind, fault.detail);
    if (!reply) throw new FetchFault('unreachable', `the recording ends before ${url}`);
    const headers = { 'content-type': 'text/html; charset=utf-8', date: reply.date };
    return { url: reply.url, status: reply.status, headers, body: Buffer.from(reply.text) };
  });
}

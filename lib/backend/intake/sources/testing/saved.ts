import { readFileSync } from 'node:fs';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import { sharedPath } from '@/lib/backend/testing/real-data';

export const savedPage = (name: string) => readFileSync(sharedPath('pages', name), 'utf8');

/** Markup whose absolute links all lead to a stand-in, so that replaying it never sends a client elsewhere. */
export function rehosted(markup: string, origin: string) {
  return markup
    .replace(/(?<=href=["'])(?:https?:)?\/\/(?:www\.)?ccgp\.gov\.cn/g, origin)
    .replace(/(?<=href=["'])(?:https?:)?\/\/(?!127\.0\.0\.1)[^/"']+/g, `${origin}/files`);
}

export function replyOf(
  body: string | Buffer | object,
  url = 'http://portal.example/list/',
  status = 200,
): OutsideReply {
  const bytes = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  return { url, status, headers: {}, body: Buffer.from(bytes) };
}

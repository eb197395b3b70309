import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { formatMinute, HOUR } from '@/lib/domain/time';
import { inventNotice, STAND_IN_NOW, type StandInNotice } from './notices';

export interface Asked {
  method: string;
  url: URL;
  contentType: string;
  body: string;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body: string | Buffer;
}

/** How one portal answers. */
export interface Imitation {
  /** Where invented notices are published, in turn. */
  categories: string[];
  /** Notices come newest first. Undefined is a 404. */
  answer(asked: Asked, notices: StandInNotice[]): Answer | undefined;
  /** What it answers once it has had enough of a client. */
  blockPage?: () => Answer;
}

export interface StandInOptions {
  /** How many notices to invent: 45 by default. */
  count?: number;
  /** Where they are published, instead of the imitation's own categories. */
  categories?: string[];
  /** The newest one's time, and the gap to each older one (an hour by default). */
  now?: number;
  spacingMs?: number;
  /** Answer 502 to one request in this many. */
  failEvery?: number;
}

export interface StandIn {
  /** The source's `baseUrl`. */
  url: string;
  notices: StandInNotice[];
  requests: Asked[];
  /** The next three may be changed while it runs. 0 is never. */
  failEvery: number;
  blocked: boolean;
  /** Answers in the portal's place whenever it returns something. */
  intercept?: (asked: Asked) => Answer | undefined;
  /** Adds a notice, by default a minute after the newest. */
  publish(notice?: Partial<StandInNotice>): StandInNotice;
  close(): Promise<void>;
}

export const html = (body: string | Buffer): Answer => ({ headers: { 'content-type': 'text/html' }, body });

export const json = (value: unknown): Answer => ({
  headers: { 'content-type': 'application/json;charset=UTF-8' },
  body: JSON.stringify(value),
});

export const pageOf = <Row>(rows: Row[], page: number, size: number) => rows.slice((page - 1) * size, page * size);

function answerOf(standIn: StandIn, imitation: Imitation, asked: Asked): Answer {
  if (standIn.failEvery && standIn.requests.length % standIn.failEvery === 0)
    return { status: 502, body: 'Bad Gateway' };
  const intercepted = standIn.intercept?.(asked);
  if (intercepted) return intercepted;
  if (asked.url.pathname === '/robots.txt') return { status: 404, body: 'Not Found' };
  if (standIn.blocked) return imitation.blockPage?.() ?? { status: 403, body: 'Forbidden' };
  if (/^\/(?:files|oss)\//.test(asked.url.pathname)) {
    return { headers: { 'content-type': 'text/plain; charset=utf-8' }, body: '采购需求：核心交换机两台。' };
  }
  const newestFirst = standIn.notices.toSorted((a, b) => b.publishedAt.localeCompare(a.publishedAt));
  return imitation.answer(asked, newestFirst) ?? { status: 404, body: 'Not Found' };
}

/** A portal on a loopback port. Every link that it serves to a notice or a file leads back to itself. */
export async function startStandIn(imitation: Imitation, options: StandInOptions = {}): Promise<StandIn> {
  const { count = 45, now = STAND_IN_NOW, spacingMs = HOUR, categories = imitation.categories } = options;
  const server = createServer(async (request, response) => {
    try {
      const url = new URL(request.url!, standIn.url);
      const contentType = request.headers['content-type'] ?? '';
      const asked = { method: request.method!, url, contentType, body: await text(request) };
      standIn.requests.push(asked);
      const { status = 200, headers, body } = answerOf(standIn, imitation, asked);
      response.writeHead(status, headers).end(body);
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  let published = 0;
  const standIn: StandIn = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    notices: Array.from({ length: count }, (_, serial) =>
      inventNotice(serial, {
        category: categories[serial % categories.length]!,
        publishedAt: formatMinute(now - serial * spacingMs),
      }),
    ),
    requests: [],
    failEvery: options.failEvery ?? 0,
    blocked: false,
    publish(given) {
      const publishedAt = formatMinute(now + ++published * 60_000);
      const notice = inventNotice(count + published, { category: categories[0]!, publishedAt, ...given });
      standIn.notices.push(notice);
      return notice;
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
  return standIn;
}

/** The JSON that was posted to a path, or undefined when the request is another. */
export const postedJson = ({ method, url, body, contentType }: Asked, path: string) =>
  method === 'POST' && url.pathname === path && contentType.includes('json') ? JSON.parse(body) : undefined;

export const postedForm = ({ method, url, body, contentType }: Asked, path: string) =>
  method === 'POST' && url.pathname === path && contentType.includes('form')
    ? Object.fromEntries(new URLSearchParams(body))
    : undefined;

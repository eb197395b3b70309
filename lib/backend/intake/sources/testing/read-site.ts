import type { OutsideReply, OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { Detail, Entry, Feed, ListQuery, Site } from '../model/types';

/** A bare fetch, for testing parsers against a stand-in. */
export async function send({ url, method, headers, body }: OutsideRequest): Promise<OutsideReply> {
  if (new URL(url).hostname !== '127.0.0.1') throw new Error(`Tests stay on loopback, but asked for ${url}`);
  const response = await fetch(url, { method, headers, body, redirect: 'error' });
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { url, status: response.status, headers: Object.fromEntries(response.headers), body: bytes };
}

export async function readPage(feed: Feed, query: ListQuery = { page: 1 }) {
  return feed.parseList(await send(feed.listRequest(query)), query);
}

/** Every entry of every feed, after the trip through JSON that a job gives it. */
export async function readEntries(site: Site, filters: Omit<ListQuery, 'page'> = {}): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const feed of site.feeds) {
    for (let page = 1, hasMore = true; hasMore; page++) {
      const list = await readPage(feed, { ...filters, page });
      entries.push(...list.entries);
      hasMore = list.hasMore;
    }
  }
  return JSON.parse(JSON.stringify(entries));
}

export async function readDetail(site: Site, entry: Entry): Promise<Detail> {
  if (!entry.detail) return { row: entry.row, attachments: entry.attachments ?? [] };
  return site.parseDetail(await send(entry.detail), entry);
}

/** The kind of the fault that `parse` throws. */
export function faultOf(parse: () => unknown) {
  try {
    parse();
  } catch (error) {
    return (error as { kind?: string }).kind ?? error;
  }
  return 'none';
}

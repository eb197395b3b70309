import type { OutsideReply, OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { SourceRules } from '@/lib/contract/source-rules';
import type { Entry, ListPage } from '../model/types';
import { listParser } from './read-list';
import { listRequest } from './templates';

export type Fetch = (request: OutsideRequest) => Promise<OutsideReply>;

/** Proposing and previewing read the same few pages, which the site need serve only once. */
export function remembering(fetch: Fetch): Fetch {
  const replies = new Map<string, Promise<OutsideReply>>();
  return (request) => {
    const key = JSON.stringify(request);
    const reply = replies.get(key) ?? fetch(request);
    replies.set(key, reply);
    return reply;
  };
}

export async function attempt<Value>(work: () => Promise<Value>): Promise<{ value: Value } | { error: unknown }> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error };
  }
}

export async function readList(rules: SourceRules, page: number, fetch: Fetch): Promise<ListPage> {
  return listParser(rules)(await fetch(listRequest(rules, page)), { page });
}

/** Whether a later page brought nothing that the first had not. */
export const repeats = (later: Entry[], first: Entry[]): boolean =>
  later.every(({ row }) => first.some((entry) => entry.row.id === row.id));

/** The notices whose bodies are tried. */
export const sampleOf = (entries: Entry[]): Entry[] => entries.slice(0, 2);

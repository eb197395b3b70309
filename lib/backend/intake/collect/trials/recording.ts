import { decodeReply } from '@/lib/backend/formats/documents/web-page';
import type { Fetch } from '@/lib/backend/intake/sources/custom/sampling';
import { FetchFault, type FetchFaultKind } from '@/lib/backend/platform/outside/fault';
import type { OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { Verdict } from '@/lib/contract/source-trials';
import type { Trial } from './try-site';

const LONGEST_REPLY = 300_000;

/** Of the headers only the date is kept, which dates a list that leaves out the year. */
export interface Exchange {
  request: Pick<OutsideRequest, 'url' | 'method' | 'body'>;
  reply?: { url: string; status: number; date?: string; text: string };
  fault?: { kind: FetchFaultKind; detail: string | number };
}

export interface Recording extends Omit<Trial, 'portal'> {
  portal: string;
  verdict: Verdict;
  exchanges: Exchange[];
}

/** A fetch that notes down what passes through it. */
export function noting(fetch: Fetch, exchanges: Exchange[]): Fetch {
  return async (asked) => {
    const request = { url: asked.url, method: asked.method, body: asked.body };
    try {
      const reply = await fetch(asked);
      const { url, status, headers, body } = reply;
      const text = decodeReply(body, headers['content-type']).slice(0, LONGEST_REPLY).toWellFormed();
      exchanges.push({ request, reply: { url, status, date: headers.date, text } });
      return reply;
    } catch (error) {
      if (error instanceof FetchFault) exchanges.push({ request, fault: { kind: error.kind, detail: error.detail } });
      throw error;
    }
  };
}

const NAME = String.raw`(?:token|secret|passw(?:or)?d|pwd|session_?id|cookie|signature|(?:api|app|access)[_-]?key|authorization|ticket|csrf)`;
const VALUE = String.raw`[^"'\\&;,\s<>{}[\]]+`;

/** Each keeps its first group. */
const SECRETS = [
  new RegExp(String.raw`(${NAME}\\?["']? ?[:=] ?\\?["']?(?:(?:Bearer|Basic) )?)${VALUE}`, 'gi'),
  new RegExp(String.raw`(${NAME}["'][^<>]{0,80}?(?:value|content)=["'])${VALUE}`, 'gi'),
  new RegExp(String.raw`((?:^|[?&"])(?:key|sign|auth|sid)(?:=|": ?"))${VALUE}`, 'gi'),
  /(:\/\/)[^\s/@"'<>]{1,200}(?=@)/g,
];

/** A nought keeps JSON and addresses well formed. */
const withoutSecrets = (text: string): string =>
  SECRETS.reduce((rest, secret) => rest.replace(secret, (_, kept: string) => `${kept}0`), text);

export function recordingFile(recording: Recording): string {
  return `${JSON.stringify(recording, (_key, value: unknown) => (typeof value === 'string' ? withoutSecrets(value) : value), 2)}\n`;
}

import type { Envelope } from '@/lib/contract/call';
import { FAILURES, type FailureKind } from '@/lib/domain/failures';

export type Failed = Envelope<null> & { success: false; status: number };

/** A call's outcome, with its HTTP status. A failure that the API did not word has an empty message. */
export type Reply<Data> = (Envelope<Data> & { success: true; status: number }) | Failed;

export function failed(kind: FailureKind): Failed {
  return { success: false, ...FAILURES[kind], message: '', data: null };
}

/** Reads a body as the envelope. Its code wins over the status, and what a proxy wrote in its place is a failure. */
export function parseReply<Data>(status: number, text: string): Reply<Data> {
  return toReply(status, parseObject(text));
}

export function toReply<Data>(status: number, body: Partial<Envelope<Data>>): Reply<Data> {
  if (typeof body.code !== 'number' && typeof body.success !== 'boolean') return failed(kindOfStatus(status));
  const { code = body.success ? 200 : 500, message = '', data = null, fields, retryAfter } = body;
  if (code === 200 || body.success) return { success: true, status, code: 200, message, data: data as Data };
  return { success: false, status, code, message: message ?? '', data: null, fields, retryAfter };
}

/** The wording for a failure that came without any. */
export function kindOfCode(code: number): FailureKind {
  return (Object.keys(FAILURES) as FailureKind[]).find((kind) => FAILURES[kind].code === code) ?? 'serverFault';
}

function kindOfStatus(status: number): FailureKind {
  const kinds: Record<number, FailureKind> = {
    401: 'signInRequired',
    403: 'forbidden',
    413: 'tooLarge',
    429: 'tooFrequent',
    500: 'serverFault',
    504: 'timedOut',
  };
  return kinds[status] ?? 'apiDown';
}

function parseObject(text: string): object {
  try {
    return Object(JSON.parse(text)) as object;
  } catch {
    return {};
  }
}

import type { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { askService } from '@/lib/backend/platform/outside/exchange';
import { FetchFault } from '@/lib/backend/platform/outside/fault';
import type { OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { Services } from '@/lib/backend/platform/services';
import { toQuery } from '@/lib/domain/route';
import { SECOND } from '@/lib/domain/time';

export const LIMITS = { timeoutMs: 10 * SECOND, maxBytes: 200_000 };

export type Cause = 'stale' | 'outsider' | 'credentials' | 'serverAddress' | 'callback' | 'permission' | 'refused';

/** A service's error codes, by what they mean. */
export type Causes = Partial<Record<Cause, (string | number)[]>>;

export function refusal(cause: Cause, code: string | number = ''): Failure {
  const kind = cause === 'stale' ? 'badInput' : cause === 'outsider' ? 'forbidden' : 'serviceFailed';
  return new Failure(kind, { key: `signOn.problems.${cause}`, values: { code: String(code).slice(0, 80) } });
}

export function refusalFor(causes: Causes, code: string | number): Failure {
  const cause = (Object.keys(causes) as Cause[]).find((name) => causes[name]?.map(String).includes(String(code)));
  return refusal(cause ?? 'refused', code);
}

export function unreachable(host: string, error: unknown): Failure {
  const isOurs = error instanceof FetchFault && (error.kind === 'privateNetwork' || error.kind === 'certificate');
  return new Failure('serviceFailed', {
    key: `signOn.problems.${isOurs ? error.kind : 'unreachable'}`,
    values: { host },
  });
}

export const postJson = (url: string, body: object): OutsideRequest => ({
  url,
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

/** A chat service's address for the server, or for the browser. An operator may stand a relay in its place. */
export const serverUrl = ({ CHAT_API_URL }: Settings, host: string, path: string, query = {}): string =>
  (CHAT_API_URL ?? `https://${host}`) + path + toQuery(query);

export const browserUrl = ({ CHAT_OPEN_URL }: Settings, host: string, path: string, query: object): string =>
  (CHAT_OPEN_URL ?? `https://${host}`) + path + toQuery(query);

export type Ask = <Shape extends z.ZodType>(request: OutsideRequest, shape: Shape) => Promise<z.output<Shape>>;

/** These services answer most failures with HTTP 200, so only the body counts. */
export function asker({ settings, log }: Services, causes: Causes): Ask {
  return async (request, shape) => {
    const { host } = new URL(request.url);
    const reply = await askService(settings, request, LIMITS).catch((error: unknown) => {
      // The address may hold the secret, so neither it nor the error's text is logged.
      log.warn({ host, error: (error as Error).name }, 'no answer from a sign-on service');
      throw unreachable(host, error);
    });
    const { sub_code: inner, errcode, code } = (reply ?? {}) as Record<string, string | number | undefined>;
    const error = inner || errcode || code;
    if (error) throw refusalFor(causes, error);
    const { success, data } = shape.safeParse(reply);
    if (!success) throw unreachable(host, null);
    return data;
  };
}

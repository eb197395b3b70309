import type { Input, Output, Route } from '@/lib/contract';
import { isSessionFailure } from '@/lib/domain/failures';
import { toRequest } from '@/lib/domain/route';
import { BASE_PATH, REQUEST_TIMEOUT } from '@/lib/domain/wire';
import { emit } from './events';
import { failed, parseReply, type Reply } from './replies';

export interface SendOptions {
  /** The caller shows a failure itself. One that ends the session is reported all the same. */
  quiet?: boolean;
  /** Called with the share of an upload that has been sent, from 0 to 1. */
  onProgress?(share: number): void;
}

/** Where a browser fetches a GET call, such as a download. */
export function apiAddress<R extends Route>(route: R, input?: Input<R>): string {
  return `${BASE_PATH}/api${toRequest(route, input).address}`;
}

/** Calls the API from the browser. It uses XMLHttpRequest, as fetch cannot report an upload's progress. */
export async function sendFromBrowser<R extends Route>(
  route: R,
  input?: Input<R> | FormData,
  { quiet, onProgress }: SendOptions = {},
): Promise<Reply<Output<R>>> {
  const { method, address, headers = {}, body } = toRequest(route, input);
  const request = new XMLHttpRequest();
  request.open(method, `${BASE_PATH}/api${address}`);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  if (body instanceof FormData) request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / (total || 1));
  else request.timeout = REQUEST_TIMEOUT;

  const reply = await new Promise<Reply<Output<R>>>((resolve) => {
    request.onload = () => resolve(parseReply(request.status, request.responseText));
    request.onerror = () => resolve(failed(navigator.onLine ? 'apiDown' : 'offline'));
    request.ontimeout = () => resolve(failed('timedOut'));
    request.send(body);
  });
  if (!reply.success && (!quiet || isSessionFailure(reply.code))) emit('callFailed', reply);
  return reply;
}

import { cache } from 'react';
import type { Input, Output, Route } from '@/lib/contract';
import type { Query } from './addresses';
import { Batcher } from './batcher';
import type { Failed, Reply } from './replies';

/** A call that a page needed has failed. `definePage` turns it into the right error page. */
export class CallFailed extends Error {
  constructor(readonly reply: Failed) {
    super(`The API answered ${reply.code}`);
  }
}

/** One for a render. Outside one, as in a form's action, every call gets its own. */
const batcher = cache(() => new Batcher());

/**
 * Calls the API from the server, as the signed-in user. A page's query may be passed as it is: the API checks it.
 * A render's calls of one moment travel together, and one that it has made already is not made again.
 */
export function send<R extends Route>(route: R, input?: Input<R> | Query): Promise<Reply<Output<R>>> {
  return batcher().ask(route, input as object) as Promise<Reply<Output<R>>>;
}

/** For a write that the page does not wait for, since it may itself have to wait for an import. */
export function tell<R extends Route>(route: R, input: Input<R>): void {
  void batcher().ask(route, input as object, true);
}

/** The same, for data that the page cannot do without. */
export async function call<R extends Route>(route: R, input?: Input<R> | Query): Promise<Output<R>> {
  const reply = await send(route, input);
  if (!reply.success) throw new CallFailed(reply);
  return reply.data;
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Envelope } from '@/lib/contract/call';
import { toBatched, toRequest } from '@/lib/domain/route';
import { BATCH_HEADER, BATCH_PATH, LOGOUT_PATH, MAX_BATCH } from '@/lib/domain/wire';
import { readReply, requestApi } from './api-transport';
import { failed, toReply, type Reply } from './replies';
import { currentToken, endSession } from './session';

interface Asked {
  route: string;
  input: object | undefined;
  unawaited: boolean | undefined;
}

type Replies = Promise<Reply<unknown>[]>;

/** Gathers the calls that are made before the event loop's next turn into one request. */
export class Batcher {
  private readonly made = new Map<string, Promise<Reply<unknown>>>();
  private open: { calls: Asked[]; replies: Replies } | null = null;

  ask(route: string, input: object | undefined, unawaited?: boolean): Promise<Reply<unknown>> {
    const key = route + JSON.stringify(input);
    const reply = this.made.get(key) ?? this.join({ route, input, unawaited });
    this.made.set(key, reply);
    return reply;
  }

  private async join(call: Asked): Promise<Reply<unknown>> {
    if (!this.open || this.open.calls.length === MAX_BATCH) {
      const calls: Asked[] = [];
      this.open = { calls, replies: this.sendSoon(calls) };
    }
    const at = this.open.calls.push(call) - 1;
    return (await this.open.replies)[at] ?? failed('apiDown');
  }

  private async sendSoon(calls: Asked[]): Replies {
    const [token] = await Promise.all([currentToken(), nextTurn()]);
    this.open = null;
    const [first] = calls;
    return first && calls.length === 1 ? [await sendAlone(first, token)] : sendTogether(calls, token);
  }
}

async function sendAlone({ route, input }: Asked, token: string | undefined): Promise<Reply<unknown>> {
  const { method, address, headers, body } = toRequest(route, input);
  const answer = await requestApi({ method, address, headers, token, body: body as string | undefined });
  if (address === LOGOUT_PATH) await endSession();
  return readReply(answer);
}

async function sendTogether(asked: Asked[], token: string | undefined): Replies {
  const calls = asked.map(({ route, input, unawaited }) => ({ unawaited, ...toBatched(route, input) }));
  const headers = { 'content-type': 'application/json', [BATCH_HEADER]: '1' };
  const whole = await readReply<({ status: number; envelope: Envelope<unknown> } | null)[]>(
    await requestApi({ method: 'POST', address: BATCH_PATH, headers, token, body: JSON.stringify({ calls }) }),
  );
  if (!whole.success) return asked.map(() => whole);
  return whole.data.map((answer) => (answer ? toReply(answer.status, answer.envelope) : whole));
}

import { z } from 'zod';
import { exchange } from '@/lib/backend/platform/outside/exchange';
import { FetchFault } from '@/lib/backend/platform/outside/fault';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { Hopeless } from '@/lib/backend/platform/jobs/job';
import { SECOND } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { TooFast } from '@/lib/backend/platform/outside/too-fast';

const LIMITS = { maxBytes: 100_000, timeoutMs: 15 * SECOND };

// prettier-ignore
const CAUSES = {
  busy: [-1],
  tooFast: [45009, 45033, 410100, 130101, 90030, 9499, 11232, 99991400],
  gone: [93000, 400013, 400101, 400102, 400106, 300005, 19001],
  security: [310000, 19021, 19022, 19024, 60020],
  tooLong: [40058, 460101, 101002],
};

const replyShape = z.object({
  errcode: z.coerce.number().optional(),
  code: z.number().optional(),
  StatusCode: z.number().optional(),
  errmsg: z.string().optional(),
  msg: z.string().optional(),
  access_token: z.string().optional(),
  invaliduser: z.string().optional(),
  unlicenseduser: z.string().optional(),
});

export type ChatReply = z.output<typeof replyShape> & { code: number };

/** One call of a chat service. They report most failures with HTTP 200, so only the body's code counts. */
export async function callChat(settings: Settings, url: URL, body?: object): Promise<ChatReply> {
  const address = (settings.CHAT_API_URL ?? url.origin) + url.pathname + url.search;
  const post = { method: 'POST' as const, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const reply = await exchange(settings, { url: address, ...(body && post) }, LIMITS).catch((error: unknown) => {
    throw error instanceof FetchFault ? new Failure('serviceFailed', error.wording) : error;
  });
  const said = replyShape.safeParse(parsed(reply.body)).data;
  const code = said?.errcode ?? said?.code ?? said?.StatusCode;
  const unclear: Wording = { key: 'delivery.problems.unclear', values: { status: reply.status } };
  if (reply.status === 429) {
    throw new TooFast({ key: 'delivery.problems.tooFast', values: { code: 'HTTP', reason: '429' } });
  }
  if (reply.status >= 500) throw new Failure('serviceFailed', unclear);
  if (code === undefined || (code === 0 && reply.status !== 200)) throw new Hopeless(unclear);
  return { ...said, code };
}

export function checkReply({ code, errmsg, msg }: ChatReply): void {
  if (code === 0) return;
  const cause = (Object.keys(CAUSES) as (keyof typeof CAUSES)[]).find((name) => CAUSES[name].includes(code));
  const values = { code: String(code), reason: (errmsg ?? msg ?? '').slice(0, 200) };
  const wording: Wording = { key: `delivery.problems.${cause ?? 'refused'}`, values };
  if (cause === 'tooFast') throw new TooFast(wording);
  throw cause === 'busy' ? new Failure('serviceFailed', wording) : new Hopeless(wording);
}

function parsed(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return null;
  }
}

import type { HonoRequest } from 'hono';
import { z } from 'zod';
import type { Actor } from '@/lib/backend/access/actor';
import type { RequestContext } from '@/lib/backend/access/handler';
import { authenticate } from '@/lib/backend/access/sessions';
import { Failure } from '@/lib/backend/platform/core/failure';
import { readJson, validate } from '@/lib/backend/platform/http/input';
import { asFailure, failureAnswer, failureReply, type Answer } from '@/lib/backend/platform/http/reply';
import type { Call } from '@/lib/contract/call';
import type { FailureKind } from '@/lib/domain/failures';
import type { BatchedCall } from '@/lib/domain/route';
import { SECOND } from '@/lib/domain/time';
import { BATCH_HEADER, MAX_BATCH, REQUEST_TIMEOUT, SESSION_HEADER } from '@/lib/domain/wire';
import { serveCall, type Endpoint } from './serve-call';

interface Api {
  endpoints: ReadonlyMap<string, Endpoint>;
  /** Counts the work among the calls in progress. Null when there are too many. */
  admit<Result>(work: () => Promise<Result>): Promise<Result> | null;
}

const batch = z.object({
  calls: z
    .array(z.object({ route: z.string(), input: z.record(z.string(), z.unknown()), unawaited: z.boolean().optional() }))
    .max(MAX_BATCH),
});

/** Shorter than the web tier waits, so that one call that hangs does not take the others' answers with it. */
const PATIENCE = REQUEST_TIMEOUT - 2 * SECOND;

/** Files and sessions travel in a request's own body and headers. */
function needsOwnRequest({ output, upload, startsSession, takesBrowserToken }: Call): boolean {
  return Boolean(output === 'download' || upload || startsSession || takesBrowserToken);
}

async function readCalls(request: HonoRequest): Promise<BatchedCall[] | Failure> {
  try {
    return (validate(batch, await readJson(request.raw)) as z.infer<typeof batch>).calls;
  } catch (error) {
    return asFailure(error);
  }
}

/**
 * Answers the calls of one page, in their order. Only the look-up of the session is shared: each call is authorised,
 * counted and logged as if it had come alone.
 */
export async function serveBatch(
  request: HonoRequest,
  context: RequestContext,
  { endpoints, admit }: Api,
): Promise<Response> {
  // The gateway does not pass this header on, so a batch is not part of the public API.
  if (!request.header(BATCH_HEADER)) return failureReply(new Failure('unknownCall'), context.t);
  const calls = await admit(() => readCalls(request));
  if (!Array.isArray(calls)) return failureReply(calls ?? new Failure('overloaded'), context.t);

  const refusal = (kind: FailureKind): Answer => failureAnswer(new Failure(kind), context.t);
  const sessions = new Map<Call['beforeSecondFactor'], Promise<Actor>>();
  function actorFor(call: Call): Promise<Actor> {
    const known = sessions.get(call.beforeSecondFactor);
    const actor = known ?? authenticate(context.db, request.header(SESSION_HEADER), context.now, call);
    sessions.set(call.beforeSecondFactor, actor);
    return actor;
  }
  async function serve({ route, input }: BatchedCall): Promise<Answer> {
    const endpoint = endpoints.get(route);
    if (!endpoint || needsOwnRequest(endpoint.call)) return refusal('unknownCall');
    const source = { actor: () => actorFor(endpoint.call), input: () => input };
    try {
      return ((await admit(() => serveCall(endpoint, source, context))) as Answer | null) ?? refusal('overloaded');
    } catch (error) {
      context.log.error({ err: error, route }, 'request failed');
      return failureAnswer(asFailure(error), context.t);
    }
  }

  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<Answer>((resolve) => (timer = setTimeout(() => resolve(refusal('timedOut')), PATIENCE)));
  const answers = await Promise.all(
    calls.map((call) => (call.unawaited ? void serve(call) : Promise.race([serve(call), late]))),
  );
  clearTimeout(timer);
  return Response.json({ success: true, code: 200, message: '', data: answers });
}

import type { HonoRequest } from 'hono';
import { z } from 'zod';
import { mayAccess, type Actor } from '@/lib/backend/access/actor';
import { authenticate } from '@/lib/backend/access/sessions';
import { Failure } from '@/lib/backend/platform/core/failure';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { deleteFile, type StoredFile } from '@/lib/backend/platform/files/store';
import { countCall } from '@/lib/backend/admin/health/metrics';
import type { Call } from '@/lib/contract/call';
import { FAILURES } from '@/lib/domain/failures';
import { BROWSER_HEADER, SESSION_HEADER, STARTS_SESSION_HEADER } from '@/lib/domain/wire';
import type { RequestContext } from '@/lib/backend/access/handler';
import { readAddress, readJson, validate, type RawInput } from '@/lib/backend/platform/http/input';
import { logOperation, type Operation } from './operation-log';
import { asFailure, failureAnswer, successAnswer, type Answer } from '@/lib/backend/platform/http/reply';
import { receiveUpload } from '@/lib/backend/platform/http/upload';
import { labelledTranslator } from '@/lib/backend/people/dictionaries/labels';
import { namesIn } from '@/lib/backend/admin/operations/logs/names';
import type { Snapshot } from '@/lib/backend/admin/operations/logs/changes';

type CallContext = RequestContext & { actor: Actor | null; file?: StoredFile };

export interface Endpoint {
  route: string;
  call: Call;
  handler(input: unknown, context: CallContext): Promise<unknown>;
  /** For a logged call: the `detail` call beside it, which shows the record before and after. */
  detail?: Endpoint;
}

/** Where a call's session and input come from: a request of its own, or a batch. */
export interface Source {
  actor(): Promise<Actor>;
  input(context: CallContext): RawInput | Promise<RawInput>;
}

export function ownRequest(call: Call, request: HonoRequest, { db, now }: RequestContext): Source {
  return {
    actor: () => authenticate(db, request.header(SESSION_HEADER), now, call),
    input: (context) => readInput(call, request, context),
  };
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Compiled at its first use, since a process meets few of the calls. */
function compiled(schema: z.ZodType): z.ZodType {
  const known = compiledSchemas.get(schema) ?? z.compile(schema);
  compiledSchemas.set(schema, known);
  return known;
}

/** Every call goes the same way: authorise, parse, handle, reply. No handler can leave a step out. */
export async function serveCall(
  { route, call, handler, detail }: Endpoint,
  source: Source,
  base: RequestContext,
): Promise<Answer | Response> {
  const context: CallContext = { ...base, actor: null };
  const startedAt = performance.now();
  const operation: Operation = { route };
  try {
    context.actor = await identify(call, source);
    if (context.actor) {
      context.locale = context.actor.locale;
      context.t = translatorFor(context.locale);
      if (context.actor.mustChangePassword && call.access !== 'public' && !call.beforePasswordChange) {
        throw new Failure('passwordChangeRequired');
      }
      if (!mayAccess(context.actor, call.access)) throw new Failure('forbidden');
    }
    const input = validate(compiled(call.input), await source.input(context)) as RawInput;
    operation.input = input;
    if (call.output === 'download' && context.actor)
      context.t = await labelledTranslator(context.db, context.actor.locale);
    if (call.logged) operation.names = await namesIn(context.db, input);
    operation.before = await snapshot(detail, input, context);
    const result = await handler(input, context);
    operation.after = await snapshot(detail, { ...(result as RawInput), ...input }, context);
    if (call.output === 'download') return result as Response;
    const answer = successAnswer(compiled(call.output).parse(result), context.t);
    if (call.startsSession) answer.headers = { [STARTS_SESSION_HEADER]: '1' };
    return answer;
  } catch (error) {
    const failure = asFailure(error);
    operation.failure = failure;
    if (failure !== error) context.log.error({ err: error, route }, 'call failed');
    if (context.file) await deleteFile(context.db, context.file.id);
    return failureAnswer(failure, context.t);
  } finally {
    const code = operation.failure ? FAILURES[operation.failure.kind].code : 200;
    const milliseconds = Math.round(performance.now() - startedAt);
    context.log.info({ route, code, milliseconds, userId: context.actor?.userId }, 'call');
    countCall(route, code, milliseconds);
    const canLog = operation.failure?.kind !== 'storeDown';
    if (call.logged && canLog && (context.actor || !operation.failure)) await logOperation(context, operation);
  }
}

/** Undefined when the input names no record, or there is none. */
async function snapshot(
  detail: Endpoint | undefined,
  input: RawInput,
  context: CallContext,
): Promise<Snapshot | undefined> {
  const key = detail?.call.input.safeParse(input);
  if (!detail || !key?.success || detail.call.output === 'download') return undefined;
  const record = await detail.handler(key.data, context).catch(() => undefined);
  return detail.call.output.safeParse(record).data as Snapshot | undefined;
}

async function identify(call: Call, source: Source): Promise<Actor | null> {
  try {
    return await source.actor();
  } catch (error) {
    if (call.access === 'public' && error instanceof Failure) return null;
    throw error;
  }
}

async function readInput(call: Call, request: HonoRequest, context: CallContext): Promise<RawInput> {
  const { query, params } = readAddress(request);
  if (request.method !== 'POST') return { ...query, ...params };
  if (call.startsSession || call.takesBrowserToken)
    return { browserToken: request.header(BROWSER_HEADER), ...(await readJson(request.raw)) };
  if (!call.upload) return { ...(await readJson(request.raw, call.maxJsonBytes)), ...params };
  const { file, fields } = await receiveUpload(context, request.raw, {
    ...call.upload,
    ownerId: context.actor?.userId ?? null,
  });
  context.file = file;
  return { ...query, ...fields, ...params };
}

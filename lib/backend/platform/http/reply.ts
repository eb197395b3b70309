import { Failure, knownFailure, MustWait } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Envelope } from '@/lib/contract/call';
import { FAILURES } from '@/lib/domain/failures';
import { InvalidInput } from './input';

/** A call's reply, before it is put into HTTP. */
export interface Answer {
  status: number;
  envelope: Envelope<unknown>;
  headers?: Record<string, string>;
}

export function successAnswer(data: unknown, t: Translate): Answer {
  return { status: 200, envelope: { success: true, code: 200, message: t('common.requestDone'), data } };
}

export function failureAnswer(failure: Failure, t: Translate): Answer {
  const { code, status } = FAILURES[failure.kind];
  const { key, values } = failure.wording;
  // General wording such as "required" means nothing to a program without the field's name.
  const general = failure.field && key.startsWith('input.');
  const message = general ? t('input.named', { name: failure.field ?? '', problem: t(key, values) }) : t(key, values);
  const envelope: Envelope<null> = { success: false, code, message, data: null, fields: fieldsOf(failure, t) };
  if (!(failure instanceof MustWait)) return { status, envelope };
  const retryAfter = failure.seconds;
  return { status, envelope: { ...envelope, retryAfter }, headers: { 'retry-after': String(retryAfter) } };
}

export function toResponse(answer: Answer | Response): Response {
  if (!('envelope' in answer)) return answer;
  return Response.json(answer.envelope, { status: answer.status, headers: answer.headers });
}

export function failureReply(failure: Failure, t: Translate): Response {
  return toResponse(failureAnswer(failure, t));
}

function fieldsOf(failure: Failure, t: Translate): Record<string, string> | undefined {
  if (!failure.field) return undefined;
  const fields = failure instanceof InvalidInput ? failure.fields : { [failure.field]: failure.wording };
  return Object.fromEntries(Object.entries(fields).map(([name, { key, values }]) => [name, t(key, values)]));
}

export function asFailure(error: unknown): Failure {
  return knownFailure(error) ?? new Failure('serverFault');
}

import { Failure, knownFailure, MustWait } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Envelope } from '@/lib/contract/call';
import { FAILURES } from '@/lib/domain/failures';
import { InvalidInput } from './input';

export function successReply(data: unknown, t: Translate): Response {
  return Response.json({
    success: true,
    code: 200,
    message: t('common.requestDone'),
    data,
  } satisfies Envelope<unknown>);
}

export function failureReply(failure: Failure, t: Translate): Response {
  const { code, status } = FAILURES[failure.kind];
  const { key, values } = failure.wording;
  // General wording such as "required" means nothing to a program without the field's name.
  const general = failure.field && key.startsWith('input.');
  const message = general ? t('input.named', { name: failure.field ?? '', problem: t(key, values) }) : t(key, values);
  const reply: Envelope<null> = { success: false, code, message, data: null, fields: fieldsOf(failure, t) };
  if (!(failure instanceof MustWait)) return Response.json(reply, { status });
  const retryAfter = failure.seconds;
  return Response.json({ ...reply, retryAfter }, { status, headers: { 'retry-after': String(retryAfter) } });
}

function fieldsOf(failure: Failure, t: Translate): Record<string, string> | undefined {
  if (!failure.field) return undefined;
  const fields = failure instanceof InvalidInput ? failure.fields : { [failure.field]: failure.wording };
  return Object.fromEntries(Object.entries(fields).map(([name, { key, values }]) => [name, t(key, values)]));
}

export function asFailure(error: unknown): Failure {
  return knownFailure(error) ?? new Failure('serverFault');
}

import type { HonoRequest } from 'hono';
import type { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { isMessageKey } from '@/lib/backend/platform/core/wording';
import { MEGABYTE, tooLarge } from '@/lib/backend/platform/files/store';
import type { Wording } from '@/messages';

export type RawInput = Record<string, unknown>;

const MAX_JSON_BYTES = MEGABYTE;

/** Refused input, with what is wrong with each field. */
export class InvalidInput extends Failure {
  constructor(readonly fields: Record<string, Wording>) {
    const [[name, problem] = ['', { key: 'input.invalid' } as Wording]] = Object.entries(fields);
    super('badInput', problem, name);
  }
}

/** PostgreSQL refuses NUL and lone surrogates, so no text with them gets past the door. */
export function storable<Value>(value: Value): Value | string {
  return typeof value === 'string' ? value.replaceAll('\0', '').toWellFormed() : value;
}

export function readAddress(request: HonoRequest): { query: RawInput; params: RawInput } {
  const query = Object.entries(request.queries()).map(([name, values]) => [
    name,
    values.length > 1 ? values.map(storable) : storable(values[0]),
  ]);
  const params = Object.entries<string>(request.param()).map(([name, value]) => [name, storable(value)]);
  return { query: Object.fromEntries(query) as RawInput, params: Object.fromEntries(params) as RawInput };
}

async function readText(request: Request, maxBytes: number): Promise<string> {
  const length = request.headers.get('content-length');
  if (Number(length) > maxBytes) throw tooLarge(maxBytes);
  // HTTP holds a body to its stated length, and reading it whole spares making a stream.
  if (length) return request.text();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export async function readJson(request: Request, maxBytes = MAX_JSON_BYTES): Promise<RawInput> {
  const text = await readText(request, maxBytes);
  // Only an escape can bring in what cannot be stored.
  const reviver = text.includes('\\u') ? (_key: string, value: unknown): unknown => storable(value) : undefined;
  try {
    const body: unknown = JSON.parse(text.trim() || '{}', reviver);
    if (body && typeof body === 'object' && !Array.isArray(body)) return body as RawInput;
  } catch {
    // Broken JSON gets the same answer as JSON that is no object.
  }
  throw new Failure('badJson');
}

export function validate(schema: z.ZodType, input: RawInput): unknown {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const fields: Record<string, Wording> = {};
  for (const issue of result.error.issues) fields[String(issue.path[0] ?? '')] ??= describe(issue);
  throw new InvalidInput(fields);
}

function describe(issue: z.core.$ZodIssue): Wording {
  if (isMessageKey(issue.message)) return { key: issue.message };
  if (issue.input == null || issue.input === '') return { key: 'input.required' };
  if (issue.code === 'too_big') {
    const key =
      issue.origin === 'string' ? 'input.tooLong' : issue.origin === 'array' ? 'input.tooMany' : 'input.tooBig';
    return { key, values: { limit: Number(issue.maximum) } };
  }
  if (issue.code === 'too_small') {
    const key =
      issue.origin === 'string' ? 'input.tooShort' : issue.origin === 'array' ? 'input.tooFew' : 'input.tooSmall';
    return { key, values: { limit: Number(issue.minimum) } };
  }
  if (issue.code === 'invalid_type' && issue.expected === 'number') return { key: 'input.number' };
  return { key: issue.code === 'invalid_value' ? 'input.notOffered' : 'input.invalid' };
}

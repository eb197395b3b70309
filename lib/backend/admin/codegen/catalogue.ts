import { z } from 'zod';
import { contract, type Route } from '@/lib/contract';
import type { Call, Method } from '@/lib/contract/call';
import type { ApiCall } from '@/lib/contract/codegen';
import type { Locale } from '@/lib/domain/locales';
import CHINESE from '@/messages/call-summaries.zh-CN.json';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export const SCHEMA_REFERENCE = '#/components/schemas/';

export interface DescribedCall extends ApiCall {
  pathNames: string[];
  maxUploadBytes?: number;
  input: JsonSchema;
  /** Null for a download. */
  output: JsonSchema | null;
  /** The recursive schemas that those two refer to. */
  named: Record<string, JsonSchema>;
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** `GET /sysUser/detail/{id}` gives `getSysUserDetailById`. */
function operationId(method: string, path: string): string {
  const words = path
    .replace(/^\/workbenches/, '')
    .replaceAll('{', 'by/')
    .split(/\W+/);
  return method.toLowerCase() + words.map(capitalised).join('');
}

const entries = (): [ApiCall, Call][] =>
  Object.entries<Call>(contract).map(([route, call]) => {
    const [method, path] = route.split(' ') as [Method, string];
    return [{ id: operationId(method, path), method, path, summary: call.summary, access: call.access }, call];
  });

export function listCalls(locale: Locale = 'en'): ApiCall[] {
  // English summaries stand in the contract. A call with no Chinese one does not compile.
  const translated: Record<string, string> = locale === 'zh-CN' ? (CHINESE satisfies Record<Route, string>) : {};
  return entries().map(([call]) => ({ ...call, summary: translated[`${call.method} ${call.path}`] ?? call.summary }));
}

/** The chosen calls with their schemas as JSON Schema. */
export function describeCalls(ids?: string[]): DescribedCall[] {
  return entries()
    .filter(([{ id }]) => !ids || ids.includes(id))
    .map(([head, { input, output, upload }]) => {
      const named: DescribedCall['named'] = {};
      return {
        ...head,
        pathNames: head.path.match(/(?<=\{)\w+/g) ?? [],
        maxUploadBytes: upload?.maxBytes,
        input: toJsonSchema(input, 'input', head.id, named),
        output: output === 'download' ? null : toJsonSchema(output, 'output', head.id, named),
        named,
      };
    });
}

export const inputSchemaOf = (route: Route): JsonSchema => toJsonSchema(contract[route].input, 'input', '', {});

function toJsonSchema(
  schema: z.ZodType,
  io: 'input' | 'output',
  id: string,
  named: DescribedCall['named'],
): JsonSchema {
  const nameOf = (local: string): string =>
    `${capitalised(id)}${capitalised(io)}Node${local.replace(/^__schema0?|\W/g, '')}`;
  // Inside an object, a recursive schema is always a definition of its own and never the root.
  const whole = z.toJSONSchema(z.object({ schema }), { io, unrepresentable: 'any', override: tidy });
  const json = JSON.stringify(whole).replace(
    /"#\/\$defs\/([^"]+)"/g,
    (_, local: string) => `"${SCHEMA_REFERENCE}${nameOf(local)}"`,
  );
  const { $defs = {}, properties } = JSON.parse(json) as JsonSchema;
  for (const [local, definition] of Object.entries($defs)) named[nameOf(local)] = definition;
  return properties?.schema as JsonSchema;
}

function tidy({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  // Replies may gain fields, and a client that validates them must not break.
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
}

export function fieldsOf({
  properties = {},
  required = [],
}: JsonSchema): { name: string; schema: JsonSchema; required: boolean }[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema: schema as JsonSchema,
    required: required.includes(name),
  }));
}

export const alternativesOf = ({ anyOf, oneOf }: JsonSchema): JsonSchema[] | undefined => anyOf ?? oneOf;

import { alternativesOf, SCHEMA_REFERENCE, type JsonSchema } from '@/lib/backend/admin/codegen/catalogue';

type Content = Record<string, { schema?: JsonSchema }>;

interface Operation {
  security?: unknown[];
  /** It names the permission. */
  description?: string;
  parameters: { name: string; schema: JsonSchema; required: boolean }[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JsonSchema> };
}

interface Comparison {
  before: OpenApi;
  after: OpenApi;
  side: 'input' | 'output';
  /** The recursive schemas that are being compared further up. */
  within: string[];
}

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

/** What would break a program that was written against `before`. Additions never do, new values in a reply included. */
export function breakingChanges(before: OpenApi, after: OpenApi): string[] {
  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, old]) => {
      const now = after.paths[path]?.[method];
      const changes = now ? inOperation(old, now, { before, after, side: 'input', within: [] }) : ['removed'];
      return [...new Set(changes)].map((change) => `${method.toUpperCase()} ${path}: ${change}`);
    }),
  );
}

function inOperation(old: Operation, now: Operation, input: Comparison): string[] {
  const isGuardedAnew = (old.security && !now.security) || (now.description && now.description !== old.description);
  return [
    ...(isGuardedAnew ? ['needs other rights'] : []),
    ...inSchema(parametersOf(old), parametersOf(now), 'input', input),
    ...inContent(old.requestBody?.content, now.requestBody?.content, input),
    ...Object.entries(old.responses).flatMap(([status, { content }]) =>
      inContent(content, now.responses[status]?.content, { ...input, side: 'output' }),
    ),
  ];
}

function parametersOf({ parameters }: Operation): JsonSchema {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.flatMap(({ name, required }) => (required ? name : [])),
  };
}

function inContent(old: Content = {}, now: Content = {}, comparison: Comparison): string[] {
  return Object.entries(old).flatMap(([type, { schema = {} }]) =>
    now[type]
      ? inSchema(schema, now[type].schema ?? {}, comparison.side, comparison)
      : `${comparison.side} is no longer ${type}`,
  );
}

function inSchema(oldSchema: JsonSchema, newSchema: JsonSchema, at: string, outer: Comparison): string[] {
  if (oldSchema.$ref && outer.within.includes(oldSchema.$ref)) return [];
  const comparison = oldSchema.$ref ? { ...outer, within: [...outer.within, oldSchema.$ref] } : outer;
  const [olds, news] = [choicesOf(oldSchema, outer.before), choicesOf(newSchema, outer.after)];
  // Each input of before must still be taken, and each reply of today must have been possible before.
  const tries =
    outer.side === 'input'
      ? olds.map((old) => news.map((now) => inChoice(old, now, at, comparison)))
      : news.map((now) => olds.map((old) => inChoice(old, now, at, comparison)));
  return tries.flatMap(nearest);
}

function nearest(tries: (string[] | Retyped)[]): string[] {
  const ofSameType = tries.filter((changes) => Array.isArray(changes)).sort((a, b) => a.length - b.length);
  return ofSameType[0] ?? tries.slice(0, 1).map((change) => `${(change as Retyped).at} was retyped`);
}

interface Retyped {
  at: string;
}

function choicesOf(schema: JsonSchema, document: OpenApi): JsonSchema[] {
  const named = schema.$ref && document.components.schemas[schema.$ref.slice(SCHEMA_REFERENCE.length)];
  if (named) return choicesOf(named, document);
  const types = [schema.type].flat().map((type) => ({ ...schema, type }));
  return alternativesOf(schema)?.flatMap((choice) => choicesOf(choice, document)) ?? types;
}

function inChoice(old: JsonSchema, now: JsonSchema, at: string, comparison: Comparison): string[] | Retyped {
  const isInput = comparison.side === 'input';
  const [sent, taken] = isInput ? [old.type, now.type] : [now.type, old.type];
  if (!taken) return [];
  if (sent !== taken && !(sent === 'integer' && taken === 'number')) return { at };
  const inPart = (part: 'items' | 'additionalProperties'): string[] =>
    typeof old[part] === 'object' && typeof now[part] === 'object'
      ? inSchema(old[part] as JsonSchema, now[part] as JsonSchema, `${at}[]`, comparison)
      : [];
  return [
    ...(isInput && isNarrowed(old, now) ? [`${at} was narrowed`] : []),
    ...inFields(old, now, at, comparison),
    ...inPart('items'),
    ...inPart('additionalProperties'),
  ];
}

function inFields(old: JsonSchema, now: JsonSchema, at: string, comparison: Comparison): string[] {
  const [sent, taken, change] =
    comparison.side === 'input' ? [old, now, 'is newly required'] : [now, old, 'may now be missing'];
  const unsure = (taken.required ?? []).filter((name) => now.properties?.[name] && !sent.required?.includes(name));
  return [
    ...unsure.map((name) => `${at}.${name} ${change}`),
    ...Object.entries(old.properties ?? {}).flatMap(([name, schema]) =>
      now.properties?.[name]
        ? inSchema(schema as JsonSchema, now.properties[name] as JsonSchema, `${at}.${name}`, comparison)
        : `${at}.${name} was removed`,
    ),
  ];
}

function isNarrowed(old: JsonSchema, now: JsonSchema): boolean {
  const valuesOf = (schema: JsonSchema): unknown[] | undefined => ('const' in schema ? [schema.const] : schema.enum);
  const [were, are] = [valuesOf(old), valuesOf(now)];
  return (
    (are !== undefined && !were?.every((value) => are.includes(value))) ||
    FLOORS.some((name) => Number(now[name] ?? -Infinity) > Number(old[name] ?? -Infinity)) ||
    CEILINGS.some((name) => Number(now[name] ?? Infinity) < Number(old[name] ?? Infinity)) ||
    (['pattern', 'format'] as const).some((name) => now[name] !== undefined && now[name] !== old[name])
  );
}

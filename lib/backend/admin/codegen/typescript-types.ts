import { alternativesOf, fieldsOf, SCHEMA_REFERENCE, type JsonSchema } from './catalogue';

export const comment = (text: string): string => `/** ${text.replaceAll('*/', '*\\/')} */`;

/** The TypeScript for as much of JSON Schema as Zod writes. */
export function typeOf(schema: JsonSchema, indent = ''): string {
  const union = (types: string[]): string => [...new Set(types)].join(' | ');
  const inner = (part: unknown): string =>
    part && typeof part === 'object' ? typeOf(part as JsonSchema, indent) : 'unknown';
  const alternatives = alternativesOf(schema);
  if (schema.$ref) return schema.$ref.slice(SCHEMA_REFERENCE.length);
  if (alternatives) return union(alternatives.map(inner));
  if (schema.allOf) return schema.allOf.map((part) => `(${inner(part)})`).join(' & ');
  if (schema.enum || 'const' in schema)
    return union((schema.enum ?? [schema.const]).map((value) => JSON.stringify(value)));
  if (Array.isArray(schema.type))
    return union(schema.type.map((type: JsonSchema['type']) => inner({ ...schema, type })));
  if (schema.type === 'array')
    return schema.prefixItems ? `[${schema.prefixItems.map(inner).join(', ')}]` : `Array<${inner(schema.items)}>`;
  if (schema.type === 'object') return objectOf(schema, indent);
  return schema.type === 'integer' ? 'number' : (schema.type ?? 'unknown');
}

function objectOf(schema: JsonSchema, indent: string): string {
  const inside = `${indent}  `;
  const lines = fieldsOf(schema).flatMap(({ name, schema: field, required }) => [
    ...(field.description ? [comment(field.description)] : []),
    `${/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)}${required ? '' : '?'}: ${typeOf(field, inside)};`,
  ]);
  const { additionalProperties: rest } = schema;
  if (rest) lines.push(`[name: string]: ${lines.length > 0 || rest === true ? 'unknown' : typeOf(rest, inside)};`);
  return lines.length > 0 ? `{\n${lines.map((line) => inside + line).join('\n')}\n${indent}}` : 'Record<never, never>';
}

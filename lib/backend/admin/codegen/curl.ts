import { toRequest } from '@/lib/domain/route';
import { alternativesOf, fieldsOf, type DescribedCall, type JsonSchema } from './catalogue';

/** Optional fields that an example would be pointless without. */
const WORTH_SHOWING = new Map<string, unknown>([
  ['keyword', '等保'],
  ['pageNo', 1],
  ['pageSize', 10],
]);

function exampleOf(schema: JsonSchema, name = ''): unknown {
  const [first] = alternativesOf(schema) ?? [];
  if (first) return exampleOf(first, name);
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        fieldsOf(schema)
          .filter((field) => field.required || WORTH_SHOWING.has(field.name))
          .map((field) => [field.name, WORTH_SHOWING.get(field.name) ?? exampleOf(field.schema, field.name)]),
      );
    case 'array':
      return [exampleOf((schema.items ?? {}) as JsonSchema, name)];
    case 'integer':
    case 'number':
      return schema.minimum ?? 1;
    case 'boolean':
      return true;
    default:
      return name.replace(/[A-Z]/g, '_$&').toUpperCase();
  }
}

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function commandOf({ method, path, summary, access, input, output, maxUploadBytes, pathNames }: DescribedCall): string {
  const example = exampleOf(input) as Record<string, unknown>;
  const { address, body } = toRequest(`${method} ${path}`, example);
  const fields = Object.entries(example).filter(([name]) => !pathNames.includes(name));
  const sent = maxUploadBytes
    ? [...fields.map(([name, value]) => `--form-string ${quoted(`${name}=${String(value)}`)}`), "-F 'file=@FILE'"]
    : body && ["-H 'Content-Type: application/json'", `-d ${quoted(String(body))}`];
  const parts = [
    `curl ${method === 'GET' ? '' : `-X ${method} `}"$WORKBENCH_API${address}"`,
    ...(access === 'public' ? [] : ['-H "Websession: $WORKBENCH_TOKEN"']),
    ...(sent || []),
    ...(output ? [] : ['-o FILE']),
  ];
  return `# ${summary}\n${parts.join(' \\\n  ')}`;
}

export function writeCurl(calls: DescribedCall[], baseUrl: string): string {
  const server = baseUrl.startsWith('/') ? `https://HOST${baseUrl}` : baseUrl;
  const head = [
    '# Examples to copy one by one: some of them change data. Replace the words in capitals.',
    `WORKBENCH_API=${quoted(server)}`,
    "WORKBENCH_TOKEN='PERSONAL_TOKEN'",
  ];
  return `${[head.join('\n'), ...calls.map(commandOf)].join('\n\n')}\n`;
}

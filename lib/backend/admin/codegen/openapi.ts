import { MEGABYTE } from '@/lib/backend/platform/files/store';
import packageJson from '@/package.json';
import { fieldsOf, SCHEMA_REFERENCE, type DescribedCall, type JsonSchema } from './catalogue';

function envelope(success: boolean, data: JsonSchema, more: Record<string, JsonSchema> = {}): JsonSchema {
  return {
    type: 'object',
    required: ['success', 'code', 'message', 'data'],
    properties: { success: { const: success }, code: { type: 'integer' }, message: { type: 'string' }, data, ...more },
  };
}

const FAILURE = envelope(
  false,
  { type: 'null' },
  {
    fields: { type: 'object', additionalProperties: { type: 'string' }, description: 'What is wrong with each field' },
  },
);

const asJson = (schema: JsonSchema): object => ({ 'application/json': { schema } });

function bodyOf({ input, pathNames, maxUploadBytes }: DescribedCall): object {
  const fields = fieldsOf(input).filter(({ name }) => !pathNames.includes(name));
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  const required = fields.flatMap((field) => (field.required ? field.name : []));
  if (!maxUploadBytes) return asJson(input.properties ? { ...input, properties, required } : input);
  const file = { type: 'string', format: 'binary', description: `At most ${maxUploadBytes / MEGABYTE} MB` };
  return {
    'multipart/form-data': {
      schema: { type: 'object', properties: { ...properties, file }, required: [...required, 'file'] },
    },
  };
}

function operationOf(call: DescribedCall): object {
  const { id, method, path, summary, access, input, output, pathNames } = call;
  const parameters = fieldsOf(input)
    .map((field) => ({ ...field, in: pathNames.includes(field.name) ? 'path' : 'query' }))
    .filter((parameter) => parameter.in === 'path' || method !== 'POST');
  return {
    operationId: id,
    summary,
    tags: [path.replace(/^\/workbenches/, '').split('/')[1]],
    ...(access === 'public' && { security: [] }),
    ...(access.includes(':') && { description: `Needs the permission \`${access}\`.` }),
    parameters,
    ...(method === 'POST' && { requestBody: { required: true, content: bodyOf(call) } }),
    responses: {
      200: {
        description: 'Done',
        content: output ? asJson(envelope(true, output)) : { 'application/octet-stream': {} },
      },
      default: { description: 'Refused or failed', content: asJson({ $ref: `${SCHEMA_REFERENCE}Failure` }) },
    },
  };
}

export function writeOpenApi(calls: DescribedCall[], baseUrl: string): string {
  const paths: Record<string, Record<string, object>> = {};
  for (const call of calls) (paths[call.path] ??= {})[call.method.toLowerCase()] = operationOf(call);
  const document = {
    openapi: '3.1.0',
    info: { title: 'Tender workbench API', version: packageJson.version },
    servers: [{ url: baseUrl }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'apiKey', in: 'header', name: 'Websession', description: 'A personal token' } },
      schemas: { Failure: FAILURE, ...Object.fromEntries(calls.flatMap(({ named }) => Object.entries(named))) },
    },
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}

import { alternativesOf, capitalised, fieldsOf, type DescribedCall } from './catalogue';
import { comment, typeOf } from './typescript-types';

const RUNTIME = `export class WorkbenchError extends Error {
  readonly code: number;
  /** On refused input: what is wrong with each field. */
  readonly fields: Record<string, string>;

  constructor(message: string, code: number, fields: Record<string, string> = {}) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

export interface ClientOptions {
  /** Ends in /workbench/api. */
  baseUrl: string;
  /** A personal token, made under Account settings. */
  token?: string;
}

async function request(options: ClientOptions, method: string, path: string, input: object): Promise<Response> {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const rest = given.filter(([name]) => !path.includes('{' + name + '}'));
  for (const [name, value] of given) path = path.replace('{' + name + '}', () => encodeURIComponent(String(value)));
  const url = new URL(options.baseUrl.replace(/\\/+$/, '') + path);
  const headers: Record<string, string> = options.token ? { Websession: options.token } : {};
  let body: string | FormData | undefined;
  if (method !== 'POST') {
    for (const [name, value] of rest) for (const item of [value].flat()) url.searchParams.append(name, String(item));
  } else if (rest.some(([, value]) => value instanceof Blob)) {
    body = new FormData();
    for (const [name, value] of rest) body.append(name, value instanceof Blob ? value : String(value));
  } else {
    headers['content-type'] = 'application/json';
    body = JSON.stringify(Object.fromEntries(rest));
  }
  const response = await fetch(url, { method, headers, body });
  if (!response.ok) await dataOf(response);
  return response;
}

async function dataOf<Data>(response: Response): Promise<Data> {
  type Reply = { success: boolean; code: number; message: string; data: Data; fields?: Record<string, string> };
  const reply = (await response.json().catch(() => null)) as Reply | null;
  if (reply?.success) return reply.data;
  throw new WorkbenchError(reply?.message ?? 'HTTP ' + response.status, reply?.code ?? response.status, reply?.fields);
}`;

function typesOf({ id, input, output, named, maxUploadBytes }: DescribedCall): string[] {
  return [
    ...Object.entries(named).map(([name, schema]) => `export type ${name} = ${typeOf(schema)};`),
    `export type ${capitalised(id)}Input = ${typeOf(input)}${maxUploadBytes ? ' & { file: File }' : ''};`,
    ...(output ? [`export type ${capitalised(id)}Output = ${typeOf(output)};`] : []),
  ];
}

function methodOf({ id, method, path, summary, input, output, maxUploadBytes }: DescribedCall): string {
  const needsInput = maxUploadBytes || alternativesOf(input) || fieldsOf(input).some(({ required }) => required);
  const type = capitalised(id);
  return [
    `    ${comment(summary)}`,
    `    ${id}: (input: ${type}Input${needsInput ? '' : ' = {}'}): Promise<${output ? `${type}Output` : 'Response'}> =>`,
    `      request(options, '${method}', '${path}', input)${output ? `.then(dataOf<${type}Output>)` : ''},`,
  ].join('\n');
}

/** One file with no dependencies, for Node 20 or a browser. */
export function writeClient(calls: DescribedCall[]): string {
  const parts = [
    '// A client for the tender workbench. Generate it again instead of editing it.',
    `export function createClient(options: ClientOptions) {\n  return {\n${calls.map(methodOf).join('\n')}\n  };\n}`,
    ...calls.flatMap(typesOf),
    RUNTIME,
  ];
  return `${parts.join('\n\n')}\n`;
}

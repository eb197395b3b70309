export interface RouteRequest {
  method: string;
  /** The path and query, without the API's prefix. */
  address: string;
  headers?: Record<string, string>;
  body?: string | FormData;
}

export interface BatchedCall {
  route: string;
  input: Record<string, unknown>;
  /** The batch is answered without waiting for it. */
  unawaited?: boolean;
}

/** A value's items as a query holds them, without the empty ones. */
function textsOf(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.filter((item) => item != null && item !== '').map(String);
}

/** A query that leaves out what is empty, with its `?`. A list repeats its name. */
export function toQuery(values: object): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) for (const text of textsOf(value)) query.append(name, text);
  const written = query.toString();
  return written && `?${written}`;
}

/** Turns a route of the contract, such as `GET /things/{id}`, and its input into a request. */
export function toRequest(route: string, input: unknown = {}): RouteRequest {
  const [method = '', template = ''] = route.split(' ');
  const isForm = input instanceof FormData;
  const values = (isForm ? Object.fromEntries(input) : input) as Record<string, unknown>;
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(values[name])));
  if (isForm) return { method, address: path, body: input };

  const rest = Object.fromEntries(Object.entries(values).filter(([name]) => !template.includes(`{${name}}`)));
  if (method !== 'POST') return { method, address: path + toQuery(rest) };
  return { method, address: path, headers: { 'content-type': 'application/json' }, body: JSON.stringify(rest) };
}

/** The same call for a batch, with its input as the API would have read it from that request. */
export function toBatched(route: string, values: object = {}): BatchedCall {
  const entries = Object.entries(values).flatMap(([name, value]): [string, unknown][] => {
    if (route.includes(`{${name}}`)) return [[name, String(value)]];
    if (route.startsWith('POST')) return [[name, value]];
    const texts = textsOf(value);
    return texts.length === 0 ? [] : [[name, texts.length > 1 ? texts : texts[0]]];
  });
  return { route, input: Object.fromEntries(entries) };
}

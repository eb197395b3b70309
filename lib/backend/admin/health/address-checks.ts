import { reasonOf } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { SECOND } from '@/lib/domain/time';
import { BASE_PATH, PROXY_HEADER } from '@/lib/domain/wire';
import { fault, fine, warning, type Finding } from './finding';

/** Over nginx's default limit of 1 MB, which is what usually stops an upload. */
const PROBE_BYTES = 2_000_000;

/** Reaches the workbench the way that staff do. */
export async function checkAddress({ PUBLIC_URL, HOST, PORT }: Settings): Promise<Finding[]> {
  const host = ['0.0.0.0', '::'].includes(HOST) ? '127.0.0.1' : HOST.includes(':') ? `[${HOST}]` : HOST;
  const address = PUBLIC_URL ?? `http://${host}:${PORT}`;
  return probe(address).catch((error: Error) => [
    fault('doctor.unreachable', { address, reason: reasonOf(error.cause ?? error) }),
  ]);
}

async function probe(address: string): Promise<Finding[]> {
  const ask = (path: string, init?: RequestInit): Promise<Response> =>
    fetch(`${address}${BASE_PATH}/api${path}`, { ...init, signal: AbortSignal.timeout(10 * SECOND) });
  const health = await ask('/health');
  const proxy = health.headers.get(PROXY_HEADER);
  if (!health.ok || !proxy) return [fault('doctor.unreachable', { address, reason: `HTTP ${health.status}` })];

  // A sign-in with nothing in it is refused for its input, unless its origin or its size is refused first.
  const headers = { 'content-type': 'application/json', origin: new URL(address).origin };
  const write = await ask('/web/login', { method: 'POST', headers, body: '{}' });
  const large = await ask('/health', { method: 'POST', headers, body: ' '.repeat(PROBE_BYTES) }).catch(() => null);
  return [
    fine('doctor.reachable', { address }),
    ...(proxy === 'unnamed' ? [warning('doctor.unnamedProxy')] : []),
    ...(write.status === 403 ? [fault('doctor.foreign', { address })] : []),
    ...(large?.status === 413 ? [fault('doctor.bodyLimit')] : []),
  ];
}

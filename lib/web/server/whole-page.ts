import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzip } from 'node:zlib';

const RENDERED = /^text\/(html|x-component)/;
const TAKES_GZIP = /\bgzip(?!\s*;\s*q=0(?![.\d]*[1-9]))/;
/** Room for a whole page, so that zlib's thread is asked once. */
const CHUNK_SIZE = 64 * 1024;

/**
 * Compresses a rendered page in one piece. No page has a part that comes late, yet Next.js would flush each part
 * through zlib and the socket. What has a length of its own, or is no page, passes as it is.
 */
export function compressWhole(request: IncomingMessage, response: ServerResponse): void {
  if (request.method === 'HEAD' || !TAKES_GZIP.test(request.headers['accept-encoding'] ?? '')) return;
  delete request.headers['accept-encoding'];
  const writeHead = response.writeHead.bind(response) as (...args: unknown[]) => ServerResponse;
  const write = response.write.bind(response) as (...args: unknown[]) => boolean;
  const end = response.end.bind(response) as (...args: unknown[]) => ServerResponse;
  const flushHeaders = response.flushHeaders.bind(response);
  let parts: Uint8Array[] | null = null;
  let isEnded = false;

  response.writeHead = (...args: unknown[]) => {
    if (RENDERED.test(String(response.getHeader('content-type'))) && !response.hasHeader('content-length')) {
      parts = [];
      response.setHeader('content-encoding', 'gzip');
    }
    return writeHead(...args);
  };
  const isGathered = (): boolean => {
    if (!response.headersSent) response.writeHead(response.statusCode);
    return parts !== null;
  };
  const gather = (part: unknown): void => {
    if (typeof part === 'string') parts?.push(Buffer.from(part));
    else if (part instanceof Uint8Array) parts?.push(part);
  };
  response.flushHeaders = () => void (isGathered() || flushHeaders());
  response.write = (...args: unknown[]) => (isGathered() ? (gather(args[0]), true) : write(...args));
  response.end = (...args: unknown[]) => {
    if (!isGathered()) return end(...args);
    if (isEnded) return response;
    isEnded = true;
    gather(args[0]);
    gzip(Buffer.concat(parts ?? []), { chunkSize: CHUNK_SIZE }, (error, whole) =>
      error ? response.destroy(error) : end(whole),
    );
    return response;
  };
}

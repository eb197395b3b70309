import { Readable } from 'node:stream';

interface Download {
  name: string;
  content: Uint8Array | string | AsyncIterable<Uint8Array>;
  type?: string;
  /** Show it in the page. Only for types that cannot run script. */
  inline?: boolean;
}

/** The reply of a call whose output is a `download`. */
export function download({ name, content, type = 'application/octet-stream', inline }: Download): Response {
  const encoded = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const body = Readable.toWeb(
    Readable.from(content instanceof Uint8Array || typeof content === 'string' ? [Buffer.from(content)] : content),
  );
  return new Response(body as ReadableStream, {
    headers: {
      'content-type': type,
      'content-disposition': `${inline ? 'inline' : 'attachment'}; filename*=UTF-8''${encoded}`,
      // Browsers do not start their PDF viewer in a sandbox.
      'content-security-policy': type === 'application/pdf' ? "script-src 'none'" : "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
    },
  });
}

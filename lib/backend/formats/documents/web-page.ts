import { isUtf8 } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer';
import iconv from 'iconv-lite';
import { encodingOf } from '@/lib/backend/platform/core/encoding';

/** A reply as a browser would show it. Pages converted to UTF-8 often keep their old label, so valid UTF-8 wins. */
export function decodeReply(body: Uint8Array, contentType = ''): string {
  const encoding = getEncoding(body, {
    userEncoding: isUtf8(body) ? 'utf-8' : undefined,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1],
    defaultEncoding: encodingOf(body),
    maxBytes: 8192,
  });
  // Browsers read GB2312 and GBK as their superset.
  return iconv.decode(body, encoding === 'GBK' ? 'GB18030' : encoding);
}

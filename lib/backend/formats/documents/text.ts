import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { encodingOf, EVIDENCE_BYTES } from '@/lib/backend/platform/core/encoding';

/** The first piece that is not all ASCII may be so up to its end. */
const HELD_BYTES = 64 * 1024 + EVIDENCE_BYTES;

/** Streams UTF-8, UTF-16 or GB18030 as text. The choice waits for the first bytes that are not ASCII. */
export async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let held: Buffer = Buffer.alloc(0);
  const release = (): string => {
    decoder = iconv.getDecoder(encodingOf(held));
    return decoder.write(held);
  };
  try {
    for await (const piece of bytes) {
      if (decoder) yield decoder.write(piece);
      else if (held.length === 0 && isAscii(piece) && !piece.includes(0)) yield piece.toString('latin1');
      else if ((held = Buffer.concat([held, piece])).length >= HELD_BYTES) yield release();
    }
  } catch (error) {
    if (!decoder) yield release();
    throw error;
  }
  if (!decoder) yield release();
  yield decoder?.end() ?? '';
}

/** Turns CR LF and a lone CR into LF. */
export async function* withPlainLineEnds(text: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const piece of text) {
    if (!piece) continue;
    yield (afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece).replace(/\r\n?/g, '\n');
    afterReturn = piece.endsWith('\r');
  }
}

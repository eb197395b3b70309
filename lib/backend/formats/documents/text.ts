import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const EVIDENCE_BYTES = 64 * 1024;

/** UTF-16 shows by its mark, or by the zero bytes of its digits and line ends, which no other text has so many of. */
export function wideEncodingOf(head: Buffer): 'utf-16le' | 'utf-16be' | null {
  const mark = head.toString('hex', 0, 2);
  if (mark === 'fffe' || mark === 'feff') return mark === 'fffe' ? 'utf-16le' : 'utf-16be';
  const sample = head.subarray(0, 4096);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) * 40 <= sample.length) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** A few broken bytes, as where a title was cut mid-character, do not make a file another encoding. */
function narrowEncodingOf(bytes: Buffer): 'utf-8' | 'gb18030' {
  if (isUtf8(bytes) || bytes.toString('hex', 0, 3) === 'efbbbf') return 'utf-8';
  const text = bytes.toString();
  const broken = text.replace(/\uFFFD$/, '').match(/\uFFFD/g)?.length ?? 0;
  return broken * 2 <= (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0) ? 'utf-8' : 'gb18030';
}

/** Streams UTF-8, UTF-16 or GB18030 as text. The choice waits for the first bytes that are not ASCII. */
export async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let held: Buffer = Buffer.alloc(0);
  const release = (): string => {
    decoder = iconv.getDecoder(wideEncodingOf(held) ?? narrowEncodingOf(held));
    return decoder.write(held);
  };
  try {
    for await (const piece of bytes) {
      if (decoder) yield decoder.write(piece);
      else if (held.length === 0 && isAscii(piece) && !piece.includes(0)) yield piece.toString('latin1');
      else if ((held = Buffer.concat([held, piece])).length >= EVIDENCE_BYTES) yield release();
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

import { analyse } from 'chardet';
import iconv from 'iconv-lite';

/** What Chinese offices save text as. Left to choose among all that it knows, chardet errs on short files. */
const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030'];

/** This much of a text, from its first byte that is not ASCII, settles its encoding. */
export const EVIDENCE_BYTES = 16 * 1024;

export function encodingOf(bytes: Uint8Array): string {
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0);
  // UTF-16 is cut between its pairs.
  const start = Math.max(first - (first % 2), 0);
  const guesses = analyse(bytes.subarray(start, start + EVIDENCE_BYTES));
  return guesses.find(({ name }) => ENCODINGS.includes(name))?.name ?? 'UTF-8';
}

/** A file's bytes as text, without its byte order mark. */
export const decodeFile = (bytes: Uint8Array): string => iconv.decode(bytes, encodingOf(bytes));

import { decodeFile } from '@/lib/backend/platform/core/encoding';

export type Kind = 'gzip' | 'zip' | 'compound' | 'pdf' | 'binary' | 'text';

/** Enough of a file's start to tell its kind. */
export const HEAD_BYTES = 4096;

/** RTF, PNG, JPEG, GIF, RAR and 7z. */
const OTHER_FORMATS = /^(?:\{\\rtf|\x89PNG|\xff\xd8\xff|GIF8[79]a|Rar!|7z\xbc\xaf)/;

/** Portals and people misname files, so only the content counts. `compound` is the container of xls and doc. */
export function kindOf(bytes: Buffer): Kind {
  const start = bytes.toString('hex', 0, 4);
  if (start.startsWith('1f8b')) return 'gzip';
  if (start === '504b0304' || start === '504b0506') return 'zip';
  if (start === 'd0cf11e0') return 'compound';
  if (/(?:^|\n)\W{0,8}%PDF-\d/.test(bytes.toString('latin1', 0, 1024))) return 'pdf';
  if (OTHER_FORMATS.test(bytes.toString('latin1', 0, 8))) return 'binary';
  const text = decodeFile(bytes.subarray(0, HEAD_BYTES));
  const controls = text.replace(/[\t\n\r\f]/g, '').match(/[\p{Cc}\p{Co}]/gu);
  return (controls?.length ?? 0) > 1 + text.length / 50 ? 'binary' : 'text';
}

export const isMarkup = (text: string): boolean => /^\s*<[!?a-z]/i.test(text);

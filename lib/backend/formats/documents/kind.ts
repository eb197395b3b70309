import { decodeFile } from '@/lib/backend/platform/core/encoding';

export type Kind = 'gzip' | 'zip' | 'compound' | 'pdf' | 'picture' | 'packed' | 'binary' | 'text';

/** Enough of a file's start to tell its kind. */
export const HEAD_BYTES = 4096;

/** PNG, JPEG, GIF, WebP and BMP. */
const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4})/s;

/** Portals and people misname files, so only the content counts. `compound` holds xls and doc; `packed` is 7z or rar. */
export function kindOf(bytes: Buffer): Kind {
  const start = bytes.toString('hex', 0, 4);
  if (start.startsWith('1f8b')) return 'gzip';
  if (start === '504b0304' || start === '504b0506') return 'zip';
  if (start === 'd0cf11e0') return 'compound';
  if (/(?:^|\n)\W{0,8}%PDF-\d/.test(bytes.toString('latin1', 0, 1024))) return 'pdf';
  const head = bytes.toString('latin1', 0, 12);
  if (PICTURE.test(head)) return 'picture';
  if (/^(?:Rar!\W\W|7z\xbc\xaf)/.test(head)) return 'packed';
  if (head.startsWith('{\\rtf')) return 'binary';
  const text = decodeFile(bytes.subarray(0, HEAD_BYTES));
  const controls = text.replace(/[\t\n\r\f]/g, '').match(/[\p{Cc}\p{Co}]/gu);
  return (controls?.length ?? 0) > 1 + text.length / 50 ? 'binary' : 'text';
}

/** Either may hold the other as an embedded object, whose name comes later in the file's directory. */
export function isOldWord(bytes: Buffer): boolean {
  const placeOf = (name: string): number => {
    const entry = Buffer.from(`${name}\0`, 'utf16le');
    let at = bytes.indexOf(entry);
    while (at > 0 && at % 128 !== 0) at = bytes.indexOf(entry, at + 1);
    return at < 0 ? Infinity : at;
  };
  return placeOf('WordDocument') < placeOf('Workbook');
}

export const isMarkup = (text: string): boolean => /^\s*<[!?a-z]/i.test(text);

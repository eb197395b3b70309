import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const MARKS: [string, string][] = [
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

const DECLARED = /<meta\b[^<>]{0,200}?charset\s*=\s*["']?\s*([\w-]+)|<\?xml[^<>]{0,80}?encoding\s*=\s*["']([\w-]+)/i;

/** Servers send these by default, whatever the page holds. */
const MEANINGLESS = /^(?:iso-?8859-1|latin-?1|(?:us-)?ascii|windows-1252)$/i;

/** A few broken bytes, as where a title was cut mid-character, do not make a page another encoding. */
function isMostlyUtf8(bytes: Buffer): boolean {
  if (isUtf8(bytes)) return true;
  const text = bytes.toString();
  return (text.match(/\uFFFD/g)?.length ?? 0) * 10 < (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0);
}

function charsetOf(bytes: Buffer, contentType: string): string {
  const mark = MARKS.find(([start]) => bytes.toString('hex', 0, 3).startsWith(start));
  if (mark) return mark[1];
  const inPage = DECLARED.exec(bytes.toString('latin1', 0, 8192));
  const labels = [/charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1], inPage?.[1] ?? inPage?.[2]];
  const label = labels.find((name) => name && !MEANINGLESS.test(name) && iconv.encodingExists(name)) ?? 'utf-8';
  if (/^utf-?8$/i.test(label)) return isMostlyUtf8(bytes) ? 'utf-8' : 'gb18030';
  if (!/^(?:x-)?gb/i.test(label)) return label;
  // Pages converted to UTF-8 often keep their old label. A few GBK characters can be valid UTF-8 by chance; many cannot.
  const converted = isUtf8(bytes) && /[\u4e00-\u9fff]{4}/.test(bytes.toString());
  return converted ? 'utf-8' : 'gb18030';
}

/** Bytes as text: by the byte order mark, the header, then the page's own tag. GB2312 and GBK are read as GB18030. */
export function decodeBytes(body: Uint8Array, contentType = ''): string {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  return iconv.decode(bytes, charsetOf(bytes, contentType));
}

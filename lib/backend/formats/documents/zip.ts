import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import iconv from 'iconv-lite';
import { fromBuffer, type Entry, type Options, type ZipFile } from 'yauzl';
import { encodingOf } from '@/lib/backend/platform/core/encoding';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { asFailure, Unreadable } from './unreadable';

export interface ZipMember {
  name: string;
  size: number;
  open(): AsyncIterable<Buffer>;
}

/** The bytes that may still be unpacked. Archives within archives draw on the same one. */
export interface Allowance {
  bytes: number;
}

const MOST_MEMBERS = 5000;
// Sheets and text pack some ten to fifty times; only filler packs hundreds of times.
const HIGHEST_RATIO = 300;
const HARMLESS_SIZE = 20 * MEGABYTE;
const CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$|~\$)/;

/** Lists a zip. A bomb is refused by its declared sizes, before anything is unpacked; yauzl holds members to them. */
export async function openZip(bytes: Buffer, allowance: Allowance): Promise<ZipMember[]> {
  try {
    const zip = await promisify<Buffer, Options, ZipFile>(fromBuffer)(bytes, { decodeStrings: false });
    if (zip.entryCount > MOST_MEMBERS) throw new Unreadable('bomb');
    const entries: Entry[] = [];
    await new Promise((resolve, reject) =>
      zip
        .on('entry', (entry: Entry) => entries.push(entry))
        .on('end', resolve)
        .on('error', reject),
    );
    const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    if (size > allowance.bytes || size > Math.max(HARMLESS_SIZE, bytes.length * HIGHEST_RATIO))
      throw new Unreadable('bomb');
    allowance.bytes -= size;
    // Chinese Windows writes names in GBK, and marks them as nothing.
    const encoding = encodingOf(Buffer.concat(entries.flatMap((entry) => (isUnicode(entry) ? [] : entry.fileNameRaw))));
    return entries
      .map((entry) => ({ name: nameOf(entry, encoding), size: entry.uncompressedSize, open: () => unpack(zip, entry) }))
      .filter(({ name }) => !CLUTTER.test(name));
  } catch (error) {
    throw asFailure(error);
  }
}

/** What a zip is, when it is a document and not an archive. */
export function packageOf(members: ZipMember[]): 'xlsx' | 'docx' | 'otherWorkbook' | 'unsupported' | null {
  const has = (pattern: RegExp): boolean => members.some(({ name }) => pattern.test(name));
  if (has(/^xl\/workbook\.xml$/i)) return 'xlsx';
  if (has(/^word\/document\d?\.xml$/i)) return 'docx';
  if (has(/^xl\/workbook\.bin$|^content\.xml$/i)) return 'otherWorkbook';
  return has(/^\[Content_Types]\.xml$|^OFD\.xml$/i) ? 'unsupported' : null;
}

const isUnicode = (entry: Entry): boolean => (entry.generalPurposeBitFlag & 0x800) !== 0;

function nameOf(entry: Entry, encoding: string): string {
  const name = iconv.decode(entry.fileNameRaw, isUnicode(entry) ? 'utf-8' : encoding);
  return name.replaceAll('\\', '/').replace(/\p{Cc}/gu, '');
}

async function* unpack(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable('locked');
  try {
    yield* await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
  } catch (error) {
    throw asFailure(error);
  }
}

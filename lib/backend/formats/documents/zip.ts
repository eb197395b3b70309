import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import iconv from 'iconv-lite';
import { fromRandomAccessReaderPromise, RandomAccessReader, type Entry, type ZipFile } from 'yauzl';
import { encodingOf } from '@/lib/backend/platform/core/encoding';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { checkSize, DOCUMENT_LIMITS } from './limits';
import { asUnreadable, Unreadable } from './unreadable';

export interface ZipMember {
  name: string;
  size: number;
  open(): AsyncIterable<Buffer>;
}

/** How much may be unpacked. Archives within archives draw on the same one. */
export interface Allowance {
  megabytes: number;
  /** In bytes. */
  used: number;
}

/** A file that can be read from any place, so that it need not be held. */
export interface Seekable {
  size: number;
  /** Up to, but without, `end`. */
  slice(start: number, end: number): AsyncIterable<Buffer> | Iterable<Buffer>;
}

export const MOST_MEMBERS = 5000;
// Sheets and text pack some ten to fifty times; only filler packs hundreds of times.
const HIGHEST_RATIO = 300;
const HARMLESS_SIZE = 20 * MEGABYTE;
const CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$|~\$)/;

const PIECE = 64 * 1024;

export const isClutter = (name: string): boolean => CLUTTER.test(name);

export function seekableOf(bytes: Buffer): Seekable {
  return {
    size: bytes.length,
    *slice(start, end) {
      for (let at = start; at < end; at += PIECE) yield bytes.subarray(at, Math.min(at + PIECE, end));
    },
  };
}

export async function bytesOf(member: ZipMember): Promise<Buffer> {
  checkSize(member.size, DOCUMENT_LIMITS.whole, 'tooLarge');
  const bytes = Buffer.allocUnsafe(member.size);
  let at = 0;
  for await (const piece of member.open()) at += piece.copy(bytes, at);
  return bytes.subarray(0, at);
}

class SeekableReader extends RandomAccessReader {
  constructor(private readonly file: Seekable) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    // A damaged directory points anywhere. yauzl notices that too few bytes came.
    const last = Math.min(end, this.file.size);
    return Readable.from(start < last ? this.file.slice(start, last) : [], { objectMode: false });
  }
}

/** Lists a zip. A bomb is refused by its declared sizes, before anything is unpacked; yauzl holds members to them. */
export async function openZip(file: Seekable, allowance: Allowance): Promise<ZipMember[]> {
  try {
    const zip = await fromRandomAccessReaderPromise(new SeekableReader(file), file.size, {
      decodeStrings: false,
      autoClose: false,
    });
    if (zip.entryCount > MOST_MEMBERS) throw new Unreadable('bomb');
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    if (size > Math.max(HARMLESS_SIZE, file.size * HIGHEST_RATIO)) throw new Unreadable('bomb');
    checkSize((allowance.used += size), allowance.megabytes, 'unpacksTooLarge');
    // Chinese Windows writes names in GBK, and marks them as nothing.
    const encoding = encodingOf(Buffer.concat(entries.flatMap((entry) => (isUnicode(entry) ? [] : entry.fileNameRaw))));
    return entries
      .map((entry) => ({ name: nameOf(entry, encoding), size: entry.uncompressedSize, open: () => unpack(zip, entry) }))
      .filter(({ name }) => !isClutter(name));
  } catch (error) {
    throw asUnreadable(error);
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
    throw asUnreadable(error);
  }
}

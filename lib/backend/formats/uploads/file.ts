import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Failure, reasonOf } from '@/lib/backend/platform/core/failure';
import { decode, withPlainLineEnds } from '@/lib/backend/formats/documents/text';
import type { ScanWatch } from '@/lib/backend/formats/documents/recognise';
import { seekableOf, type Seekable } from '@/lib/backend/formats/documents/zip';
import { MEGABYTE, readFile, readPart, tooLarge } from '@/lib/backend/platform/files/store';
import type { Db } from '@/lib/backend/platform/store/schema';
import { IMPORT_LIMITS } from '@/lib/domain/import-fields';

export const MAX_FILE_BYTES = IMPORT_LIMITS.megabytes * MEGABYTE;

/** A file that can be read from its start any number of times. */
export interface ImportFile {
  name: string;
  /** Its format is known, and is not to be told by its content. */
  isJsonLines?: boolean;
  open(): AsyncIterable<Buffer>;
  /** Absent for what is being unpacked as it is read. */
  seekable?(): Promise<Seekable>;
  scanWatch?: ScanWatch;
}

const PIECE = 64 * 1024;

export function fileInMemory(name: string, content: Buffer | string): ImportFile {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return {
    name,
    seekable: async () => seekableOf(bytes),
    async *open() {
      for (let start = 0; start < bytes.length; start += PIECE) yield bytes.subarray(start, start + PIECE);
    },
  };
}

/** An upload, or any other file in the store. */
export function fileInStore(db: Db, { id, name }: { id: string; name: string }): ImportFile {
  async function seekable(): Promise<Seekable> {
    const { size } = await db.selectFrom('files').select('size').where('id', '=', id).executeTakeFirstOrThrow();
    let last: { start: number; bytes: Buffer } | undefined;
    // A zip's directory is read a few bytes at a time, and the store gives a megabyte.
    async function* slice(from: number, end: number): AsyncGenerator<Buffer> {
      for (let start = from - (from % MEGABYTE); start < end; start += MEGABYTE) {
        const chunk = last?.start === start ? last : { start, bytes: await readHead(readPart(db, id, start, start + MEGABYTE - 1), 1) };
        last = chunk;
        yield* seekableOf(chunk.bytes).slice(Math.max(from - start, 0), Math.min(end - start, chunk.bytes.length));
      }
    }
    return { size: size ?? 0, slice };
  }
  return { name, open: () => readFile(db, id), seekable };
}

/** `-` is standard input. That and a pipe can be read only once, so they are held in memory. */
export async function fileOnDisk(path: string): Promise<ImportFile> {
  if (path === '-') return fileInMemory(path, await readWhole(process.stdin, MAX_FILE_BYTES));
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    const key = error.code === 'ENOENT' ? 'importing.file.missing' : 'importing.file.unreadable';
    throw new Failure('badInput', { key, values: { reason: reasonOf(error) } });
  });
  if (found.isDirectory()) throw new Failure('badInput', { key: 'importing.file.folder' });
  if (found.size > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES);
  const open = (): AsyncIterable<Buffer> => createReadStream(path);
  const slice = (start: number, end: number): AsyncIterable<Buffer> => createReadStream(path, { start, end: end - 1 });
  const seekable = async (): Promise<Seekable> => ({ size: found.size, slice });
  return found.isFile() ? { name: path, open, seekable } : fileInMemory(path, await readWhole(open(), MAX_FILE_BYTES));
}

/** A file's text in whichever encoding it has, with LF for every line end. */
export const textOf = (file: ImportFile): AsyncIterable<string> => withPlainLineEnds(decode(file.open()));

export async function readWhole(bytes: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const head = await readHead(bytes, maxBytes + 1);
  if (head.length > maxBytes) throw tooLarge(maxBytes);
  return head;
}

/** At least `length` bytes, or all that there are. */
export async function readHead(bytes: AsyncIterable<Buffer>, length: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of bytes) {
    pieces.push(piece);
    size += piece.length;
    if (size >= length) break;
  }
  return Buffer.concat(pieces);
}

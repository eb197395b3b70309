import { createHash } from 'node:crypto';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Services } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';

export const MEGABYTE = 1024 * 1024;

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface StoredFile {
  id: string;
  name: string;
  size: number;
  sha256: string;
}

export function tooLarge(maxBytes: number): Failure {
  return new Failure('tooLarge', { key: 'errors.overLimit', values: { megabytes: maxBytes / MEGABYTE } });
}

/** Streams a file into the store, a chunk a transaction. If it breaks off or is too large, nothing is kept. */
export async function saveFile(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  { name, ownerId, maxBytes }: { name: string; ownerId: string | null; maxBytes: number },
  content: Bytes,
): Promise<StoredFile> {
  const id = newId();
  const hash = createHash('sha256');
  let size = 0;
  let position = 0;
  await db.insertInto('files').values({ id, name, ownerId, createdAt: clock.now() }).execute();
  try {
    for await (const bytes of inChunks(content)) {
      size += bytes.length;
      if (size > maxBytes) throw tooLarge(maxBytes);
      hash.update(bytes);
      await db.insertInto('fileChunks').values({ fileId: id, position: position++, bytes }).execute();
    }
    const sha256 = hash.digest('hex');
    await db.updateTable('files').set({ size, sha256 }).where('id', '=', id).execute();
    return { id, name, size, sha256 };
  } catch (error) {
    await deleteFile(db, id);
    throw error;
  }
}

export async function* readFile(db: Db, id: string): AsyncGenerator<Buffer> {
  const chunks = db.selectFrom('fileChunks').select('bytes').where('fileId', '=', id);
  for (let position = 0; ; position++) {
    const chunk = await chunks.where('position', '=', position).executeTakeFirst();
    if (!chunk) return;
    yield chunk.bytes;
  }
}

/** From the first byte to the last, both included. Every chunk but a file's last is a megabyte long. */
export async function* readPart(db: Db, id: string, first: number, last: number): AsyncGenerator<Buffer> {
  const chunks = db.selectFrom('fileChunks').select('bytes').where('fileId', '=', id);
  for (let position = Math.floor(first / MEGABYTE); position * MEGABYTE <= last; position++) {
    const { bytes } = await chunks.where('position', '=', position).executeTakeFirstOrThrow();
    const start = position * MEGABYTE;
    yield bytes.subarray(Math.max(first - start, 0), last - start + 1);
  }
}

export async function deleteFile(db: Db, id: string): Promise<void> {
  await db.deleteFrom('files').where('id', '=', id).execute();
}

async function* inChunks(content: Bytes): AsyncGenerator<Buffer> {
  let pending: Uint8Array[] = [];
  let length = 0;
  for await (const piece of content) {
    pending.push(piece);
    length += piece.length;
    if (length < MEGABYTE) continue;
    let rest = Buffer.concat(pending);
    for (; rest.length >= MEGABYTE; rest = rest.subarray(MEGABYTE)) yield rest.subarray(0, MEGABYTE);
    pending = [rest];
    length = rest.length;
  }
  if (length > 0) yield Buffer.concat(pending);
}

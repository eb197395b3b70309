import { Failure } from '@/lib/backend/platform/core/failure';
import { download } from './download';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inlineTypeOf } from '@/lib/domain/file-types';
import { readFile, readPart } from '@/lib/backend/platform/files/store';

/** A fetched file's bytes are cleared after a time, and its row stays. */
export async function requireBytes(db: Db, id: string): Promise<void> {
  const chunks = db.selectFrom('fileChunks').select('position').where('fileId', '=', id).limit(1);
  if (!(await chunks.executeTakeFirst())) throw new Failure('notFound', { key: 'attachments.cleared' });
}

/** The first and last byte of a `Range` header. Several ranges, or a malformed one, get the whole file. */
function partAskedFor(range: string, size: number): [first: number, last: number] | undefined {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!from) return to ? [Math.max(size - Number(to), 0), size - 1] : undefined;
  if (to && Number(to) < Number(from)) return undefined;
  return [Number(from), Math.min(to ? Number(to) : size, size - 1)];
}

/**
 * A stored file as a download. `inline` is heeded only for types that cannot run script. Players ask for parts of it:
 * without them none can seek, and Safari does not play at all.
 */
export async function fileReply(
  { db, range = '' }: { db: Db; range?: string },
  { id, name }: { id: string; name: string },
  inline = false,
): Promise<Response> {
  await requireBytes(db, id);
  const type = inline ? inlineTypeOf(name) : undefined;
  const size = (await db.selectFrom('files').select('size').where('id', '=', id).executeTakeFirst())?.size ?? 0;
  const part = partAskedFor(range, size);
  if (part && part[0] >= size)
    return new Response('', { status: 416, headers: { 'content-range': `bytes */${size}` } });
  const content = part ? readPart(db, id, ...part) : readFile(db, id);
  const { body, headers } = download({ name, content, type, inline: type !== undefined });
  headers.set('accept-ranges', 'bytes');
  if (!part) return new Response(body, { headers });
  headers.set('content-range', `bytes ${part[0]}-${part[1]}/${size}`);
  headers.set('content-length', String(part[1] - part[0] + 1));
  return new Response(body, { status: 206, headers });
}

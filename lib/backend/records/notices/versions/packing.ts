import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';

/** Bytes. Packing so few saves about a hundred, and takes longer than reading the notice. */
const SHORT = 800;

export function packRow(row: NoticeRow): Buffer {
  return pack(JSON.stringify(row));
}

export function pack(content: string | Uint8Array): Buffer {
  const bytes = Buffer.from(content);
  if (bytes.length <= SHORT) {
    // A deflate block that is stored as it is: the last one, its length, and that length's complement.
    const head = Buffer.of(1, bytes.length, bytes.length >> 8, ~bytes.length, ~bytes.length >> 8);
    return Buffer.concat([head, bytes]);
  }
  // Higher levels save little for twice the time. The result is a view on a whole chunk, which a copy lets go.
  return Buffer.from(deflateRawSync(bytes, { level: 3 }));
}

export function unpackRow(packed: Buffer): NoticeRow {
  return JSON.parse(
    inflateRawSync(packed, { chunkSize: packed.length < 1000 ? 2048 : undefined }).toString(),
  ) as NoticeRow;
}

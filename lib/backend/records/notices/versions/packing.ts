import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';

export function packRow(row: NoticeRow): Buffer {
  return pack(JSON.stringify(row));
}

export function pack(content: string | Uint8Array): Buffer {
  // Clearing zlib's tables is most of the work for a short row, and its higher levels save little for twice the time.
  const sizes = content.length < 2000 ? { windowBits: 12, memLevel: 4, chunkSize: 2048 } : {};
  // The result is a view on a whole chunk, which a copy lets go.
  return Buffer.from(deflateRawSync(content, { level: 3, ...sizes }));
}

export function unpackRow(packed: Buffer): NoticeRow {
  return JSON.parse(inflateRawSync(packed).toString()) as NoticeRow;
}

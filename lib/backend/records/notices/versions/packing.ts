import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';

export function packRow(row: NoticeRow): Buffer {
  return pack(JSON.stringify(row));
}

export function pack(content: string | Uint8Array): Buffer {
  // zlib's result is a view on a 16 KB chunk, which a copy lets go.
  return Buffer.from(deflateRawSync(content));
}

export function unpackRow(packed: Buffer): NoticeRow {
  return JSON.parse(inflateRawSync(packed).toString()) as NoticeRow;
}

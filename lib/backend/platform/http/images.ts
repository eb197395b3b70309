import { buffer } from 'node:stream/consumers';
import { download } from './download';
import type { Db } from '@/lib/backend/platform/store/schema';
import { readFile } from '@/lib/backend/platform/files/store';

// The first bytes, in hex. SVG is left out because it can carry script.
const SIGNATURES = {
  png: /^89504e470d0a1a0a/,
  jpeg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
  bmp: /^424d.{8}00000000/,
};

export interface StoredImage {
  content: Buffer;
  format: string;
}

/** Judged by the content, whatever the name says. */
export function imageFormatOf(start: Buffer): string | undefined {
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start.toString('hex', 0, 12)))?.[0];
}

export async function readImage(db: Db, fileId: string): Promise<StoredImage | null> {
  const content = await buffer(readFile(db, fileId));
  const format = imageFormatOf(content);
  return format ? { content, format } : null;
}

export function imageReply({ content, format }: StoredImage): Response {
  const reply = download({ name: `image.${format}`, type: `image/${format}`, content, inline: true });
  // A stored file never changes.
  reply.headers.set('cache-control', 'private, max-age=31536000, immutable');
  return reply;
}

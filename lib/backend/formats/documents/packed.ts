import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { checkSize, DOCUMENT_LIMITS } from './limits';
import { Unreadable } from './unreadable';
import { isClutter, MOST_MEMBERS, seekableOf, type Allowance, type ZipMember } from './zip';

/** The files of a 7z or rar archive. They can be opened only until the last has been given. */
export async function* membersOf(bytes: Buffer, allowance: Allowance): AsyncGenerator<ZipMember> {
  checkSize(bytes.length, DOCUMENT_LIMITS.packed, 'packedTooLarge');
  const { Archive } = await import('libarchive.js/dist/libarchive-node.mjs');
  const archive = await Archive.open(new Blob([bytes as Buffer<ArrayBuffer>]));
  try {
    if (await archive.hasEncryptedData()) throw new Unreadable('locked');
    const entries = await archive.getFilesArray();
    // The library lists nothing where it cannot read the directory.
    if (entries.length === 0) throw new Unreadable('unpackable');
    if (entries.length > MOST_MEMBERS) throw new Unreadable('bomb');
    const size = entries.reduce((sum, { file }) => sum + (file?.size ?? 0), 0);
    checkSize(size, DOCUMENT_LIMITS.whole, 'unpacksTooLarge');
    checkSize((allowance.used += size), allowance.megabytes, 'unpacksTooLarge');
    for (const { path, file } of entries) {
      const name = `${path}${file?.name}`.replace(/\p{Cc}/gu, '');
      if (!file?.extract || isClutter(name)) continue;
      yield {
        name,
        size: file.size,
        async *open() {
          checkSize(file.size, DOCUMENT_LIMITS.packed, 'packedTooLarge');
          // The copies of the file before, which V8 does not hurry to free.
          if (size > 10 * MEGABYTE) globalThis.gc?.();
          const unpacked = await file.extract().catch((error: Error) => {
            throw new Unreadable(/encrypt/i.test(error.message) ? 'locked' : 'unpackable');
          });
          yield* seekableOf(Buffer.from(await unpacked.arrayBuffer())).slice(0, unpacked.size);
        },
      };
    }
  } finally {
    await archive.close();
  }
}

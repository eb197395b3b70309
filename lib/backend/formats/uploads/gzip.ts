import { pipeline, Readable } from 'node:stream';
import { constants, createGunzip, type Gunzip } from 'node:zlib';
import { Failure } from '@/lib/backend/platform/core/failure';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { IMPORT_LIMITS } from '@/lib/domain/import-fields';
import type { ImportFile } from './file';

/** Thrown after the last byte that could be unpacked. */
export class CutOff extends Failure {
  constructor() {
    super('badInput', { key: 'importing.file.cutOff' });
  }
}

export function gunzipped(file: ImportFile): ImportFile {
  return { name: file.name.replace(/\.gz$/i, ''), open: () => unpack(file), scanWatch: file.scanWatch };
}

async function* unpack(file: ImportFile): AsyncGenerator<Buffer> {
  const megabytes = IMPORT_LIMITS.unpackedMegabytes;
  let size = 0;
  try {
    for await (const piece of inflating(file, constants.Z_FINISH) as AsyncIterable<Buffer>) {
      size += piece.length;
      if (size > megabytes * MEGABYTE)
        throw new Failure('tooLarge', { key: 'importing.file.unpacksTooLarge', values: { megabytes } });
      yield piece;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    yield* salvage(file, size);
    throw new CutOff();
  }
}

/** A stream that fails drops what it had buffered. A second, lenient pass gets those last rows back. */
async function* salvage(file: ImportFile, given: number): AsyncGenerator<Buffer> {
  const rest: Buffer[] = [];
  let skip = given;
  await new Promise((resolve) =>
    inflating(file, constants.Z_SYNC_FLUSH)
      .on('data', (piece: Buffer) => {
        if (piece.length > skip) rest.push(piece.subarray(Math.max(skip, 0)));
        skip -= piece.length;
      })
      .on('close', resolve),
  );
  yield* rest;
}

function inflating(file: ImportFile, finishFlush: number): Gunzip {
  // Errors reach the reader through the last stream.
  return pipeline(Readable.from(file.open()), createGunzip({ finishFlush, chunkSize: 64 * 1024 }), () => undefined);
}

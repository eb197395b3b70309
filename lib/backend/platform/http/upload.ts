import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import busboy, { type Busboy } from 'busboy';
import { Failure, knownFailure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { deleteFile, MEGABYTE, saveFile, tooLarge, type StoredFile } from '@/lib/backend/platform/files/store';
import { storable, type RawInput } from './input';

/** Streams a multipart form's one file into the store, and gives it with the form's other fields. */
export async function receiveUpload(
  services: Services,
  request: Request,
  { ownerId, maxBytes }: { ownerId: string | null; maxBytes: number },
): Promise<{ file: StoredFile; fields: RawInput }> {
  if (Number(request.headers.get('content-length')) > maxBytes + MEGABYTE) throw tooLarge(maxBytes);
  const form = openForm(request);
  const fields: RawInput = {};
  let saving: Promise<StoredFile> | undefined;
  form.on('field', (name, value) => (fields[name] = storable(value)));
  form.on('file', (_field, content, { filename }) => {
    // The pipeline below reports a broken stream, which may break before it is read.
    content.on('error', () => undefined);
    if (!filename) return void content.resume();
    saving = saveFile(services, { name: storable(filename).slice(-255), ownerId, maxBytes }, content);
    saving.catch((error: Error) => form.destroy(error));
  });
  try {
    await pipeline(Readable.fromWeb(request.body as ReadableStream), form);
  } catch (error) {
    const file = await saving?.catch(() => undefined);
    if (file) await deleteFile(services.db, file.id);
    throw knownFailure(error) ?? new Failure('badInput', { key: 'input.uploadBroken' }, 'file');
  }
  if (!saving) throw noFile();
  return { file: await saving, fields };
}

function openForm(request: Request): Busboy {
  const type = request.headers.get('content-type') ?? '';
  if (!request.body || !/^multipart\/form-data;.*boundary=./i.test(type)) throw noFile();
  return busboy({ headers: { 'content-type': type }, defParamCharset: 'utf8', limits: { files: 1, fields: 50 } });
}

function noFile(): Failure {
  return new Failure('badInput', { key: 'input.fileRequired' }, 'file');
}

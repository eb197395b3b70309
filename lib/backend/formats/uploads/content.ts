import { unpack } from '@/lib/backend/formats/documents';
import { HEAD_BYTES, isOldWord, kindOf } from '@/lib/backend/formats/documents/kind';
import { checkSize, DOCUMENT_LIMITS } from '@/lib/backend/formats/documents/limits';
import { Unreadable } from '@/lib/backend/formats/documents/unreadable';
import { openZip, packageOf, seekableOf, type Allowance, type ZipMember } from '@/lib/backend/formats/documents/zip';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { IMPORT_LIMITS } from '@/lib/domain/import-fields';
import { readHead, textOf, type ImportFile } from './file';
import { CutOff } from './gzip';

/** What a file holds, whatever its name says. */
export type Content =
  | { kind: 'xlsx' | 'archive'; members: ZipMember[] }
  | { kind: 'text'; head: string }
  | { kind: 'workbook' | 'document' };

const HEAD_CHARACTERS = 128 * 1024;

export const wholeAllowance = (): Allowance => ({ megabytes: IMPORT_LIMITS.unpackedMegabytes, used: 0 });

export async function contentOf(file: ImportFile, allowance = wholeAllowance()): Promise<Content> {
  const kind = kindOf(await readHead(untilCutOff(file.open()), HEAD_BYTES));
  if (kind === 'text') return { kind, head: await headOf(file) };
  if (kind === 'pdf' || kind === 'picture') return { kind: 'document' };
  if (kind === 'compound') return { kind: isOldWord(await held(file)) ? 'document' : 'workbook' };
  if (kind === 'packed') return { kind: 'archive', members: await unpack(() => file.open()) };
  if (kind !== 'zip') throw new Unreadable('unsupported');
  // A zip's directory is at its end, so one that lies within another must be held.
  const members = await openZip((await file.seekable?.()) ?? seekableOf(await held(file)), allowance);
  const packaged = packageOf(members);
  if (packaged === 'unsupported') throw new Unreadable('unsupported');
  if (packaged === 'docx') return { kind: 'document' };
  return packaged === 'otherWorkbook' ? { kind: 'workbook' } : { kind: packaged ?? 'archive', members };
}

async function held(file: ImportFile): Promise<Buffer> {
  const bytes = await readHead(file.open(), DOCUMENT_LIMITS.whole * MEGABYTE + 1);
  checkSize(bytes.length, DOCUMENT_LIMITS.whole, 'tooLarge');
  return bytes;
}

async function headOf(file: ImportFile): Promise<string> {
  let head = '';
  for await (const piece of untilCutOff(textOf(file))) if ((head += piece).length >= HEAD_CHARACTERS) break;
  return head.slice(0, HEAD_CHARACTERS);
}

/** The start of a cut-off file still shows its kind. */
async function* untilCutOff<Piece>(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
  try {
    yield* pieces;
  } catch (error) {
    if (!(error instanceof CutOff)) throw error;
  }
}

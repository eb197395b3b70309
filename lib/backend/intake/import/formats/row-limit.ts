import { Failure } from '@/lib/backend/platform/core/failure';
import { IMPORT_LIMITS } from '@/lib/domain/import-fields';
import { CutOff } from '@/lib/backend/formats/uploads/gzip';
import { textOf, type ImportFile } from '@/lib/backend/formats/uploads/file';

const FILLED = /[\p{L}\p{N}]/u;

export const tooManyRows = (): Failure =>
  new Failure('tooLarge', { key: 'importing.file.tooManyRows', values: { limit: IMPORT_LIMITS.rows } });

/** Counts the rows of CSV or JSON Lines without parsing them, so that a file past the limit is refused quickly. */
export async function checkRowLimit(file: ImportFile, isCsv: boolean): Promise<void> {
  let rows = isCsv ? -1 : 0;
  let inQuotes = false;
  let counted = false;
  try {
    if ((await lineEndsIn(file)) < IMPORT_LIMITS.rows) return;
    for await (const piece of textOf(file)) {
      piece.split('\n').forEach((part, at) => {
        if (at > 0 && !inQuotes) counted = false;
        if (!counted && FILLED.test(part)) [rows, counted] = [rows + 1, true];
        if (isCsv && part.split('"').length % 2 === 0) inQuotes = !inQuotes;
      });
      if (rows > IMPORT_LIMITS.rows) throw tooManyRows();
    }
  } catch (error) {
    // The reading that follows keeps the whole rows, and reports the cut.
    if (!(error instanceof CutOff)) throw error;
  }
}

/** Never too few, in any encoding. It spares most files a decoding. */
async function lineEndsIn(file: ImportFile): Promise<number> {
  let count = 0;
  for await (const piece of file.open()) {
    for (const end of [10, 13]) for (let at = piece.indexOf(end); at >= 0; at = piece.indexOf(end, at + 1)) count++;
    if (count >= IMPORT_LIMITS.rows) break;
  }
  return count;
}

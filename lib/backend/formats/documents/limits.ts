import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { Unreadable } from './unreadable';

/** What reading one file may take. Sizes are in megabytes. */
export const DOCUMENT_LIMITS = {
  /** A file that must be held whole: all but xlsx, zip and lists in text. A 7z or rar may unpack to as much. */
  whole: 100,
  /** A saved page or a plain text. */
  text: 60,
  /** An attached zip with all that is in it. */
  unpacked: 300,
  /** The XML of a Word document's text. A thousand pages take about half of it. */
  wordText: 100,
  /** Of an xls, and of what an xlsb or ods unpacks to. Their library needs many times that. */
  oldWorkbook: 10,
  /** A 7z or rar, and each file in it. Their library holds several copies. */
  packed: 30,
  /** Of one file's HTML, and of one row of a sheet. */
  characters: 20_000_000,
  pages: 1000,
} as const;

/** Refuses a size before the memory for it is taken. */
export function checkSize(bytes: number, megabytes: number, why: 'tooLarge' | 'packedTooLarge' | 'unpacksTooLarge' | 'oldWorkbook'): void {
  if (bytes > megabytes * MEGABYTE) throw new Unreadable(why, { megabytes });
}

export function checkLength(characters: number): void {
  if (characters > DOCUMENT_LIMITS.characters) throw new Unreadable('tooLong', { limit: DOCUMENT_LIMITS.characters });
}

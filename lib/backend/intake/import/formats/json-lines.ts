import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { IMPORT_LIMITS } from '@/lib/domain/import-fields';
import type { Wording } from '@/messages';
import { brokenRow, type SourceRow } from '@/lib/backend/formats/tables/source-row';

export const LONGEST_ROW = IMPORT_LIMITS.noticeMegabytes * MEGABYTE;
export const ROW_TOO_LONG: Wording = {
  key: 'importing.row.tooLong',
  values: { megabytes: IMPORT_LIMITS.noticeMegabytes },
};

/** A comment, or the fence that a chat program puts round code. */
const ASIDE = /^(?:#|\/\/|```)/;
const STRING_OR_SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"?|(-?Infinity|NaN)|(\/\/.*|,(?=\s*[}\]]))/g;

export async function* readJsonLines(text: AsyncIterable<string>): AsyncGenerator<SourceRow> {
  let line = 1;
  let pending = '';
  for await (const piece of text) {
    let start = 0;
    for (let end; (end = piece.indexOf('\n', start)) >= 0; start = end + 1, line++) {
      const whole = (pending + piece.slice(start, end)).trim();
      pending = '';
      if (whole && !ASIDE.test(whole)) yield jsonRow(line, whole.replace(/,$/, ''));
    }
    // The rest of a line that is already too long is not kept.
    if (pending.length <= LONGEST_ROW) pending += piece.slice(start);
  }
  // DOS programs end a file with Ctrl-Z.
  const last = pending.replaceAll('\x1a', '').trim();
  if (last && !ASIDE.test(last)) yield jsonRow(line, last);
}

export function jsonRow(line: number, text: string): SourceRow {
  if (text.length > LONGEST_ROW) return brokenRow(line, text, ROW_TOO_LONG);
  try {
    return objectRow(line, parseLeniently(quoteLongIntegers(text)));
  } catch {
    return brokenRow(line, text, { key: 'importing.row.notJson' });
  }
}

export function objectRow(line: number, value: unknown): SourceRow {
  if (value && typeof value === 'object' && !Array.isArray(value))
    return { line, values: value as SourceRow['values'] };
  return brokenRow(line, JSON.stringify(value), { key: 'importing.row.notObject' });
}

/** Python writes NaN for an empty cell, and people leave comments and a last comma. */
function parseLeniently(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return JSON.parse(
      json.replace(STRING_OR_SLIP, (text, notANumber?: string, spare?: string) =>
        notANumber ? 'null' : spare ? '' : text,
      ),
    );
  }
}

/** Keys and project numbers of 16 digits or more would lose their last digits as numbers. */
function quoteLongIntegers(json: string): string {
  if (!/":\s*\d{16}/.test(json)) return json;
  return json.replace(/(?<=[^\\]":\s{0,9})\d{16,}(?=\s*[,}])/g, '"$&"');
}

import { isMarkup } from '@/lib/backend/formats/documents/kind';
import { splitsOf } from '@/lib/backend/formats/documents/sheets/delimited';
import { htmlSheet } from '@/lib/backend/formats/documents/sheets/html-table';
import { timeOf } from '@/lib/backend/reading/record/record-values';
import type { Vocabulary } from '@/lib/backend/formats/tables/header';
import { meaningOf } from '@/lib/backend/formats/tables/headers';
import { isExcelXml } from '@/lib/backend/formats/tables/open';
import { isSavedAsOneFile } from '@/lib/backend/formats/documents/mhtml';

/** `json` is one object after another; in `jsonList` they stand in an array, perhaps within a service's reply. */
export type TextFormat = 'blank' | 'jsonLines' | 'json' | 'jsonList' | 'sheet' | 'document';

const SHEET_NAME = /\.(?:csv|tsv|xlsx?|et)$/i;
const LEADING_ASIDES = /^(?:(?:```|\/\/).*\n\s*){1,20}/;
const FIRST_LIST = /"([^"]{1,60})"\s*:\s*\[\s*\{\s*"([^"]{1,60})"/;
const ITEM_KEYS = ['name', 'budget', 'need', 'expectedMonth'];

/** What a text holds, going by its start. Its name counts only where that leaves a doubt. */
export async function textFormatOf(name: string, head: string, vocabulary: Vocabulary): Promise<TextFormat> {
  const text = head.trim().replace(LEADING_ASIDES, '');
  if (!text) return 'blank';
  if (/^\[\s*(?:\{|\]$)/.test(text)) return 'jsonList';
  if (text.startsWith('{')) return objectFormatOf(text, vocabulary);
  if (/\.(?:jsonl?|ndjson)$/i.test(name) || /^(?:[^\n]*\n){1,3}\{".*\}$/m.test(text.slice(0, 4000))) return 'jsonLines';
  if (isSavedAsOneFile(text)) return 'document';
  if (SHEET_NAME.test(name) || isExcelXml(text)) return 'sheet';

  const isPage = isMarkup(text);
  // A notice's own summary table has labels too, but with their values beside them.
  const isHeader = (cells: string[]): boolean =>
    vocabulary.suffices(cells.filter((cell) => !isPage || !meaningOf(cell)?.isGuess)) &&
    !cells.some((cell) => timeOf(cell));
  if (isPage) {
    for await (const { cells } of htmlSheet([text]).rows) if (isHeader(cells)) return 'sheet';
    return 'document';
  }
  const splits = splitsOf(head);
  const isTable = splits.some(
    ({ delimiter, rows, evenness }) => rows.some(isHeader) || (delimiter !== '，' && evenness > 0.9),
  );
  return isTable ? 'sheet' : 'document';
}

function objectFormatOf(text: string, vocabulary: Vocabulary): TextFormat {
  if (/^[^\n]*\},?\s*\n\s*\{/.test(text) && !/^[^\n]*\[\s*\{[^\n\]]*\n/.test(text)) return 'jsonLines';
  const list = FIRST_LIST.exec(text);
  const keysBefore = [...text.slice(0, list?.index ?? 0).matchAll(/"([^"]{1,60})"\s*:/g)].map(([, key = '']) => key);
  const isOwnItems = list?.[1] === 'items' && ITEM_KEYS.includes(list[2] ?? '');
  if (list && !isOwnItems && !vocabulary.suffices(keysBefore)) return 'jsonList';
  return /^[^\n]*\n\s*"/.test(text) ? 'json' : 'jsonLines';
}

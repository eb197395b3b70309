import { lineOf } from '@/lib/backend/formats/tables/cell-text';
import { meaningOf } from '@/lib/backend/formats/tables/headers';
import type { SourceRow } from '@/lib/backend/formats/tables/source-row';
import { isPlaceholder } from '@/lib/backend/reading/extract/values/placeholders';
import type { ImportField } from '@/lib/domain/import-fields';
import { parseMoney } from '@/lib/domain/parse-money';
import { plainTime, readingsOf } from './dates';
import { plainFigures } from './figures';
import { chosenFor, columnMapper, isSum, isTime } from './mapping';

type Fields = Record<string, ImportField>;

const TITLE_WORDS = /公告|公示|项目|采购|招标|中标|工程/;
const OTHER_TIME = /截止|结束|开标|到期|中标|合同|开工|预计|end|dead|clos|open|expir/i;
const OTHER_LINK = /附件|下载|图|file|attach|img|image|list/i;

const isTimeCell = (cell: string): boolean => plainTime(cell) !== null || readingsOf(cell).size > 0;
const isLink = (cell: string): boolean => /^https?:\/\//i.test(cell);

/** Each field that can be told without a header, with the headers that rule it out. A bare 46090 may be a sum. */
const TELLING: [ImportField, (cell: string) => boolean, RegExp?][] = [
  ['title', (cell) => cell.length >= 8 && cell.length <= 200 && TITLE_WORDS.test(cell) && !/。|公司$/.test(cell)],
  ['publishedAt', (cell) => !/^\d{5}(?:\.\d+)?$/.test(cell) && isTimeCell(cell), OTHER_TIME],
  ['url', isLink, OTHER_LINK],
];

function couldBe(field: ImportField, cell: string): boolean {
  if (isTime(field)) return isTimeCell(cell);
  if (isSum(field)) return parseMoney(plainFigures(cell)) !== null;
  return field === 'url' ? isLink(cell) : field !== 'title' || (cell.length >= 4 && /\p{L}/u.test(cell));
}

/**
 * What a file's first rows say against its headers, or where those say nothing. A header that was only guessed at is
 * dropped when its cells are of another kind, and a missing field goes to the one column that holds its kind.
 */
export function fieldsByCells(rows: SourceRow[], chosen: Fields): Fields {
  const sound = rows.filter(({ fault }) => !fault);
  const headers = [...new Set(sound.flatMap(({ values }) => Object.keys(values)))];
  const shareOf = (header: string, fits: (cell: string) => boolean): number => {
    const cells = sound.flatMap(({ values }) => lineOf(values[header]) ?? []).filter((cell) => !isPlaceholder(cell));
    return cells.filter(fits).length / cells.length;
  };
  const open = headers.filter((header) => !chosenFor(chosen, header));
  const found = new Map<string, ImportField>();
  for (const header of open) {
    const meaning = meaningOf(header);
    if (meaning?.isGuess && shareOf(header, (cell) => couldBe(meaning.field, cell)) < 0.5) found.set(header, 'ignore');
  }
  const columns = columnMapper({ fields: { ...Object.fromEntries(found), ...chosen } })(headers);
  for (const [field, fits, ruledOut] of TELLING) {
    if (columns.some((column) => column.field === field)) continue;
    const unknown = open.filter((header) => !meaningOf(header) && !found.has(header) && !ruledOut?.test(header));
    const [only, another] = unknown.filter((header) => shareOf(header, fits) >= 0.6);
    if (only !== undefined && another === undefined) found.set(only, field);
  }
  return Object.fromEntries(found);
}

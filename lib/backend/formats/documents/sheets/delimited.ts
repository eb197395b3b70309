import { parse, type Options } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { MOST_COLUMNS, type Sheet, type SheetRow } from './sheet';

const DELIMITERS = ['\t', ',', ';', '|', '，'];
const DECLARED = /^"?sep=(.)"?\n/i;
const SAMPLE_ROWS = 60;
const LONGEST_ROW = 60 * 1024 * 1024;

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  skip_records_with_error: true,
});

export interface Split {
  delimiter: string;
  rows: string[][];
  /** The share of the rows that have the commonest number of cells, where that is more than one. */
  evenness: number;
}

/** The start of a text as each delimiter would split it, the most even first. */
export function splitsOf(head: string): Split[] {
  const declared = DECLARED.exec(head)?.[1];
  const splits = (declared ? [declared] : DELIMITERS).map((delimiter) => {
    const rows = parseWhole(tightened(head, delimiter), {
      ...optionsFor(delimiter),
      skip_empty_lines: true,
      to: SAMPLE_ROWS,
    });
    const alike = rows.map(({ length }) => rows.filter((other) => length > 1 && other.length === length).length);
    return { delimiter, rows, evenness: Math.max(0, ...alike) / Math.max(rows.length, 2) };
  });
  return splits.sort((a, b) => b.evenness - a.evenness);
}

/** Typed by hand, a quoted cell often has a blank before it, which would make its quotes part of the text. */
function tightened(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} `)) return text;
  return text.replace(/(?<=([^ ])) +"(?=[^"\n,;\t])/g, (whole, before: string) => (before === delimiter ? '"' : whole));
}

/** CSV and its kin. The text's lines must end in LF. */
export function delimitedSheet(text: AsyncIterable<string>, delimiter: string): Sheet {
  return { delimited: true, rows: rowsOf(text, delimiter) };
}

async function* rowsOf(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<SheetRow> {
  const ready: SheetRow[] = [];
  let line = 0;
  let unclosed = false;
  // Records are taken as they are found, as a stream that fails drops those that it holds.
  const parser = parse({
    ...optionsFor(delimiter),
    skip_records_with_error: false,
    max_record_size: LONGEST_ROW,
    on_record: (cells: string[]) =>
      void ready.push({ line: ++line, cells: cells.slice(0, MOST_COLUMNS).map(unguarded) }),
  }).on('error', () => undefined);
  const feed = async (send: (done: (error?: Error | null) => void) => void): Promise<void> => {
    unclosed = Boolean(await new Promise(send));
  };
  for await (const piece of text) {
    await feed((done) => parser.write(tightened(piece, delimiter).replaceAll('\x1a', ''), done));
    yield* ready.splice(0);
    if (unclosed) break;
  }
  if (!unclosed) await feed((done) => parser.end(done));
  yield* ready;
  if (unclosed) yield { line: line + 1, cells: [], unclosed };
}

/** Exporters write `="007215"` or `'007215` to keep Excel from changing a value. */
function unguarded(cell: string): string {
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell.replace(/^'(?=[=+\-@]|\d[^']*$)/, '');
}

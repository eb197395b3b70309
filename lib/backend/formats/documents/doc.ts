import WordExtractor from 'word-extractor';
import { escapeText, tableOf } from './markup';
import { Unreadable } from './unreadable';

const HEADING = /^[(（]?[一二三四五六七八九十\d]{1,3}[、.．)）]|[。：:表]$|^$/;
/** The lines that a table's first cell may have before its last. */
const MOST_LEADING_LINES = 3;
/** Word's own limit. */
const WIDEST_TABLE = 63;

/** A Word 97-2003 document's paragraphs and tables as HTML. */
export async function readDoc(bytes: Buffer): Promise<string> {
  checkHeader(bytes);
  const document = await new WordExtractor().extract(bytes);
  const options = { filterUnicode: false, includeHeadersAndFooters: false };
  return wordTextToHtml(`${document.getBody(options)}\n${document.getTextboxes(options)}`);
}

/** The library reads these two as noise. The header begins a sector: its mark, its version, and flags at byte 10. */
function checkHeader(bytes: Buffer): void {
  for (let at = 512; at + 12 <= bytes.length; at += 64) {
    const [mark, version] = [bytes.readUInt16LE(at), bytes.readUInt16LE(at + 2)];
    if (mark === 0xa5dc && version < 0xc0) throw new Unreadable('oldWord');
    if (mark !== 0xa5ec || version > 0x112) continue;
    if (bytes.readUInt16LE(at + 10) & 0x100) throw new Unreadable('locked');
    return;
  }
}

/** The library ends each cell with a tab and each row with a line end, as it does the paragraphs in a cell. */
export function wordTextToHtml(text: string): string {
  const parts: (string | string[][])[] = [];
  let pending: string[] = [];
  const writeParagraphs = (lines: string[]): void => {
    for (const line of lines) if (line.trim()) parts.push(line);
  };
  for (const line of withRowEnds(text).split('\n')) {
    pending.push(line);
    if (!line.endsWith('\t')) continue;
    const above = parts.at(-1);
    const start = rowStartIn(pending, Array.isArray(above) ? (above.at(-1)?.length ?? 0) : 0);
    const cells = pending.slice(start).join('\n').split('\t').slice(0, -1);
    writeParagraphs(pending.slice(0, start));
    if (start === 0 && Array.isArray(above)) above.push(cells);
    else parts.push([cells]);
    pending = [];
  }
  writeParagraphs(pending);
  const cellOf = (cell: string): { html: string; rows: 1; columns: 1 } => ({
    html: escapeText(cell.trim()),
    rows: 1,
    columns: 1,
  });
  return parts
    .map((part) => (Array.isArray(part) ? tableOf(part.map((row) => row.map(cellOf))) : `<p>${escapeText(part)}</p>`))
    .join('\n');
}

/** The library misses the row ends of a wide table, and gives each as an empty cell. They show by their even spacing. */
function withRowEnds(text: string): string {
  const cells = text.split('\t');
  const ends = new Set<number>();
  for (let start = 0; start < cells.length;) {
    const mayBeginRow = start === 0 || cells[start - 1] === '' || cells[start]?.includes('\n');
    const found = mayBeginRow ? evenRowEnds(cells, start) : [];
    for (const end of found) ends.add(end);
    if (found.length > 0 && cells[start - 1] === '') ends.add(start - 1);
    start = (found.at(-1) ?? start) + 1;
  }
  return cells.map((cell, at) => (ends.has(at) ? '\n' : at < cells.length - 1 ? `${cell}\t` : cell)).join('');
}

/** The longest series of rows of one width that begins with a mostly filled one. */
function evenRowEnds(cells: string[], start: number): number[] {
  let best: number[] = [];
  let empty = 0;
  for (let width = 1; width <= WIDEST_TABLE && empty * 2 < width; width++) {
    // A row end that the library did see.
    if (cells[start + width]?.startsWith('\n')) break;
    if (cells[start + width] !== '') continue;
    empty++;
    const ends: number[] = [];
    for (let at = start + width; cells[at] === ''; at += width + 1) {
      if (cells.slice(at - width + 1, at).some((cell) => cell.startsWith('\n'))) break;
      ends.push(at);
    }
    if (width >= 4 && ends.length >= 2 && (ends.at(-1) ?? 0) > (best.at(-1) ?? 0)) best = ends;
  }
  return best;
}

/** Which of the lines before a row's end begins it. `width` is that of the row just above, or 0. */
function rowStartIn(lines: string[], width: number): number {
  const first = lines.findIndex((line) => line.includes('\t'));
  const cells = lines.join('').split('\t').length - 1;
  const leading = lines.slice(0, first);
  if (width > 0 && first === 0 && cells <= width + 2) return 0;
  if (cells === width && first <= MOST_LEADING_LINES && !leading.some((line) => HEADING.test(line))) return 0;
  // A table's first row is short, and tabs further up belong to ordinary paragraphs.
  let start = lines.length - 1;
  for (let at = start - 1; at >= first && start - at <= 2; at--) if (lines[at]?.includes('\t')) start = at;
  return start;
}

import { columnLetters } from '@/lib/backend/formats/documents/sheets/sheet';
import { Failure } from '@/lib/backend/platform/core/failure';
import { DAY, startOf } from '@/lib/domain/time';
import type { CellKind, CellValue, SheetSpec } from './types';
import { escapeXml, NAMESPACES, PROLOGUE, styleOf, type Look } from './xlsx-parts';

// Excel's own limits. Past any of them it calls the file damaged.
const MOST_ROWS = 1_048_576;
const MOST_LINKS = 65_530;
const LONGEST_LINK = 2079;
const LONGEST_TEXT = 32_767;

/** Excel's day 0, in China time. */
const EPOCH = Date.parse('1899-12-30T00:00:00+08:00');
const WIDTHS: Record<CellKind, number> = { text: 20, number: 10, money: 14, percent: 10, time: 18 };
const UNWRITABLE = /_(?=x[\dA-F]{4}_)|[^\t\n -\ufffd]/gi;

/** A sheet's XML. It adds the addresses that its cells link to, in order, to `links`. */
export async function* sheetXml<Row>({ columns, rows }: SheetSpec<Row>, links: string[]): AsyncGenerator<string> {
  const letters = columns.map((_, index) => columnLetters(index));
  const linked: string[] = [];
  yield `${PROLOGUE}<worksheet ${NAMESPACES}><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>';
  for (const [index, { header, kind = 'text', width }] of columns.entries()) {
    const fitting = width ?? Math.max(WIDTHS[kind], header.replace(/[^ -~]/g, '..').length + 4);
    // What people type into the column later takes this style too.
    const style = styleOf(kind === 'time' ? 'day' : kind);
    yield `<col min="${index + 1}" max="${index + 1}" width="${fitting}" style="${style}" customWidth="1"/>`;
  }
  yield `</cols><sheetData><row r="1">${columns.map(({ header }, at) => textCell(`${letters[at]}1`, header, 'header')).join('')}</row>`;

  let line = 1;
  for await (const row of rows) {
    if (++line > MOST_ROWS) throw new Failure('tooLarge', { key: 'sheets.tooManyRows', values: { limit: MOST_ROWS } });
    const cells = columns.map((column, index) => {
      const [at, value] = [`${letters[index]}${line}`, column.value(row)];
      const link = value && links.length < MOST_LINKS ? webAddress(column.link?.(row)) : null;
      if (link) {
        links.push(link);
        linked.push(at);
      }
      return cellOf(at, value, column.kind ?? 'text', link ? 'link' : 'text');
    });
    yield `<row r="${line}">${cells.join('')}</row>`;
  }

  const range = `A1:${letters.at(-1)}${line}`;
  yield `</sheetData><autoFilter ref="${range}"/>`;
  if (linked.length > 0) yield '<hyperlinks>';
  for (const [index, at] of linked.entries()) yield `<hyperlink ref="${at}" r:id="r${index}"/>`;
  if (linked.length > 0) yield '</hyperlinks>';
  yield `<ignoredErrors><ignoredError sqref="${range}" numberStoredAsText="1"/></ignoredErrors></worksheet>`;
}

function webAddress(link: string | null | undefined): string | null {
  const address = link && /^https?:\/\//i.test(link) && URL.canParse(link) ? new URL(link).href : null;
  return address && address.length <= LONGEST_LINK ? address : null;
}

function cellOf(at: string, value: CellValue, kind: CellKind, asText: Look): string {
  if (value == null || value === '' || (typeof value === 'number' && !Number.isFinite(value))) return '';
  const numberCell = (number: number, look: Look): string => `<c r="${at}" s="${styleOf(look)}"><v>${number}</v></c>`;
  if (typeof value === 'number' && kind !== 'text' && kind !== 'time') return numberCell(value, kind);
  const text = String(value);
  const instant = kind === 'time' ? startOf(text) : null;
  if (instant === null) return textCell(at, text, kind === 'money' ? 'amongNumbers' : asText);
  return numberCell((instant - EPOCH) / DAY, text.includes(':') ? 'minute' : 'day');
}

/** An inline string is never taken for a formula or a number, and needs no table in memory. */
function textCell(at: string, text: string, look: Look): string {
  const writable = text
    .slice(0, LONGEST_TEXT)
    .toWellFormed()
    .replace(UNWRITABLE, (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
  return `<c r="${at}" s="${styleOf(look)}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(writable)}</t></is></c>`;
}

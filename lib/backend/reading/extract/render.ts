import { InlineWriter, type Mark } from './body-inline';
import { documentOf } from './document';
import type { Cell, Range, Table } from './document/model';
import type { NoticeRecord } from './types';

export type { Mark };

/** A line longer than this has lost its breaks. */
const LONGEST_TRUE_LINE = 200;
const LONGEST_ONE_COLUMN_TABLE = 500;
const LOST_BREAK =
  /(?<![一二三四五六七八九十第、])(?=[一二三四五六七八九十]{1,3}、)|(?<=[\s。；;：:])(?=[(（][一二三四五六七八九十\d]{1,2}[)）]|\d{1,2}(?:\.\d{1,2}){0,2}[、.．] ?[\u4e00-\u9fff])|(?<=\S{2} {2})(?=[^\s：:]{2,12}[：:])/g;

/**
 * A notice's body as HTML that is safe to put into a page. It is written afresh from the document model,
 * so nothing of the portal's markup survives but tables, emphasis and http(s) links.
 */
export function renderBody(record: Pick<NoticeRecord, 'html' | 'text' | 'url'>, marks: Mark[]): string {
  const document = documentOf(record);
  const inline = new InlineWriter(document, marks, record.url);

  function paragraphs(start: number, end: number): string[] {
    return paragraphsIn(document.text, start, end).map(
      (range) =>
        `${inline.picturesUpTo(range.start - 1)}<p>${inline.write(range.start, range.end)}</p>${inline.picturesUpTo(range.end)}`,
    );
  }

  function flow({ start, end, tables }: Range & { tables: Table[] }): string[] {
    let at = start;
    const blocks = tables.filter(hasText).flatMap((each) => {
      const before = paragraphs(at, each.start);
      at = each.end;
      return [...before, table(each)];
    });
    return [...blocks, ...paragraphs(at, end)];
  }

  function table(each: Table): string {
    if (isLayout(each)) return each.rows.flat().flatMap(flow).join('');
    const rows = each.rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`);
    return `<div class="table-scroll"><table><tbody>${rows.join('')}</tbody></table></div>`;
  }

  function cell(each: Cell): string {
    const tag = each.isHeader ? 'th' : 'td';
    const spans = (['colspan', 'rowspan'] as const).map((span) => (each[span] > 1 ? ` ${span}="${each[span]}"` : ''));
    const content = flow(each).join('');
    const isOneParagraph = content.startsWith('<p>') && content.indexOf('</p>') === content.length - 4;
    return `<${tag}${spans.join('')}>${isOneParagraph ? content.slice(3, -4) : content}</${tag}>`;
  }

  return (
    flow({ start: 0, end: document.text.length, tables: document.tables }).join('') + inline.picturesUpTo(Infinity)
  );
}

function hasText({ start, end }: Range): boolean {
  return end > start;
}

/** A table that only frames the page would make a phone scroll sideways through plain paragraphs. */
function isLayout({ rows, start, end }: Table): boolean {
  const isOneColumn = rows.every((row) => row.filter(hasText).length <= 1);
  return isOneColumn && (end - start > LONGEST_ONE_COLUMN_TABLE || rows.flat().some(({ tables }) => tables.length > 0));
}

function paragraphsIn(text: string, start: number, end: number): Range[] {
  let at = start;
  return text
    .slice(start, end)
    .split('\n')
    .flatMap((line) => {
      const lineStart = at;
      at += line.length + 1;
      const breaks = line.length > LONGEST_TRUE_LINE ? [...line.matchAll(LOST_BREAK)].map(({ index }) => index) : [];
      return [0, ...breaks].flatMap((from, index) => {
        const piece = line.slice(from, breaks[index]);
        const pieceEnd = lineStart + from + piece.trimEnd().length;
        return piece.trim() ? { start: pieceEnd - piece.trim().length, end: pieceEnd } : [];
      });
    });
}

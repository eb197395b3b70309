import { checkLength, checkSize, DOCUMENT_LIMITS } from './limits';
import { escapeText, tableOf, type MarkupCell } from './markup';
import { attribute, readXml, type Attributes, type XmlHandler } from './xml';
import type { ZipMember } from './zip';

interface WordCell extends MarkupCell {
  /** It is the lower part of the cell above. */
  continues: boolean;
}

/** Text that a reader of the page does not see: struck-out revisions, a drawing's spare copy, tab settings. */
const UNSEEN = new Set(['del', 'moveFrom', 'Fallback', 'pPr', 'rt', 'tcPrChange']);
const MARKS = new Map([
  ['tab', '\t'],
  ['br', '<br>'],
  ['cr', '<br>'],
  ['noBreakHyphen', '-'],
  ['p', '<p>'],
]);

/** A Word document's paragraphs and tables as HTML. */
export async function readDocx(members: ZipMember[]): Promise<{ html: string; letters: number }> {
  const part = members.find(({ name }) => /^word\/document\d?\.xml$/i.test(name));
  checkSize(part?.size ?? 0, DOCUMENT_LIMITS.wordText, 'unpacksTooLarge');
  const writer = new WordWriter();
  await readXml(part, writer);
  return { html: writer.body.html, letters: writer.letters };
}

class WordWriter implements XmlHandler {
  readonly body = { html: '' };
  letters = 0;
  private written = 0;
  private readonly tables: WordCell[][][] = [];
  private readonly cells: WordCell[] = [];
  private unseen = 0;
  private inText = false;

  open(tag: string, attributes: Attributes): void {
    if (UNSEEN.has(tag)) this.unseen++;
    if (this.unseen > 0) return;
    const cell = this.cells.at(-1);
    this.inText = tag === 't';
    if (tag === 'tbl') this.tables.push([]);
    else if (tag === 'tr') this.tables.at(-1)?.push([]);
    else if (tag === 'tc') this.cells.push({ html: '', rows: 1, columns: 1, continues: false });
    else if (tag === 'gridSpan' && cell) cell.columns = Number(attribute(attributes, 'val')) || 1;
    else if (tag === 'vMerge' && cell) cell.continues = attribute(attributes, 'val') !== 'restart';
    else this.write(MARKS.get(tag) ?? '');
  }

  text(run: string): void {
    if (!this.inText) return;
    this.letters += run.trim().length;
    // A slice of the XML would keep all of it in memory.
    this.write(Buffer.from(escapeText(run)).toString());
  }

  close(tag: string): void {
    this.inText = false;
    if (UNSEEN.has(tag)) this.unseen--;
    if (this.unseen > 0) return;
    if (tag === 'p') this.write('</p>');
    else if (tag === 'tbl') (this.cells.at(-1) ?? this.body).html += tableOf(joinDownwards(this.tables.pop() ?? []));
    else if (tag === 'tc') {
      checkLength((this.written += '<td></td>'.length));
      const row = this.tables.at(-1)?.at(-1) ?? [];
      row.push(...this.cells.splice(-1));
    }
  }

  private write(html: string): void {
    checkLength((this.written += html.length));
    (this.cells.at(-1) ?? this.body).html += html;
  }
}

function joinDownwards(rows: WordCell[][]): MarkupCell[][] {
  const above = new Map<number, WordCell>();
  return rows.map((cells) => {
    let column = 0;
    return cells.filter((cell) => {
      const top = cell.continues ? above.get(column) : undefined;
      if (top) top.rows++;
      else above.set(column, cell);
      column += cell.columns;
      return !top;
    });
  });
}

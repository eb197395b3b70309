import { type Document, type Emphasis, type Link, plainDocument } from './model';
import { TableBuilder } from './table-builder';
import { Gap, TextWriter } from './text-writer';
import { type Attributes, type TagHandler, tokenize } from './tokenize';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const BLOCKS = new Set([
  ...HEADINGS,
  ...'p div br hr li ul ol dl dt dd pre blockquote section article header footer center form address'.split(' '),
]);
const UNSEEN = new Set(['script', 'style', 'title']);
const EMPHASIS = new Map<string, Emphasis>([
  ...['b', 'strong', ...HEADINGS].map((tag): [string, Emphasis] => [tag, 'strong']),
  ...['s', 'del', 'strike'].map((tag): [string, Emphasis] => [tag, 's']),
  ['sup', 'sup'],
  ['sub', 'sub'],
]);
const ATTRIBUTES = `[^<>=]*(?:=(?:"[^"<]*"|'[^'<]*'|(?![\\s"']))[^<>=]*){0,12}`;
/** Most of what Word writes is styling, which says nothing here. Cutting it out is quicker than tokenizing it. */
const STYLING = new RegExp(
  [
    `<(?<!<<)(?:/?(?:span|font|o:p|u\\b)${ATTRIBUTES}>|!--\\[[^]*?(?:-->|$))`,
    `(<(?:p|b|t[rd]|table)) (?![^<>]{0,999}[Ss][Pp][Aa][Nn] ?=)${ATTRIBUTES}(?=>)`,
    // The next one's start ends it as well.
    '<(?<!<<)/(?:p>(?=<p[ >])|td>(?=<td[ >]))',
  ].join('|'),
  'g',
);

export function documentFromHtml(html: string): Document {
  const builder = new DocumentBuilder();
  tokenize(html.replace(STYLING, '$1'), builder);
  return builder.finish();
}

class DocumentBuilder implements TagHandler {
  private readonly document = plainDocument('');
  private readonly writer = new TextWriter();
  private readonly tables = new TableBuilder();
  private readonly emphasisFrom = new Map<Emphasis, number>();
  private link: Link | null = null;
  private unseen = false;
  private preformatted = false;

  open(name: string, attributes: Attributes, selfClosing: boolean): void {
    const at = this.writer.text.length;
    const emphasis = EMPHASIS.get(name);
    if (emphasis && !selfClosing && !this.emphasisFrom.has(emphasis)) this.emphasisFrom.set(emphasis, at);
    if (BLOCKS.has(name)) this.writer.separate(Gap.paragraph);
    if (name === 'td' || name === 'th') {
      this.writer.separate(Gap.cell);
      this.tables.openCell(name === 'th', attributes.colspan, attributes.rowspan);
    } else if (name === 'tr' || name === 'table') {
      this.writer.separate(Gap.row);
      if (name === 'tr') this.tables.endRow();
      else this.tables.openTable();
    } else if (name === 'a') {
      this.closeLink();
      if (attributes.href) this.link = { start: at, end: at, href: attributes.href };
    } else if (name === 'img' && attributes.src) {
      this.document.pictures.push({ at, src: attributes.src, alt: attributes.alt ?? '' });
    } else if (name === 'pre') this.preformatted = true;
    else if (UNSEEN.has(name)) this.unseen = !selfClosing;
  }

  close(name: string): void {
    this.closeEmphasis(EMPHASIS.get(name));
    if (BLOCKS.has(name)) this.writer.separate(Gap.paragraph);
    if (name === 'td' || name === 'th') {
      this.writer.separate(Gap.cell);
      this.tables.closeCell();
    } else if (name === 'tr' || name === 'table') {
      this.writer.separate(Gap.row);
      if (name === 'tr') this.tables.endRow();
      else this.tables.closeTable();
    } else if (name === 'a') this.closeLink();
    else if (name === 'pre') this.preformatted = false;
    else if (UNSEEN.has(name)) this.unseen = false;
  }

  text(run: string): void {
    if (this.unseen) return;
    if (!this.preformatted) return this.write(run);
    run.split('\n').forEach((line, index) => {
      if (index > 0) this.writer.separate(Gap.paragraph);
      this.write(line);
    });
  }

  finish(): Document {
    this.closeLink();
    return { ...this.document, text: this.writer.text, tables: this.tables.tables };
  }

  private write(run: string): void {
    const start = this.writer.write(run);
    if (start !== null) this.tables.cover(start, this.writer.text.length);
  }

  private closeLink(): void {
    const end = this.writer.text.length;
    if (this.link && end > this.link.start) this.document.links.push({ ...this.link, end });
    this.link = null;
  }

  private closeEmphasis(emphasis: Emphasis | undefined): void {
    const start = emphasis && this.emphasisFrom.get(emphasis);
    if (!emphasis || start === undefined) return;
    this.emphasisFrom.delete(emphasis);
    const [ranges, end] = [this.document.emphasis[emphasis], this.writer.text.length];
    const last = ranges.at(-1);
    if (last?.end === start) last.end = end;
    else if (end > start) ranges.push({ start, end });
  }
}

/** A stretch of a document's text. */
export interface Range {
  start: number;
  end: number;
}

export interface Cell extends Range {
  colspan: number;
  rowspan: number;
  isHeader: boolean;
  tables: Table[];
}

export interface Table extends Range {
  rows: Cell[][];
}

export type Emphasis = 'strong' | 'sup' | 'sub' | 's';

export interface Link extends Range {
  href: string;
}

export interface Picture {
  at: number;
  src: string;
  alt: string;
}

/**
 * A body as plain text, with its structure as offsets into that text. Paragraphs and rows end in a line break and cells
 * in a tab. Both reading and rendering start from here, so their offsets agree and no markup of the portal's gets through.
 */
export interface Document {
  text: string;
  /** The outermost tables, in order. */
  tables: Table[];
  links: Link[];
  pictures: Picture[];
  emphasis: Record<Emphasis, Range[]>;
}

export function plainDocument(text: string): Document {
  return { text, tables: [], links: [], pictures: [], emphasis: { strong: [], sup: [], sub: [], s: [] } };
}

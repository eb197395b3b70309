import { jsonRow, LONGEST_ROW } from './json-lines';
import { brokenRow, type SourceRow } from '@/lib/backend/formats/tables/source-row';

const MARKS = /["\\{}[\]\n]/g;

/** Streams the objects of a JSON text: those at its top, or with `inList` those in its outermost arrays. */
export async function* readJson(text: AsyncIterable<string>, inList: boolean): AsyncGenerator<SourceRow> {
  const scanner = new ObjectScanner(inList);
  for await (const piece of text) yield* scanner.scan(piece);
  yield* scanner.end();
}

/** It only finds where each object begins and ends, so that a broken one costs only itself. */
class ObjectScanner {
  private line = 1;
  private offset = 0;
  private escapedAt = -1;
  private inString = false;
  private lists = 0;
  private depth = 0;
  private object = { line: 0, text: '' };

  constructor(private readonly inList: boolean) {}

  *scan(piece: string): Generator<SourceRow> {
    let start = 0;
    for (const { 0: mark, index } of piece.matchAll(MARKS)) {
      if (mark === '\n') {
        // No string holds a line end, so a stray quote does no harm beyond its line.
        this.inString = false;
        this.line++;
      } else if (this.offset + index === this.escapedAt) continue;
      else if (mark === '\\') this.escapedAt = this.offset + index + 1;
      else if (mark === '"') this.inString = !this.inString;
      else if (this.inString) continue;
      else if (this.depth > 0) {
        this.depth += mark === '{' ? 1 : mark === '}' ? -1 : 0;
        if (this.depth === 0) yield jsonRow(this.object.line, this.object.text + piece.slice(start, index + 1));
      } else if (mark === '[' || mark === ']') this.lists += mark === '[' ? 1 : -1;
      else if (mark === '{' && (!this.inList || this.lists > 0)) {
        [this.depth, start] = [1, index];
        this.object = { line: this.line, text: '' };
      }
    }
    if (this.depth > 0 && this.object.text.length <= LONGEST_ROW) this.object.text += piece.slice(start);
    this.offset += piece.length;
  }

  *end(): Generator<SourceRow> {
    if (this.depth > 0) yield brokenRow(this.object.line, this.object.text, { key: 'importing.row.unclosedJson' });
    else if (this.lists > 0) yield brokenRow(this.line, '', { key: 'importing.row.unclosedJson' });
  }
}

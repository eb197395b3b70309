import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { inPieces } from './pieces';
import type { SheetSpec } from './types';
import { frameOf, relationships } from './xlsx-parts';
import { sheetXml } from './xlsx-sheet';

/** A workbook with these sheets, each with a frozen header and filters. */
export async function* writeXlsx<Rows extends unknown[]>(
  ...sheets: { [Index in keyof Rows]: SheetSpec<Rows[Index]> }
): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const parts: Readable[] = [];
  const add = (path: string, texts: AsyncIterable<string> | Iterable<string>): void => {
    const part = Readable.from(inPieces(texts), { objectMode: false }).on('error', (error) => output.destroy(error));
    parts.push(part);
    zip.addReadStream(part, path);
  };
  for (const [path, texts] of Object.entries(frameOf(sheets.map(({ name }) => name)))) add(path, texts);
  for (const [index, sheet] of sheets.entries()) {
    // Parts are read one after another, so the links are all there when their turn comes.
    const links: string[] = [];
    add(`xl/worksheets/sheet${index + 1}.xml`, sheetXml(sheet, links));
    add(`xl/worksheets/_rels/sheet${index + 1}.xml.rels`, relationships(asHyperlinks(links)));
  }
  zip.end();
  try {
    yield* output;
  } finally {
    for (const part of parts) part.destroy();
  }
}

function* asHyperlinks(links: string[]): Generator<[string, string]> {
  for (const link of links) yield ['hyperlink', link];
}

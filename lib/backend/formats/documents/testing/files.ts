import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { utils, write, type BookType, type Range } from '@e965/xlsx';
import { ZipFile } from 'yazl';

export function zipOf(members: Record<string, Buffer | string>) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(members)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** A cell may be a value, or a SheetJS cell with a format. Merges are ranges such as `A1:C1` in the last sheet. */
export function workbookOf(sheets: Record<string, unknown[][]>, bookType: BookType = 'xlsx', merges: string[] = []) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  book.Sheets[book.SheetNames.at(-1)!]!['!merges'] = merges.map((range): Range => utils.decode_range(range));
  return write(book, { type: 'buffer', bookType, bookSST: true }) as Buffer;
}

export const wordParagraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

export const docxOf = (body: string) =>
  zipOf({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` });

/** Text at a position from the top left corner of an A4 page. */
export function pdfText(text: string, x: number, y: number, size = 12) {
  return `BT /F1 ${size} Tf ${x} ${842 - y} Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET`;
}

export const pdfBox = (x: number, y: number, width: number, height: number) =>
  `${x} ${842 - y - height} ${width} ${height} re S`;

/** A white picture that fills the page. */
export const pdfPicture = 'q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID ff> EI Q';

export const sampleFile = (name: string) => readFileSync(path.join(__dirname, name));

/** Pages in a Chinese font that is not embedded, as portals make them. */
export function pdfOf(...pages: string[][]) {
  const font = '/BaseFont/STSong-Light';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Kids[${pages.map((_, index) => `${6 + 2 * index} 0 R`).join(' ')}]/Count ${pages.length}>>`,
    `<</Type/Font/Subtype/Type0${font}/Encoding/UniGB-UCS2-H/DescendantFonts[4 0 R]>>`,
    `<</Type/Font/Subtype/CIDFontType0${font}/FontDescriptor 5 0 R/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>>>`,
    '<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>',
    ...pages.flatMap((drawing, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${7 + 2 * index} 0 R/Resources<</Font<</F1 3 0 R>>>>>>`,
      `<</Length ${drawing.join('\n').length}>>\nstream\n${drawing.join('\n')}\nendstream`,
    ]),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`);
}

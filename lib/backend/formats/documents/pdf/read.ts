import path from 'node:path';
import { Unreadable } from '../unreadable';
import { layOut } from '../layout';
import type { Page } from '../layout/page';
import { drawingOf } from './drawing';
import type { Matrix } from './matrix';
import { textOf } from './text';

const MOST_PAGES = 1000;
/** Fewer letters than this on the average page are a scanner's stamp or page numbers. */
const FEWEST_LETTERS = 12;

/** A PDF's paragraphs and ruled tables as HTML. It blocks: call it through `readIsolated`. */
export async function readPdf(bytes: Uint8Array): Promise<string> {
  const { getDocument, OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const library = path.dirname(require.resolve('pdfjs-dist/package.json'));
  const pdf = await getDocument({
    data: bytes,
    // Chinese PDFs often leave out their fonts, and then their text needs these tables.
    cMapUrl: `${library}/cmaps/`,
    standardFontDataUrl: `${library}/standard_fonts/`,
    isEvalSupported: false,
    maxImageSize: 0,
    verbosity: 0,
  }).promise.catch((error: Error) => {
    throw new Unreadable(error.name === 'PasswordException' ? 'locked' : 'damaged');
  });
  if (pdf.numPages > MOST_PAGES) throw new Unreadable('tooHeavy');

  const pages: Page[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width, height, transform } = page.getViewport({ scale: 1 });
    const view = transform as Matrix;
    const { runs, unmapped } = await textOf(page, view);
    pages.push({
      width,
      height,
      runs: unmapped > 0.2 ? [] : runs,
      rules: drawingOf(await page.getOperatorList(), OPS, view).rules,
    });
    page.cleanup();
  }
  const letters = pages.flatMap(({ runs }) => runs.map(({ text }) => text.replace(/\P{L}/gu, ''))).join('').length;
  if (letters < FEWEST_LETTERS * pages.length) throw new Unreadable('scanned');
  return layOut(pages);
}

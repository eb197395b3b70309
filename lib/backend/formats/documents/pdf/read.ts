import path from 'node:path';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { layOut } from '../layout';
import type { Page } from '../layout/page';
import { DOCUMENT_LIMITS } from '../limits';
import type { Recogniser } from '../ocr';
import { Unreadable } from '../unreadable';
import { drawingOf } from './drawing';
import type { Matrix } from './matrix';
import { textOf } from './text';

/** Fewer letters than this are a scanner's stamp, a running head or a caption. */
const FEWEST_LETTERS = 40;
/** Of a page's area. */
const SMALLEST_SCAN = 0.15;
/** Of a page's text. */
const MOST_UNMAPPED = 0.2;
/** Some twenty characters that were turned into outlines. */
const FEWEST_CURVES = 300;

/** A PDF's paragraphs and tables as HTML, and how many of its pages are scans that were not recognised. */
export async function readPdf(bytes: Buffer, recogniser?: Recogniser): Promise<{ html: string; scans: number }> {
  const pages = await using(bytes, false, pagesOf);
  let scans = pages.flatMap(({ needsEyes }, index) => (needsEyes ? index : []));
  if (recogniser?.hasRoom && scans.length > 0) {
    await using(bytes, true, async (pdf) => {
      for (const index of scans.slice()) {
        if (!recogniser.hasRoom) break;
        const seen = await recogniser.readPdfPage(await pdf.getPage(index + 1));
        if (seen.runs.length > 0) pages[index] = seen;
        scans = scans.slice(1);
      }
    });
    if (pages.every(({ runs }) => runs.length === 0)) throw new Unreadable('noText');
  }
  // A scanner's stamp on every page is not the document's text.
  return { html: scans.length === pages.length ? '' : layOut(pages), scans: scans.length };
}

async function using<Result>(bytes: Buffer, withPictures: boolean, work: (pdf: PDFDocumentProxy) => Promise<Result>): Promise<Result> {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const library = path.dirname(require.resolve('pdfjs-dist/package.json'));
  const pdf = await getDocument({
    // It takes the bytes over.
    data: new Uint8Array(bytes),
    // Chinese PDFs often leave out their fonts, and then their text needs these tables.
    cMapUrl: `${library}/cmaps/`,
    standardFontDataUrl: `${library}/standard_fonts/`,
    isEvalSupported: false,
    maxImageSize: withPictures ? -1 : 0,
    verbosity: 0,
  }).promise.catch((error: Error) => {
    throw new Unreadable(error.name === 'PasswordException' ? 'locked' : 'damaged');
  });
  return work(pdf).finally(() => pdf.destroy());
}

async function pagesOf(pdf: PDFDocumentProxy): Promise<(Page & { needsEyes?: boolean })[]> {
  if (pdf.numPages > DOCUMENT_LIMITS.pages) throw new Unreadable('tooManyPages', { limit: DOCUMENT_LIMITS.pages });
  const { OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width, height, transform } = page.getViewport({ scale: 1 });
    const { runs, unmapped } = await textOf(page, transform as Matrix);
    const { rules, pictureArea, curves } = drawingOf(await page.getOperatorList(), OPS, transform as Matrix);
    page.cleanup();
    const letters = runs.reduce((sum, { text }) => sum + text.replace(/[^\p{L}]|[a-z](?=[a-z])/giu, '').length, 0);
    const isPictured = letters < FEWEST_LETTERS && (pictureArea > width * height * SMALLEST_SCAN || curves > FEWEST_CURVES);
    const isUnmapped = unmapped > MOST_UNMAPPED;
    pages.push({ width, height, runs: isUnmapped ? [] : runs, rules, needsEyes: isPictured || isUnmapped });
  }
  return pages;
}

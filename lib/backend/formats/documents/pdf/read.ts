import path from 'node:path';
import type { PDFPageProxy } from 'pdfjs-dist';
import { Unreadable } from '../unreadable';
import { layOut } from './layout';
import { apply, type Matrix, type PdfPage, type Run } from './page';
import { rulesOf } from './rules';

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

  const pages: PdfPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width, transform } = page.getViewport({ scale: 1 });
    const view = transform as Matrix;
    const runs = await runsOf(page, view);
    pages.push({ width, runs, rules: runs.length > 0 ? rulesOf(await page.getOperatorList(), OPS, view) : [] });
    page.cleanup();
  }
  const letters = pages.flatMap(({ runs }) => runs.map(({ text }) => text.replace(/\P{L}/gu, ''))).join('').length;
  if (letters < FEWEST_LETTERS * pages.length) throw new Unreadable('scanned');
  return layOut(pages);
}

async function runsOf(page: PDFPageProxy, view: Matrix): Promise<Run[]> {
  const { items } = await page.getTextContent();
  return items.flatMap((item) => {
    if (!('str' in item) || !item.str.trim()) return [];
    const [a, b, c, d, e, f] = item.transform as Matrix;
    const [left, baseline] = apply(view, e, f);
    const [aheadX, aheadY] = apply(view, e + a, f + b);
    // Slanted text is a watermark or a seal.
    if (Math.abs(aheadY - baseline) > Math.abs(aheadX - left) / 10) return [];
    return { text: item.str, left, right: left + item.width, baseline, size: Math.hypot(c, d) };
  });
}

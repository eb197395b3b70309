import { loadImage, type Canvas } from '@napi-rs/canvas';
import type { PDFPageProxy } from 'pdfjs-dist';
import { MAX_SCANNED_PAGES } from '@/lib/domain/recognised';
import { rowsOf, widthOf, type Page, type Run } from '../layout/page';
import { findLines } from './find-lines';
import { findRules } from './find-rules';
import { cutOut, medianOf, painted, turned, type Point, type Strip } from './geometry';
import { surenessOf, textOf, type Letter } from './letters';
import { loadModels, type Models } from './models';
import { readLine } from './read-line';

/** The shorter side of a page, in pixels, while it is read: about 200 to the inch. */
const SHORT_SIDE = 1700;
const MOST_PIXELS = 24_000_000;
/** A recognised page is given the width of A4, and its rules are sought at twice that. */
const [PAGE_WIDTH, RULE_SCALE] = [595, 2];
const [SURE_OF_LINE, SURE_OF_SIDE] = [0.6, 0.9];

/** Reads the scans of one file, up to the limit. */
export class Recogniser {
  private pages = 0;

  constructor(private readonly onPage: () => Promise<unknown>) {}

  get hasRoom(): boolean {
    return this.pages < MAX_SCANNED_PAGES;
  }

  async readPicture(bytes: Buffer): Promise<Page> {
    const image = await loadImage(bytes);
    const scale = Math.min(scaleFor(image), 1);
    const [width, height] = [image.width * scale, image.height * scale];
    return this.read(painted(width, height, (pen) => pen.drawImage(image, 0, 0, width, height)));
  }

  async readPdfPage(page: PDFPageProxy): Promise<Page> {
    const viewport = page.getViewport({ scale: scaleFor(page.getViewport({ scale: 1 })) });
    const canvas = painted(viewport.width, viewport.height, () => undefined);
    await page.render({ canvasContext: canvas.getContext('2d') as unknown as CanvasRenderingContext2D, viewport })
      .promise;
    page.cleanup();
    return this.read(canvas);
  }

  private async read(picture: Canvas): Promise<Page> {
    this.pages++;
    const page = await pageOf(picture, await loadModels());
    // V8 does not see how large a canvas is, and would let them pile up.
    globalThis.gc?.();
    await this.onPage();
    return page;
  }
}

const scaleFor = ({ width, height }: { width: number; height: number }): number =>
  Math.min(SHORT_SIDE / Math.min(width, height), Math.sqrt(MOST_PIXELS / (width * height)));

async function pageOf(picture: Canvas, models: Models): Promise<Page> {
  const found = await findLines(picture, models);
  const flip = (await isUpsideDown(picture, found.strips, models)) ? Math.PI : 0;
  const angle = found.angle + flip;
  const centre: Point = [picture.width / 2, picture.height / 2];
  const isSideways = Math.abs(Math.sin(angle)) > Math.SQRT1_2;
  const scale = PAGE_WIDTH / (isSideways ? picture.height : picture.width);
  const [width, height] = [PAGE_WIDTH, (isSideways ? picture.width : picture.height) * scale];

  const runs: Run[] = [];
  for (const strip of found.strips) {
    const letters = await readLine(picture, { ...strip, angle: strip.angle + flip }, models);
    if (surenessOf(letters) < SURE_OF_LINE) continue;
    const [x, y] = turned([strip.centre[0] - centre[0], strip.centre[1] - centre[1]], angle);
    runs.push(...runsOf(letters, [x * scale + width / 2, y * scale + height / 2], strip.thickness * scale, scale));
  }
  const size = medianOf(
    runs,
    (run) => run.size,
    ({ text }) => text.length,
  );
  const straight = cutOut(picture, { centre, angle }, scale * RULE_SCALE, [width * RULE_SCALE, height * RULE_SCALE]);
  const rules = (runs.length > 0 ? findRules(straight, 2.6 * size * RULE_SCALE) : []).map(
    ({ left, right, top, bottom }) => ({
      ...{ left: left / RULE_SCALE, right: right / RULE_SCALE },
      ...{ top: top / RULE_SCALE, bottom: bottom / RULE_SCALE },
    }),
  );
  return { width, height, runs: rowsOf(runs.map((run) => sized(run, size))).flat(), rules, isScan: true };
}

/** Tries the longest lines the other way up, unless they read well as they are. */
async function isUpsideDown(picture: Canvas, strips: Strip[], models: Models): Promise<boolean> {
  const samples = strips.toSorted((a, b) => b.length - a.length).slice(0, 3);
  const surenessAt = async (turn: number): Promise<number> => {
    const letters: Letter[] = [];
    for (const { length, thickness, ...strip } of samples) {
      const middle = { ...strip, thickness, length: Math.min(length, 10 * thickness), angle: strip.angle + turn };
      letters.push(...(await readLine(picture, middle, models)));
    }
    return surenessOf(letters);
  };
  const asItIs = await surenessAt(0);
  return asItIs < SURE_OF_SIDE && (await surenessAt(Math.PI)) > asItIs;
}

/** A strip may reach over several cells, so it is parted at wide gaps. */
function runsOf(letters: Letter[], [x, y]: Point, thickness: number, scale: number): Run[] {
  const groups: Letter[][] = [];
  let last = -Infinity;
  for (const letter of letters) {
    if (letter.text !== ' ' && (letter.offset - last) * scale > 1.6 * thickness) groups.push([]);
    groups.at(-1)?.push(letter);
    if (letter.text !== ' ') last = letter.offset;
  }
  return groups.map((group) => {
    const inked = group.filter(({ text }) => text !== ' ');
    const [from, to] = [inked[0], inked.at(-1)].map((letter) => x + (letter?.offset ?? 0) * scale) as Point;
    const text = textOf(group);
    // The spacing of the letters tells their size better than the strip's thickness does.
    const size = text.length > 4 ? (to - from) / (widthOf(text) - 0.8) : thickness * 0.75;
    return { text, left: from - size * 0.4, right: to + size * 0.4, baseline: y + size / 3, size };
  });
}

/** Sizes near the page's usual one are that one. */
const sized = (run: Run, usual: number): Run =>
  Math.abs(run.size - usual) < usual / 4 ? { ...run, size: usual } : run;

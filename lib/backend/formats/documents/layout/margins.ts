import { isTable, widthOf, type Block, type Line, type Page } from './page';

const PAGE_NUMBER = /^[-—–\s]*(?:第\s*)?\d{1,4}\s*页?\s*(?:[/,，]?\s*(?:共\s*)?\d{1,4}\s*页?)?[-—–\s]*$/;
/** A browser prints the time and the site's name above each page, and the address and page number below it. */
const BROWSER_LINE = /^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4},?\s*(?:[上下]午\s*)?\d{1,2}:\d\d|\s\d{1,4}\s?\/\s?\d{1,4}$/;
/** Of a page's height. */
const [BROWSER_EDGE, HEADER_EDGE] = [0.05, 0.11];
/** In ems. A shorter line says nothing about the margin. */
const LONG_LINE = 22;

export interface LaidPage extends Page {
  blocks: Block[];
}

const linesIn = ({ blocks }: LaidPage): Line[] => blocks.flatMap((block) => (isTable(block) ? [] : block));

/** Drops page numbers and running heads, which would cut the paragraphs and tables that go on over the page. */
export function dropRunningLines(pages: LaidPage[]): void {
  const edgeOf = (line: Line, { height }: Page): number => Math.min(line.baseline, height - line.baseline) / height;
  const keyOf = ({ text, baseline }: Line): string => `${Math.round(baseline / 8)} ${text.replace(/\d+|\s/g, '')}`;
  const counts = new Map<string, number>();
  for (const page of pages)
    for (const line of linesIn(page).filter((each) => edgeOf(each, page) < HEADER_EDGE))
      counts.set(keyOf(line), (counts.get(keyOf(line)) ?? 0) + 1);

  const often = Math.min(Math.max(pages.length / 2, 3), 8);
  const seen = new Set<string>();
  for (const page of pages) {
    page.blocks = page.blocks.filter((block, index, all) => {
      if (isTable(block)) return true;
      const edge = edgeOf(block, page);
      const isCentred = block.left > page.width / 3;
      const isOutermost = index === 0 || index === all.length - 1;
      // The end of a wrapped sum may be the first line of a page.
      if (isOutermost && (isCentred || edge < BROWSER_EDGE) && PAGE_NUMBER.test(block.text)) return false;
      if (edge < BROWSER_EDGE && BROWSER_LINE.test(block.text)) return false;
      if (edge >= HEADER_EDGE || (counts.get(keyOf(block)) ?? 0) < often) return true;
      // A running head may hold the project's number, so it stays once.
      return block.baseline < page.height / 2 && !seen.has(keyOf(block)) && Boolean(seen.add(keyOf(block)));
    });
  }
}

/** Sets each line's room, by the right margin that the pages of its size share, or else by its own page's. */
export function measureRoom(pages: LaidPage[]): void {
  for (const width of new Set(pages.map((page) => Math.round(page.width)))) {
    const alike = pages.filter((page) => Math.round(page.width) === width);
    const shared = sharedMargin(alike.flatMap(linesIn));
    for (const lines of alike.map(linesIn)) {
      const furthest = lines.reduce((most, { right }) => Math.max(most, right), 0);
      const inset = lines.reduce((least, { left }) => Math.min(least, left), Infinity);
      // On a page of short lines, even the longest has not reached the margin.
      const own = furthest + inset > width * 0.9 ? furthest : Infinity;
      for (const line of lines) {
        const margin = line.right < shared + 1.5 * line.size ? shared : own;
        // Punctuation may hang past the margin, which then seems further out than it is.
        const room = margin - line.right - line.size / 2;
        // A signature is set against the margin, and has not filled its line.
        line.room = line.left < width / 2 ? room : Infinity;
      }
    }
  }
}

/** Where most long lines end that stop in mid-sentence. */
function sharedMargin(lines: Line[]): number {
  const long = lines.filter(({ text }) => widthOf(text) >= LONG_LINE && !/[。；：\t]$/.test(text));
  long.sort((a, b) => a.right - b.right);
  let [margin, most, from] = [-Infinity, Math.max(2, long.length / 4), 0];
  for (const [index, { right, size }] of long.entries()) {
    while ((long[from]?.right ?? right) < right - size) from++;
    if (index - from + 1 > most) [margin, most] = [right, index - from + 1];
  }
  // Lines of one length by chance have longer ones beside them.
  const beyond = lines.filter(({ right, size }) => right > margin + 1.5 * size);
  return beyond.length < most / 2 ? margin : -Infinity;
}

import type { Canvas } from '@napi-rs/canvas';
import type { Box } from '../layout/page';

/** A rule is darker by this much, of 255, than the paper this many pixels to either side. Shadows are not. */
const [CONTRAST, REACH] = [14, 4];
/** Where another rule crosses, there is no paper to either side. */
const WIDEST_BREAK = 6;

/** The level and upright lines on a page that has been turned straight, in its pixels. */
export function findRules(page: Canvas, shortest: number): Box[] {
  const { width, height } = page;
  const { data } = page.getContext('2d').getImageData(0, 0, width, height);
  const green = (x: number, y: number): number => data[4 * (y * width + x) + 1] ?? 0;
  const level = ridges(width, height, green, shortest);
  const upright = ridges(height, width, (y, x) => green(x, y), shortest);
  return [
    ...level.map(([left, right, y]) => ({ left, right, top: y, bottom: y })),
    ...upright.map(([top, bottom, x]) => ({ left: x, right: x, top, bottom })),
  ];
}

/** Each as its start, its end and where it lies across. */
function ridges(
  length: number,
  breadth: number,
  lightAt: (along: number, across: number) => number,
  shortest: number,
): [number, number, number][] {
  const found: [number, number, number][] = [];
  for (let across = REACH; across < breadth - REACH; across++) {
    let [start, end, dark] = [0, -Infinity, 0];
    for (let along = 0; along <= length + WIDEST_BREAK + 1; along++) {
      if (along - end > WIDEST_BREAK) {
        // The strokes of neighbouring characters line up too, but with breaks.
        if (end - start >= shortest && dark > 0.9 * (end - start)) found.push([start, end, across]);
        [start, dark] = [along, 0];
      }
      if (along >= length) continue;
      const ink = Math.min(lightAt(along, across - 1), lightAt(along, across), lightAt(along, across + 1));
      const paper = Math.min(lightAt(along, across - REACH), lightAt(along, across + REACH));
      if (paper - ink > CONTRAST) [end, dark] = [along, dark + 1];
    }
  }
  return found;
}

import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';

export type Point = [number, number];

/** A line of text on the picture, in its pixels. */
export interface Strip {
  centre: Point;
  length: number;
  thickness: number;
  /** The direction of reading, clockwise from the right. */
  angle: number;
}

/** The point as seen by a reader whose lines run at that angle. */
export function turned([x, y]: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos + y * sin, y * cos - x * sin];
}

export function painted(width: number, height: number, paint: (pen: SKRSContext2D) => void): Canvas {
  const canvas = createCanvas(Math.max(Math.round(width), 1), Math.max(Math.round(height), 1));
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  paint(pen);
  return canvas;
}

/** The strip, level and enlarged by `scale`, in the middle of a picture of that size. */
export function cutOut(picture: Canvas, { centre, angle }: Pick<Strip, 'centre' | 'angle'>, scale: number, [width, height]: Point): Canvas {
  return painted(width, height, (pen) => {
    pen.translate(width / 2, height / 2);
    pen.scale(scale, scale);
    pen.rotate(-angle);
    pen.drawImage(picture, -centre[0], -centre[1]);
  });
}

/** The value that half of the weight lies below. */
export function medianOf<Item>(items: Item[], valueOf: (item: Item) => number, weightOf: (item: Item) => number): number {
  let left = items.reduce((sum, item) => sum + weightOf(item), 0) / 2;
  const middle = items.toSorted((a, b) => valueOf(a) - valueOf(b)).find((item) => (left -= weightOf(item)) <= 0);
  return middle === undefined ? 0 : valueOf(middle);
}

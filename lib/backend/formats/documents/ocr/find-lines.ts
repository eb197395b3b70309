import type { Canvas } from '@napi-rs/canvas';
import { medianOf, painted, turned, type Point, type Strip } from './geometry';
import { run, type Models } from './models';

/** The finder sees the picture's shorter side at about this many pixels, at which small print is still found. */
const SHORT_SIDE = 1088;
/** It works on bands of this many pixels, which bounds its memory. Each overlaps the next. */
const [BAND_AREA, OVERLAP] = [500_000, 32];
const [IS_TEXT, SURE_OF_LINE] = [0.25, 0.45];
/** It marks only the core of a line. This is the model's own measure for the rest. */
const GROWTH = 1.6;

interface Blob {
  points: Point[];
  /** Of its long side, where it has one. */
  angle: number | null;
}

/** Where the lines of text are, and their common direction. That may still be upside down. */
export async function findLines(picture: Canvas, models: Models): Promise<{ strips: Strip[]; angle: number }> {
  const scale = Math.min(SHORT_SIDE / Math.min(picture.width, picture.height), 1);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil((side * scale) / 32) * 32) as Point;
  const blobs = blobsIn(await likelihoods(picture, scale, [width, height], models), width);
  const long = blobs.flatMap(({ points, angle }) => (angle === null ? [] : { angle, weight: points.length }));
  const upright = long.reduce((sum, { angle, weight }) => sum - Math.cos(2 * angle) * weight, 0) > 0;
  const near = (angle: number, other: number): number => angle - Math.round((angle - other) / Math.PI) * Math.PI;
  const common = medianOf(
    long,
    ({ angle }) => near(angle, upright ? Math.PI / 2 : 0),
    ({ weight }) => weight,
  );
  const strips = blobs.map(({ points, angle }) => {
    const own = near(angle ?? common, common);
    return stripAround(points, Math.abs(own - common) < 0.15 ? own : common, scale);
  });
  return { strips, angle: common };
}

/** For each pixel, how likely it is to lie in a line of text. */
async function likelihoods(
  picture: Canvas,
  scale: number,
  [width, height]: Point,
  { finder }: Models,
): Promise<Float32Array> {
  const all = new Float32Array(width * height);
  const step = Math.max(Math.floor(BAND_AREA / width / 32), 4) * 32;
  for (let top = 0; top < height; top += step) {
    const [from, to] = [Math.max(top - OVERLAP, 0), Math.min(top + step + OVERLAP, height)];
    const band = painted(width, to - from, (pen) =>
      pen.drawImage(picture, 0, -from, picture.width * scale, picture.height * scale),
    );
    const found = await run(finder, band);
    all.set(found.subarray((top - from) * width, (Math.min(top + step, height) - from) * width), top * width);
  }
  return all;
}

function blobsIn(map: Float32Array, width: number): Blob[] {
  const blobs: Blob[] = [];
  for (let start = 0; start < map.length; start++) {
    if ((map[start] ?? 0) < IS_TEXT) continue;
    const points: Point[] = [];
    const open = [start];
    let sum = 0;
    for (let at; (at = open.pop()) !== undefined;) {
      const [likelihood = 0, x] = [map[at], at % width];
      if (likelihood < IS_TEXT) continue;
      map[at] = 0;
      sum += likelihood;
      points.push([x + 0.5, (at - x) / width + 0.5]);
      open.push(at - width, at + width, x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at);
    }
    if (points.length >= 12 && sum / points.length >= SURE_OF_LINE) blobs.push({ points, angle: angleOf(points) });
  }
  return blobs;
}

function angleOf(points: Point[]): number | null {
  const mean = (valueOf: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + valueOf(point), 0) / points.length;
  const [midX, midY] = [mean(([x]) => x), mean(([, y]) => y)];
  const [xx, yy, xy] = [
    mean(([x]) => (x - midX) ** 2),
    mean(([, y]) => (y - midY) ** 2),
    mean(([x, y]) => (x - midX) * (y - midY)),
  ];
  // About eight times as long as it is thick.
  return Math.hypot(xx - yy, 2 * xy) > 0.97 * (xx + yy) ? Math.atan2(2 * xy, xx - yy) / 2 : null;
}

function stripAround(points: Point[], angle: number, scale: number): Strip {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const point of points) {
    const [x, y] = turned(point, angle);
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  }
  const [length, thickness] = [right - left + 1, bottom - top + 1];
  const growth = (GROWTH * length * thickness) / (length + thickness);
  const centre = turned([(left + right) / 2 / scale, (top + bottom) / 2 / scale], -angle);
  return { centre, angle, length: (length + growth) / scale, thickness: (thickness + growth) / scale };
}

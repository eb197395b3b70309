import type { OPS, PDFPageProxy } from 'pdfjs-dist';
import type { Box } from '../layout/page';
import { apply, multiply, type Matrix } from './matrix';

type Operators = Awaited<ReturnType<PDFPageProxy['getOperatorList']>>;
type Point = [number, number];

const THICKEST = 3;
const SHORTEST = 5;
/** More lines than this are a drawing, not tables. */
const MOST_RULES = 8000;

/** In square points. Nothing but a picture, which is drawn in a unit square, is scaled up so much. */
const SMALLEST_PICTURE = 2000;

export interface Drawing {
  /** Stroked edges, and the thin filled boxes that Word draws in their place. */
  rules: Box[];
  pictureArea: number;
  /** Letters that were turned into outlines are among them. */
  curves: number;
}

export function drawingOf({ fnArray, argsArray }: Operators, ops: typeof OPS, view: Matrix): Drawing {
  const strokes = [ops.stroke, ops.closeStroke, ops.fillStroke, ops.eoFillStroke, ops.closeFillStroke];
  const saved: Matrix[] = [];
  const rules: Box[] = [];
  let [matrix, pictureArea, curves] = [view, 0, 0];
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index] as unknown[];
    if (operator === ops.save || operator === ops.paintFormXObjectBegin) saved.push(matrix);
    if (operator === ops.restore || operator === ops.paintFormXObjectEnd) matrix = saved.pop() ?? view;
    else if (operator === ops.transform) {
      matrix = multiply(matrix, args as Matrix);
      const area = Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);
      if (area > SMALLEST_PICTURE) pictureArea += area;
    } else if (operator === ops.paintFormXObjectBegin && args[0]) matrix = multiply(matrix, args[0] as Matrix);
    else if (operator === ops.constructPath && rules.length <= MOST_RULES) {
      curves += (args[0] as number[]).filter((step) => step === ops.curveTo).length;
      const paint = fnArray[index + 1] ?? ops.endPath;
      const shapes = shapesOf(args as [number[], number[]], ops).map((shape) =>
        shape.map((point) => apply(matrix, ...point)),
      );
      if (strokes.includes(paint)) rules.push(...shapes.flatMap(edgesOf).filter(isRule));
      else if (paint === ops.fill || paint === ops.eoFill) rules.push(...shapes.map(boxAround).filter(isRule));
    }
  }
  return { rules: rules.length > MOST_RULES ? [] : rules, pictureArea, curves };
}

function shapesOf([steps, numbers]: [number[], number[]], ops: typeof OPS): Point[][] {
  const shapes: Point[][] = [];
  let at = 0;
  const point = (): Point => [numbers[at++] ?? 0, numbers[at++] ?? 0];
  for (const step of steps.slice(0, MOST_RULES)) {
    const shape = shapes.at(-1);
    if (step === ops.moveTo) shapes.push([point()]);
    else if (step === ops.lineTo) shape?.push(point());
    else if (step === ops.closePath) shape?.push(...shape.slice(0, 1));
    else if (step === ops.rectangle) {
      const [[x, y], [width, height]] = [point(), point()];
      // prettier-ignore
      shapes.push([[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]]);
    } else {
      at += step === ops.curveTo ? 4 : 2;
      shapes.push([point()]);
    }
  }
  return shapes;
}

function edgesOf(shape: Point[]): Box[] {
  return shape.slice(1).map((_, index) => boxAround(shape.slice(index, index + 2)));
}

function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function isRule({ left, right, top, bottom }: Box): boolean {
  const sides = [right - left, bottom - top];
  return Math.min(...sides) <= THICKEST && Math.max(...sides) >= SHORTEST;
}

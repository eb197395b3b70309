import type { OPS, PDFPageProxy } from 'pdfjs-dist';
import { apply, multiply, type Box, type Matrix } from './page';

type Operators = Awaited<ReturnType<PDFPageProxy['getOperatorList']>>;
type Point = [number, number];

const THICKEST = 3;
const SHORTEST = 5;
/** More lines than this are a drawing, not tables. */
const MOST_RULES = 4000;

/** The lines that a page draws: stroked edges, and the thin filled boxes that Word draws in their place. */
export function rulesOf({ fnArray, argsArray }: Operators, ops: typeof OPS, view: Matrix): Box[] {
  const strokes = [ops.stroke, ops.closeStroke, ops.fillStroke, ops.eoFillStroke, ops.closeFillStroke];
  const saved: Matrix[] = [];
  const rules: Box[] = [];
  let matrix = view;
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index] as unknown[];
    if (operator === ops.save || operator === ops.paintFormXObjectBegin) saved.push(matrix);
    if (operator === ops.restore || operator === ops.paintFormXObjectEnd) matrix = saved.pop() ?? view;
    else if (operator === ops.transform) matrix = multiply(matrix, args as Matrix);
    else if (operator === ops.paintFormXObjectBegin && args[0]) matrix = multiply(matrix, args[0] as Matrix);
    else if (operator === ops.constructPath) {
      const paint = fnArray[index + 1] ?? ops.endPath;
      const shapes = shapesOf(args as [number[], number[]], ops).map((shape) =>
        shape.map((point) => apply(matrix, ...point)),
      );
      if (strokes.includes(paint)) rules.push(...shapes.flatMap(edgesOf).filter(isRule));
      else if (paint === ops.fill || paint === ops.eoFill) rules.push(...shapes.map(boxAround).filter(isRule));
    }
    if (rules.length > MOST_RULES) return [];
  }
  return rules;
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

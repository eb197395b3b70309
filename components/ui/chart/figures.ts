import type { ChartData, ChartPoint } from './types';

// Neighbours differ in lightness as well as hue, and none depends on the theme's colour.
const COLOURS = ['#2f6fde', '#f08c1a', '#12a182', '#c9366f', '#7a5af0', '#b39700', '#0b7a99', '#8a5a3c', '#8b94a3'];

export const colourAt = (index: number): string => COLOURS[index % COLOURS.length] as string;

export const sumOf = (values: (number | null | undefined)[]): number =>
  values.reduce<number>((sum, value) => sum + (value ?? 0), 0);

/** By their decimals. Making one costs as much as using it a hundred times. */
const formats: Intl.NumberFormat[] = [];

/** A small figure never reads as zero. */
export function formatFigure(value: number | null | undefined, decimals = 0): string {
  if (value == null) return '—';
  const least = 10 ** -decimals;
  if (value > 0 && value < least / 2) return `<${least.toFixed(decimals)}`;
  formats[decimals] ??= new Intl.NumberFormat('en-US', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return formats[decimals].format(value);
}

/** English units are worded in the plural. */
export const unitAfter = (figure: string, unit: string): string =>
  figure === '1' ? unit.replace(/ies$/, 'y').replace(/s$/, '') : unit;

const LARGE = 10_000;

/** What to divide by, and the unit that results, for figures up to `most`. */
export function scaleFor(most: number, { unit, largeUnit }: ChartData): { by: number; unit: string } {
  return largeUnit && most >= LARGE ? { by: LARGE, unit: largeUnit } : { by: 1, unit };
}

export const axisScale = (data: ChartData): ReturnType<typeof scaleFor> =>
  scaleFor(Math.max(...data.points.map(({ values }) => sumOf(values))), data);

export function withUnit(value: number | null | undefined, data: ChartData): string {
  if (value == null) return formatFigure(value);
  const { by, unit } = scaleFor(value, data);
  const figure = formatFigure(value / by, data.decimals);
  return `${figure}${unit === '%' ? '' : ' '}${unitAfter(figure, unit)}`;
}

export const hrefOf = ({ href }: ChartPoint, series: number): string | undefined =>
  Array.isArray(href) ? href[series] : href;

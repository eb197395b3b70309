const [NARROWEST, WIDEST] = [50, 1200];

export type Widths = Record<string, number>;

export const widthsCookie = (list: string): string => `workbench_widths_${list}`;

export const writeWidths = (widths: Widths): string =>
  Object.entries(widths)
    .map(([key, width]) => `${key}-${Math.round(width)}`)
    .join('.');

/** The widths that the user dragged columns to. A cookie may hold anything. */
export function readWidths(cookie = ''): Widths {
  const pairs = [...cookie.matchAll(/(\w+)-(\d+)/g)];
  return Object.fromEntries(pairs.map(([, key, width]) => [key, Math.min(Math.max(Number(width), NARROWEST), WIDEST)]));
}

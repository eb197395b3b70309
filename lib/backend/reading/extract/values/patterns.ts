/** A group that matches wherever any of these does, so that a long list can be written a kind to a line. */
export function either(...patterns: RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join('|')})`;
}

/** The same, as a pattern of its own. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(either(...patterns));
}

/** A global pattern, and a simpler one that each of its matches holds within `reach` characters of its start. */
export type Anchored = RegExp & { anchor?: { pattern: RegExp; reach: number } };

/** Lets `Sheet.matches` skip to where a slow pattern can match. */
export function anchored(pattern: RegExp, anchor: RegExp, reach: number): Anchored {
  return Object.assign(pattern, { anchor: { pattern: anchor, reach } });
}

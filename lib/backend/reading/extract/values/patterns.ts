/** A group that matches wherever any of these does, so that a long list can be written a kind to a line. */
export function either(...patterns: RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join('|')})`;
}

/** The same, as a pattern of its own. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(either(...patterns));
}

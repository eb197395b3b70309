export function pairsIn(text: string): Set<string> {
  const characters = [...text];
  return new Set(characters.slice(1).map((character, at) => characters[at] + character));
}

/** From 0 to 1: the share of character pairs that two texts have in common (Dice's coefficient). */
export function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const pair of one) if (other.has(pair)) shared++;
  return shared && (2 * shared) / (one.size + other.size);
}

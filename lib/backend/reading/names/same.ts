/** Letters and digits alone, in one case and width. */
export function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

const bare = (name: string): string => lettersOf(name.replace(/[(（][^()（）]*[)）]|本级/g, '')) || lettersOf(name);

/**
 * How two spellings stand to each other, notes in brackets aside. `shortened` leaves out the beginning, as 教育局 does
 * of 青岚市教育局. A `part` lies anywhere else in the other, which may then be a unit of it.
 */
export function compareNames(one: string, other: string): 'equal' | 'shortened' | 'part' | 'other' {
  const [short = '', long = ''] = [bare(one), bare(other)].sort((a, b) => a.length - b.length);
  if (short === long) return 'equal';
  if (long.endsWith(short)) return 'shortened';
  return long.includes(short) ? 'part' : 'other';
}

/** Whether two spellings of what should be one name bear that out. */
export function sameName(one: string, other: string): boolean {
  return compareNames(one, other) !== 'other';
}

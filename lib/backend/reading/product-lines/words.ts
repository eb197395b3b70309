import { normalizeForSearch } from '@/lib/domain/search-text';

export interface WordRule {
  words: string[];
  /**
   * One that holds a word of the line (供电专线, for 专线) cancels that word there, and nowhere else.
   * Any other keeps the whole notice out of the line, if its title or the name of what it buys holds it.
   */
  excludes: string[];
}

/** A rule's exclusions, normalised, by what they do. */
export function exclusionsOf({ words, excludes }: WordRule): Record<'cancelling' | 'vetoing', string[]> {
  const known = normalised(words);
  const cancels = (phrase: string): boolean => known.some((word) => phrase !== word && phrase.includes(word));
  const phrases = normalised(excludes);
  return { cancelling: phrases.filter(cancels), vetoing: phrases.filter((phrase) => !cancels(phrase)) };
}

export function normalised(words: string[]): string[] {
  return words.map(normalizeForSearch).filter(Boolean);
}

/** Latin words match whole: 5G is not in 256GB or 1.5g, nor AI in AIR. */
export function anyOf(words: string[], flags = ''): RegExp {
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      const before = /^\d/.test(word) ? '(?<![a-z\\d.-])' : /^[a-z]/.test(word) ? '(?<![a-z-])' : '';
      return before + word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + (/[a-z]$/.test(word) ? '(?![a-z-])' : '');
    });
  return new RegExp(patterns.join('|') || '^(?!)', flags);
}

import type { SearchField, SearchText } from '@/lib/backend/platform/store/search-index';
import type { Lookalikes } from '@/lib/backend/sales/search/strays';
import type { SearchTerms, Term } from '@/lib/domain/search-syntax';

/**
 * Says which of these texts hold each search's words, as the search index would, but for a word that stands only
 * inside its lookalikes. Every text is read once for all the
 * searches together, so the cost follows the new notices and not the size of the store.
 */
export function wordMatcher(
  texts: SearchText[],
  searches: SearchTerms[],
  lookalikes: Lookalikes = new Map(),
): (search: SearchTerms) => number[] {
  const words = new Set(
    searches.flatMap(({ groups, excluded }) => [...groups.flat(), ...excluded].map(({ text }) => text)),
  );
  const byFirstUnit = new Array<string[] | undefined>(0x10000).fill(undefined);
  for (const word of words) (byFirstUnit[word.charCodeAt(0)] ??= []).push(word);

  const holders = new Map<string, Set<number>>();
  const keyOf = (word: string, field = ''): string => `${field}:${word}`;
  const hold = (key: string, index: number): unknown =>
    holders.set(key, (holders.get(key) ?? new Set<number>()).add(index));
  texts.forEach((fields, index) => {
    for (const [field, text] of Object.entries(fields) as [SearchField, string][]) {
      for (const word of wordsIn(text, byFirstUnit)) {
        const rest = (lookalikes.get(word) ?? []).reduce((left, phrase) => left.replaceAll(phrase, ' '), text);
        if (rest !== text && !rest.includes(word)) continue;
        hold(keyOf(word), index);
        hold(keyOf(word, field), index);
      }
    }
  });

  const holding = (terms: Term[]): Set<number> =>
    new Set(terms.flatMap(({ text, field }) => [...(holders.get(keyOf(text, field)) ?? [])]));
  return ({ groups, excluded }) => {
    const [first = texts.keys(), ...others] = groups.map(holding);
    const unwanted = holding(excluded);
    return [...first].filter((index) => !unwanted.has(index) && others.every((group) => group.has(index)));
  };
}

function wordsIn(text: string, byFirstUnit: (string[] | undefined)[]): Set<string> {
  const found = new Set<string>();
  for (let at = 0; at < text.length; at++) {
    const candidates = byFirstUnit[text.charCodeAt(at)];
    if (candidates) for (const word of candidates) if (text.startsWith(word, at)) found.add(word);
  }
  return found;
}

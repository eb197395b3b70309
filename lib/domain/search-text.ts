export const LONGEST_KEYWORD = 200;

const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;
const BLANKS = /[\s\p{Cc}]+/gu;
const BLANK_BETWEEN_CHINESE = / (?<=\p{sc=Han} )(?=\p{sc=Han})/gu;

/** The one form in which text is indexed and looked for: case, width and blanks between Chinese characters go. */
export function normalizeForSearch(text: string): string {
  return fold(text).replace(BLANKS, ' ').replace(BLANK_BETWEEN_CHINESE, '').trim();
}

function fold(text: string): string {
  return text.toWellFormed().normalize('NFKC').toLowerCase().replace(INVISIBLE, '');
}

/** The distinct words to mark in a text. Nothing in them is syntax. */
export function searchWords(query: string): string[] {
  return [...new Set(fold(query).split(BLANKS).filter(Boolean))];
}

/** Start and end offsets in a text. */
export type Span = [start: number, end: number];

/** Where the words stand in a text as it is written, in order and without overlaps. */
export function findHits(text: string, words: string[]): Span[] {
  if (words.length === 0) return [];
  const folded = text.replace(NOT_HAN, foldCharacter);
  return mergeSpans(words.flatMap((word) => unfolded(text, placesOf(word, folded))));
}

function placesOf(word: string, folded: string): Span[] {
  const hits: Span[] = [];
  for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length)) {
    hits.push([at, at + word.length]);
  }
  return hits;
}

const NOT_HAN = /[^\u4e00-\u9fff]/gu;

/** Only for single UTF-16 units, which bounds it. */
const foldedUnits = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = foldedUnits.get(character);
  if (folded === undefined) {
    folded = fold(character).replace(BLANKS, '');
    if (character.length === 1) foldedUnits.set(character, folded);
  }
  return folded;
}

/** From places in the folded text, in order and apart, to the characters that they came from. */
function unfolded(text: string, hits: Span[]): Span[] {
  let [start, end, foldedEnd] = [0, 0, 0];
  function goTo(place: number): void {
    while (foldedEnd <= place && end < text.length) {
      const code = text.codePointAt(end) ?? 0;
      start = end;
      end += code > 0xffff ? 2 : 1;
      foldedEnd += code >= 0x4e00 && code <= 0x9fff ? 1 : foldCharacter(text.slice(start, end)).length;
    }
  }
  return hits.map(([first, last]) => {
    goTo(first);
    const from = start;
    goTo(last - 1);
    return [from, end];
  });
}

function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else merged.push(span);
  }
  return merged;
}

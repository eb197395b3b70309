import { GAP } from './subject';
import { isDigit, isLetter, type Term } from './terms';

/** A feature is a hash of 30 bits, so that none needs a string of its own. */
const mix = (hash: number, more: number): number => {
  const product = Math.imul(hash ^ (hash >>> 13), 0x9e3779b1) + more;
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) >>> 2;
};

function hashOf(seed: number, text: string, from = 0, to = text.length): number {
  let hash = seed;
  for (let at = from; at < to; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

const [RUN, ENDING, HEAD, TERM, KIND, NEIGHBOURS, LAST_SAID, FIRST_LINE, LAST_LINE, NO_LINE] = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
] as const;

/** Every subject has this feature. */
export const BIAS = 0;

/** Any purchase may end with these. */
const TAILS = ['服务', '建设', '工程', '升级', '改造', '安装', '及', '等'];

const isInWord = (code: number): boolean => isLetter(code) || isDigit(code);

/** Each character or Latin word, each pair of them, and the last of both. */
function addRuns(features: Set<number>, phrase: string): void {
  let unit = 0;
  let pair = 0;
  for (let at = 0, end = 1; at < phrase.length; at = end++) {
    if (isInWord(phrase.charCodeAt(at))) while (end < phrase.length && isInWord(phrase.charCodeAt(end))) end++;
    const next = hashOf(RUN, phrase, at, end);
    features.add(next);
    if (at > 0) features.add((pair = mix(unit, next)));
    unit = next;
  }
  features.add(mix(ENDING, unit)).add(mix(ENDING, pair));
}

/** A Chinese phrase ends with its head, the thing that is bought. */
function addHead(features: Set<number>, phrase: string): void {
  let end = phrase.length;
  for (let tail; (tail = TAILS.find((word) => phrase.endsWith(word, end)));) end -= tail.length;
  for (const length of [1, 2, 4]) features.add(hashOf(HEAD, phrase, Math.max(0, end - length), end));
}

const broadKindOf = ({ kind, says }: Term): string => (says === 'ict' ? says : kind);

/** The terms, their kinds, and which follows which. The last counts apart: 机房装修 is decoration, and 大楼弱电 is not. */
function addTerms(features: Set<number>, terms: Term[]): void {
  const lines = terms.filter(({ says }) => says === 'ict');
  let before = 0;
  for (const term of terms) {
    const broad = hashOf(KIND, broadKindOf(term));
    features.add(hashOf(TERM, term.text)).add(hashOf(KIND, term.kind)).add(broad);
    features.add(mix(mix(NEIGHBOURS, before), broad));
    if (lines.length === 0) features.add(mix(NO_LINE, broad));
    before = broad;
  }
  features.add(mix(mix(NEIGHBOURS, before), 0));
  const said = terms.findLast(({ says }) => says);
  features.add(hashOf(mix(LAST_SAID, Math.sign(lines.length)), said ? broadKindOf(said) : ''));
  const [first, last] = [lines[0], lines.at(-1)];
  if (first && last) features.add(hashOf(FIRST_LINE, first.kind)).add(hashOf(LAST_LINE, last.kind));
}

export function featuresOf(subject: string, terms: Term[]): Set<number> {
  const features = new Set([BIAS]);
  // Supervising or auditing an IT project is not IT, however many of its words the title holds.
  if (terms.some(({ kind }) => kind === 'oversight')) return features.add(hashOf(KIND, 'oversight'));
  let longest = '';
  for (const phrase of subject.split(GAP)) {
    if (phrase) addRuns(features, phrase);
    if (phrase.length > longest.length) longest = phrase;
  }
  addHead(features, longest);
  addTerms(features, terms);
  return features;
}

import { DEFAULT_PRODUCT_LINES } from '../defaults';
import { exclusionsOf } from '../words';
import { ICT_TERMS } from './ict-terms';
import { OTHER_TERMS, WEAK_TERMS } from './other-terms';
import { GAP } from './subject';

/** 供电专线 and 等保安 only look as if they held a term. */
const lookalike = DEFAULT_PRODUCT_LINES.flatMap((line) => exclusionsOf(line).cancelling).join(' ');

export const KIND_OF_TERM = new Map(
  Object.entries({ lookalike, ...OTHER_TERMS, ...WEAK_TERMS, ...ICT_TERMS }).flatMap(([kind, terms]) =>
    terms.split(/\s+/).map((term) => [term, kind] as const),
  ),
);

const LONGEST_TERM = Math.max(...[...KIND_OF_TERM.keys()].map(({ length }) => length));
const LATIN = /[a-z]/;

export const isIctKind = (kind: string): boolean => kind in ICT_TERMS;

/** Its terms by themselves say that something else is bought. */
export const isOtherKind = (kind: string): boolean => kind in OTHER_TERMS || kind === 'lookalike';

/** The kinds of the known terms in a subject, in their order. The longest term wins, and Latin ones match whole. */
export function kindsIn(subject: string, terms = KIND_OF_TERM): string[] {
  const kinds: string[] = [];
  const splitsWord = (at: number): boolean => LATIN.test(subject[at - 1] ?? '') && LATIN.test(subject[at] ?? '');
  let reached = 0;
  for (let at = 0; at < subject.length; at++) {
    if (splitsWord(at) || (/\d/.test(subject[at - 1] ?? '') && /\d/.test(subject[at] ?? ''))) continue;
    for (let end = Math.min(at + LONGEST_TERM, subject.length); end > Math.max(at, reached); end--) {
      const kind = terms.get(subject.slice(at, end));
      if (!kind || splitsWord(end)) continue;
      kinds.push(kind);
      reached = end;
      break;
    }
  }
  return kinds;
}

/**
 * Runs of one to three characters, and the kinds of term, which begin with `#`. A Chinese phrase ends with its head,
 * so the last term counts apart: 机房装修 is decoration, and 大楼弱电 is not.
 */
export function featuresOf(subject: string, terms = KIND_OF_TERM): string[] {
  const features = new Set<string>();
  for (const piece of subject.split(GAP)) {
    const units = piece.match(/[a-z\d]+|./gu) ?? [];
    for (let at = 0; at < units.length; at++) {
      for (let end = at + 1; end <= Math.min(at + 3, units.length); end++) features.add(units.slice(at, end).join(''));
    }
  }
  const kinds = kindsIn(subject, terms);
  const broad = kinds.map((kind) => (isIctKind(kind) ? 'ict' : kind));
  const lines = kinds.filter(isIctKind);
  for (const kind of [...kinds, ...broad]) features.add(`#${kind}`);
  for (let at = 0; at <= broad.length; at++) features.add(`#${broad[at - 1] ?? ''}>${broad[at] ?? ''}`);
  const head = broad.findLast((kind) => kind === 'ict' || isOtherKind(kind));
  features.add(`#head:${lines.length > 0 && head !== 'ict' ? 'ict+' : ''}${head ?? ''}`);
  // Supervising or auditing an IT project is not IT, however many of its words the title holds.
  if (kinds.includes('oversight')) return ['#oversight', `#${broad.at(-1)}>`];
  if (lines.length > 0) features.add(`#first:${lines[0]}`).add(`#last:${lines.at(-1)}`);
  else for (const kind of kinds) features.add(`#only:${kind}`);
  return [...features];
}

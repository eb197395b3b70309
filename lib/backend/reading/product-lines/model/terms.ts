import { DEFAULT_PRODUCT_LINES } from '../defaults';
import { exclusionsOf } from '../words';
import { ICT_TERMS } from './ict-terms';
import { OTHER_TERMS, WEAK_TERMS } from './other-terms';

export interface Term {
  text: string;
  /** A line, or the name of another list. */
  kind: string;
  /** What it says by itself: that ICT is bought, that something else is, or nothing. */
  says: 'ict' | 'other' | null;
}

/** 供电专线 and 等保安 only look as if they held a term. */
const lookalike = DEFAULT_PRODUCT_LINES.flatMap((line) => exclusionsOf(line).cancelling).join(' ');

const listed = (lists: Record<string, string>, says: Term['says']): Term[] =>
  Object.entries(lists).flatMap(([kind, texts]) => texts.split(/\s+/).map((text) => ({ text, kind, says })));

export const TERMS = [
  ...listed(ICT_TERMS, 'ict'),
  ...listed(WEAK_TERMS, null),
  ...listed({ ...OTHER_TERMS, lookalike }, 'other'),
];

const startOf = (first: number, second: number): number => (first << 14) ^ second;

/** By their first two characters, the longest first. */
const BY_START = new Map<number, Term[]>();
for (const term of TERMS.toSorted((a, b) => b.text.length - a.text.length)) {
  const start = startOf(term.text.charCodeAt(0), term.text.length > 1 ? term.text.charCodeAt(1) : 0);
  if (!BY_START.get(start)?.push(term)) BY_START.set(start, [term]);
}

export const isLetter = (code: number): boolean => code >= 0x61 && code <= 0x7a;
export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

function termAt(text: string, at: number, start: number, isKnown?: (term: Term) => boolean): Term | undefined {
  return BY_START.get(start)?.find((term) => {
    if (!text.startsWith(term.text, at)) return false;
    const end = at + term.text.length;
    const splitsWord = end < text.length && isLetter(text.charCodeAt(end - 1)) && isLetter(text.charCodeAt(end));
    return !splitsWord && (isKnown?.(term) ?? true);
  });
}

/** The terms in a normalised text, in their order. The longest wins, and Latin ones match whole. */
export function termsIn(text: string, isKnown?: (term: Term) => boolean): Term[] {
  const found: Term[] = [];
  for (let at = 0, reached = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const before = at > 0 ? text.charCodeAt(at - 1) : 0;
    if ((isLetter(before) && isLetter(code)) || (isDigit(before) && isDigit(code))) continue;
    const next = at + 1 < text.length ? text.charCodeAt(at + 1) : 0;
    const term = termAt(text, at, startOf(code, next), isKnown) ?? termAt(text, at, startOf(code, 0), isKnown);
    if (!term || at + term.text.length <= reached) continue;
    found.push(term);
    reached = at + term.text.length;
  }
  return found;
}

import { lettersOf, sameName } from '@/lib/backend/reading/names/same';
import { beforeStage } from '@/lib/backend/reading/titles/stage-words';
import type { Facts } from '@/lib/contract/facts';
import { familyOf, TYPE } from '@/lib/domain/notice-types';
import { normalizeForSearch } from '@/lib/domain/search-text';

export interface Likeness extends Pick<Facts, 'type' | 'region' | 'buyer' | 'projectNo'> {
  title: string;
  url: string | null;
}

const LEADING_TAGS = /^(?:[[【][^\]】]{0,20}[\]】] ?)+/;
const CUT_SHORT = /\.{2,}$/;

/** Fewer characters than this may be the start of many titles. */
const LEAST_PREFIX = 15;

/** A title without the tags that services put before it. */
const untagged = (title: string): string =>
  normalizeForSearch(title).replace(LEADING_TAGS, '') || normalizeForSearch(title);

/** The same, without the kind of notice, which each service words in its own way. */
const subjectOf = (title: string): string =>
  beforeStage(untagged(title)).replace(/(?:采购|项目|[_ -]){1,4}$/, '') || untagged(title);

/** Words that our copy of this title is likely to hold, whatever its punctuation. */
export const wordsOfTitle = (title: string): string[] => (subjectOf(title).match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 8);

function differ<Value>(a: Value | null, b: Value | null, agree: (a: Value, b: Value) => boolean): boolean {
  return a !== null && b !== null && !agree(a, b);
}

/** Whether another service's row and a notice of ours, published within days of each other, are one. In doubt, no. */
export function isSameNotice(theirs: Likeness, ours: Likeness): boolean {
  if (theirs.url !== null && theirs.url === ours.url) return true;
  if (differ(theirs.region, ours.region, (a, b) => a.startsWith(b) || b.startsWith(a))) return false;
  if (differ(theirs.buyer, ours.buyer, sameName) || differ(theirs.projectNo, ours.projectNo, sameName)) return false;
  const [their, our] = [lettersOf(untagged(theirs.title)), lettersOf(untagged(ours.title))];
  // Within a family, only the results (candidates, award, failure) are notices of their own.
  const sameStage = !differ(theirs.type, ours.type, (a, b) =>
    familyOf(a) === TYPE.result && a !== TYPE.result && b !== TYPE.result ? a === b : familyOf(a) === familyOf(b),
  );
  if (!sameStage) return false;
  if (their === our) return true;
  if (CUT_SHORT.test(untagged(theirs.title))) return their.length >= LEAST_PREFIX && our.startsWith(their);
  if (theirs.type === null || ours.type === null) return false;
  return lettersOf(subjectOf(theirs.title)) === lettersOf(subjectOf(ours.title));
}

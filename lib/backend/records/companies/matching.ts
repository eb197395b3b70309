import { companyIdOf } from '@/lib/backend/reading/names';
import { printedName, tidyName } from '@/lib/backend/reading/names/tidy';
import { NOBODY, type Directory } from './directory';

const MOST_WORDS = 5;
const MOST_PAIRS = 20;

/** The main records of the companies whose names pass a test, each once. */
function mainsWhere({ names, families }: Directory, isWanted: (names: string, number: number) => boolean): number[] {
  const found: number[] = [];
  const isFound = new Uint8Array(names.length);
  for (let number = 1; number < names.length; number++) {
    const held = names[number];
    if (!held || !isWanted(held, number)) continue;
    const main = families.mains[number] ?? NOBODY;
    if (!isFound[main]) found.push(main);
    isFound[main] = 1;
  }
  return found;
}

/** The main records that have each typed word in one of their names, or in its pinyin initials. */
export function companiesMatching(directory: Directory, typed: string): number[] {
  const words = typed.normalize('NFKC').trim().split(/\s+/).slice(0, MOST_WORDS);
  const forms = words.map((word) => [word.toLowerCase(), (printedName(tidyName(word)) || word).toLowerCase()] as const);
  const meant = directory.find(companyIdOf(typed, null) ?? '');
  return mainsWhere(directory, (names, number) => {
    for (const [word, printed] of forms) {
      if (!names.includes(printed) && (word === printed || !names.includes(word))) return number === meant;
    }
    return true;
  });
}

function nameOf({ names }: Directory, number: number): string {
  const held = names[number] ?? '';
  return held.slice(0, held.indexOf('\n'));
}

/** How many of a name's pairs of characters, its legal form aside, each main record shares. None shares under half. */
export function companiesLike(directory: Directory, name: string): Map<number, number> {
  const characters = [
    ...tidyName(name)
      .toLowerCase()
      .replace(/(?:股份)?(?:有限)?(?:责任)?公司|[()]/g, ''),
  ];
  const pairs = [...new Set(characters.slice(1).map((second, at) => characters[at] + second))].slice(0, MOST_PAIRS);
  const shared = new Map<number, number>();
  if (pairs.length === 0) return shared;
  const least = Math.ceil(pairs.length / 2);
  // A pair is looked up only where its first character stands.
  const firsts = new Uint8Array(2 ** 16);
  for (const pair of pairs) firsts[pair.charCodeAt(0)] = 1;
  const { names, families } = directory;
  for (let number = 1; number < names.length; number++) {
    const held = names[number] ?? '';
    let starts = 0;
    for (let at = 0; at < held.length && held.charCodeAt(at) !== 10; at++) starts += firsts[held.charCodeAt(at)] ?? 0;
    if (starts < least || families.mains[number] !== number) continue;
    const own = nameOf(directory, number);
    const count = pairs.filter((pair) => own.includes(pair)).length;
    if (count >= least) shared.set(number, count);
  }
  return shared;
}

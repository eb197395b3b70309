import { companyIdOf } from '@/lib/backend/reading/names';
import { printedName, tidyName } from '@/lib/backend/reading/names/tidy';
import { NOBODY, sketchOf, type Directory } from './directory';

const MOST_WORDS = 5;
const MOST_PAIRS = 20;

type Sketch = ReturnType<typeof sketchOf>;

const mayHold = (sketches: Int32Array, company: number, low = 0, high = 0): boolean =>
  ((low & ~(sketches[2 * company] ?? 0)) | (high & ~(sketches[2 * company + 1] ?? 0))) === 0;

/** Whether a company has each typed word in one of its names, or in its pinyin initials. */
export function nameTest({ ids, names, sketches }: Directory, typed: string): (company: number) => boolean {
  const words = typed.normalize('NFKC').trim().split(/\s+/).slice(0, MOST_WORDS);
  const forms = words.map((word) => [word.toLowerCase(), (printedName(tidyName(word)) || word).toLowerCase()] as const);
  const sketch = forms.reduce<Sketch>(
    ([low, high], [word, printed]) => {
      const [one, other] = [sketchOf(word), sketchOf(printed)];
      return [low | (one[0] & other[0]), high | (one[1] & other[1])];
    },
    [0, 0],
  );
  const [low, high] = sketch;
  const meant = ids.find(companyIdOf(typed, null) ?? '');
  return (company) => {
    if (!mayHold(sketches, company, low, high) && company !== meant) return false;
    if (names.lengthOf(company) === 0) return false;
    for (const form of forms) {
      if (names.indexOf(company, form[1]) < 0 && (form[0] === form[1] || names.indexOf(company, form[0]) < 0))
        return company === meant;
    }
    return true;
  };
}

/** The main records of those that pass `nameTest`. */
export function companiesMatching(directory: Directory, typed: string): number[] {
  const [isNamed, { mains }] = [nameTest(directory, typed), directory.families];
  const found: number[] = [];
  const isFound = new Uint8Array(mains.length);
  for (let number = 1; number < mains.length; number++) {
    if (!isNamed(number)) continue;
    const main = mains[number] ?? NOBODY;
    if (!isFound[main]) found.push(main);
    isFound[main] = 1;
  }
  return found;
}

function nameOf({ names }: Directory, number: number): string {
  const held = names.at(number);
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
  const wanted = new Int32Array(pairs.flatMap(sketchOf));
  const { names, sketches, families } = directory;
  for (let number = 1; number < names.length; number++) {
    let possible = 0;
    for (let at = 0; at < wanted.length; at += 2)
      possible += Number(mayHold(sketches, number, wanted[at], wanted[at + 1]));
    if (possible < least || families.mains[number] !== number) continue;
    const own = nameOf(directory, number);
    const count = pairs.filter((pair) => own.includes(pair)).length;
    if (count >= least) shared.set(number, count);
  }
  return shared;
}

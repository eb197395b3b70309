import { PackedTexts } from './packed-texts';
import { byText } from './ranks';

/** Texts by number. Number 0 stands for none. */
export interface Keys {
  readonly length: number;
  at(number: number): string | null;
  /** In the order of `byText`. */
  compare(a: number, b: number): number;
}

/** Numbers for a few texts, in the order in which they come. */
export class Labels implements Keys {
  readonly texts: (string | null)[] = [null];
  private readonly numbers = new Map<string | null, number>([[null, 0]]);

  constructor(...first: string[]) {
    for (const text of first) this.numberOf(text);
  }

  get length(): number {
    return this.texts.length;
  }

  at(number: number): string | null {
    return this.texts[number] ?? null;
  }

  compare(a: number, b: number): number {
    return byText(this.texts[a] ?? '', this.texts[b] ?? '');
  }

  numberOf(text: string | null): number {
    let number = this.numbers.get(text);
    if (number === undefined) this.numbers.set(text, (number = this.texts.push(text) - 1));
    return number;
  }
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** The same for millions, outside the heap. */
export class Numbering extends PackedTexts implements Keys {
  override length = 1;
  /** A hash and a number in each place. At most two places in three are taken. */
  private table = new Int32Array(2 * 16);

  /** 0 for a text that has no number. */
  find(text: string): number {
    return this.table[this.placeOf(hashOf(text), text) + 1] ?? 0;
  }

  numberOf(text: string | null): number {
    if (text === null) return 0;
    const known = this.find(text);
    if (known) return known;
    const number = this.length;
    this.set(number, text);
    if (3 * number > this.table.length) this.grow();
    this.enter(hashOf(text), number);
    return number;
  }

  /** Where the text stands, or else the first free place for its hash. */
  private placeOf(hash: number, text?: string): number {
    const { table } = this;
    for (let place = 2 * hash; ; place += 2) {
      place &= table.length - 1;
      const number = table[place + 1];
      if (!number || (table[place] === hash && text !== undefined && this.is(number, text))) return place;
    }
  }

  private enter(hash: number, number: number): void {
    const place = this.placeOf(hash);
    this.table[place] = hash;
    this.table[place + 1] = number;
  }

  private grow(): void {
    const former = this.table;
    this.table = new Int32Array(2 * former.length);
    for (let place = 0; place < former.length; place += 2) {
      const number = former[place + 1];
      if (number) this.enter(former[place] ?? 0, number);
    }
  }
}

import { likeness, pairsIn } from '@/lib/backend/reading/names/pairs';

/** From this likeness on, two subjects are one in other words. */
export const SAME_SUBJECT = 0.7;

/** Among thousands of near-identical titles every one is a candidate for every other. */
const MOST_COMPARED = 200;

interface Entry<Item> {
  pairs: Set<string>;
  items: Item[];
}

/** Finds the things with the same subject without comparing each with each. */
export class SubjectIndex<Item extends { subject: string }> {
  private readonly bySubject = new Map<string, Entry<Item>>();
  private readonly byPair = new Map<string, Entry<Item>[]>();

  constructor(
    items: Item[] = [],
    private readonly least = SAME_SUBJECT,
  ) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    const known = this.bySubject.get(item.subject);
    if (known) return void known.items.push(item);
    const entry = { pairs: pairsIn(item.subject), items: [item] };
    this.bySubject.set(item.subject, entry);
    for (const pair of entry.pairs) {
      if (!this.byPair.get(pair)?.push(entry)) this.byPair.set(pair, [entry]);
    }
  }

  /** The most alike first, and those of one subject in the order in which they were added. */
  find(subject: string): Item[] {
    const pairs = pairsIn(subject);
    // A match shares at least so many pairs, so it cannot lack all of the rarest ones that remain.
    const leastShared = Math.floor((pairs.size * this.least) / (2 - this.least));
    const holders = [...pairs].map((pair) => this.byPair.get(pair) ?? []).sort((a, b) => a.length - b.length);
    const same = this.bySubject.get(subject);
    const candidates = new Set(same && [same]);
    for (const entries of holders.slice(0, pairs.size - leastShared + 1)) {
      if (candidates.size >= MOST_COMPARED) break;
      for (const entry of entries.slice(-MOST_COMPARED)) candidates.add(entry);
    }
    const groups = [...candidates]
      .map(({ pairs: theirs, items }) => ({ items, score: likeness(pairs, theirs) }))
      .filter(({ score }) => score >= this.least)
      .sort((a, b) => b.score - a.score)
      .map(({ items }) => items);
    return ([] as Item[]).concat(...groups);
  }
}

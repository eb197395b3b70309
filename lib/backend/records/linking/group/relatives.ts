import type { Clues } from '../clues';
import { keysOf } from '../clues/keys';
import { kinshipOf, type Kinship } from './kinship';

/** Notices filed by their keys, so that one is compared only with those that it may be related to. */
export class Relatives {
  private readonly byKey = new Map<string, Clues[]>();

  /** `common` holds the keys that too many notices have to tell anything. */
  constructor(private readonly common: ReadonlySet<string>) {}

  add(notice: Clues): void {
    for (const key of keysOf(notice)) {
      const holders = this.byKey.get(key);
      if (holders) holders.push(notice);
      else this.byKey.set(key, [notice]);
    }
  }

  /** `known` holds the ids of those that need no comparing. */
  of(notice: Clues, known?: { has(id: string): boolean }): (Kinship & { member: Clues })[] {
    const telling = keysOf(notice).filter((key) => !this.common.has(key));
    return [...new Set(telling.flatMap((key) => this.byKey.get(key) ?? []))].flatMap((member) => {
      const kinship = known?.has(member.id) ? null : kinshipOf(member, notice);
      return kinship ? { ...kinship, member } : [];
    });
  }
}

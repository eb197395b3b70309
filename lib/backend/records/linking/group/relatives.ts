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
    const seen = new Set<Clues>();
    const kin: (Kinship & { member: Clues })[] = [];
    for (const key of keysOf(notice)) {
      for (const member of (!this.common.has(key) && this.byKey.get(key)) || []) {
        if (seen.has(member) || known?.has(member.id)) continue;
        seen.add(member);
        const kinship = kinshipOf(member, notice);
        if (kinship) kin.push(Object.assign(kinship, { member }));
      }
    }
    return kin;
  }
}

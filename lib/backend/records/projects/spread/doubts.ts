import type { Db } from '@/lib/backend/platform/store/schema';
import type { Clues } from '@/lib/backend/records/linking/clues';
import { inOrderOfEffect } from '@/lib/backend/records/linking/present/order';
import { TERMS } from '@/lib/backend/records/linking/present/terms';
import { slotsOf, valueAt } from '@/lib/backend/records/notices/corrected/slots';
import type { ProjectDoubt } from '@/lib/contract/projects';
import { meaningOf, type Slot } from '@/lib/domain/corrections';
import { STAGES } from '@/lib/domain/project-stages';
import { loadLayered } from './corrected';
import { fixesOf } from './rules';
import { isEmpty, sameFact, sameValue } from './same-fact';

/** The notices whose word on a fact counts for more than this one's, or as much, the surest last. */
function surerThan(notice: Clues, slot: Slot, members: Clues[]): Clues[] {
  const meaning = meaningOf(slot);
  const copies = members.filter(({ heading, site }) => heading === notice.heading && site !== notice.site);
  if (meaning === 'awardAmount' || meaning === 'winners') {
    const later = members.filter(({ wins, stage, amends, day }) =>
      amends
        ? day >= notice.day && notice.wins.length > 0
        : wins.length > 0 && !notice.amends && STAGES.indexOf(stage) > STAGES.indexOf(notice.stage),
    );
    return [...copies, ...later];
  }
  if (!TERMS.some((term) => term === meaning)) return [];
  const ordered = inOrderOfEffect(members);
  const following = ordered.includes(notice) ? ordered.slice(ordered.indexOf(notice) + 1) : [];
  return [...copies, ...following.filter(({ stage }) => stage === 'correction')];
}

/** Where a surer notice states neither staff's value nor the one that they corrected, and so still decides. */
export async function doubtsIn(db: Db, members: Clues[]): Promise<ProjectDoubt[]> {
  if (members.length < 2 || !members.some(({ layers }) => layers)) return [];
  const layered = await loadLayered(
    db,
    members.map(({ id }) => id),
  );
  return members.flatMap((notice) => {
    const layers = layered.get(notice.id);
    if (!layers) return [];
    return fixesOf(layers).flatMap(({ slot }): ProjectDoubt[] => {
      const value = valueAt(layers.facts, slot);
      const statements = surerThan(notice, slot, members).flatMap((other) => {
        const { facts, made } = layered.get(other.id) ?? layers;
        const isAlike = (each: Slot): boolean =>
          sameFact({ notice, facts: layers.facts, slot }, { notice: other, facts, slot: each });
        const slots = slotsOf(facts).filter((each) => isAlike(each) && !isEmpty(valueAt(facts, each)));
        const stated = slots.map((each) => ({ ...each, noticeId: other.id, value: valueAt(facts, each) }));
        const agreeing = stated.find((each) => sameValue(slot, value, each.value));
        // Staff who corrected both have looked at both.
        const isSeen = made.some((each) => each.holds && meaningOf(each) === meaningOf(slot));
        return agreeing ?? (stated.length === 1 && !isSeen ? stated : []);
      });
      const surest = statements.at(-1);
      if (!surest || isEmpty(value) || sameValue(slot, value, surest.value)) return [];
      return [{ corrected: { ...slot, noticeId: notice.id, value }, stated: surest }];
    });
  });
}

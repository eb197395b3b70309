import { isDeepStrictEqual } from 'node:util';
import type { Clues } from '@/lib/backend/records/linking/clues';
import { findReposts } from '@/lib/backend/records/linking/group/reposts';
import { slotKey, slotsOf, valueAt, type Edit } from '@/lib/backend/records/notices/corrected/slots';
import type { FactValue } from '@/lib/contract/corrections';
import { meaningOf, type Slot } from '@/lib/domain/corrections';
import type { Layered } from './corrected';
import { isEmpty, sameFact, sameValue, type Spot } from './same-fact';

export interface Inheritance {
  noticeId: string;
  correctionId: number;
  edit: Edit;
  previous: FactValue;
  /** From a copy of the same notice, which overrules an earlier correction of its own. */
  isCopy: boolean;
}

interface Fix {
  correctionId: number;
  slot: Slot;
  value: FactValue;
  /** As it was read, and as a published correction had it when staff overruled that. */
  wrong: FactValue[];
}

/** Staff correct these to move a notice out of its project, so they reach only its copies. */
const IDENTIFYING: Slot['fact'][] = ['type', 'projectNo', 'projectName'];

/** What staff have changed in a notice, with the rows and totals that followed. */
export function fixesOf({ read, own, made }: Layered, typed: FactValue[] = []): Fix[] {
  return slotsOf(read).flatMap((slot) => {
    const [before, value] = [valueAt(read, slot), valueAt(own, slot)];
    const here = made.filter((each) => slotKey(read, each) === slotKey(read, slot));
    const related = isDeepStrictEqual(before, value) ? [] : made.filter((each) => meaningOf(each) === meaningOf(slot));
    const cause = here.findLast(({ holds }) => holds) ?? related.findLast(({ holds }) => holds);
    if (!cause) return [];
    const shown = here.flatMap(({ previous }) =>
      typed.some((each) => isDeepStrictEqual(each, previous)) ? [] : [previous],
    );
    return { correctionId: cause.id, slot, value, wrong: [before, ...shown] };
  });
}

/** The corrections that a project's notices could take from each other. */
export function inheritancesIn(members: Clues[], layered: Map<string, Layered>): Inheritance[] {
  const reposts = findReposts(members);
  const originalOf = ({ id }: Clues): string => reposts.get(id) ?? id;
  const notices = members.flatMap((notice) => {
    const layers = layered.get(notice.id);
    return layers ? { notice, layers } : [];
  });
  const typed = notices.flatMap(({ layers }) => layers.made.map(({ value }) => value));
  return notices
    .filter(({ layers }) => layers.made.some(({ holds }) => holds))
    .flatMap(({ notice: source, layers }) =>
      fixesOf(layers, typed).flatMap((fix) =>
        notices.flatMap(({ notice, layers: { read: facts } }) => {
          if (notice === source) return [];
          const isCopy = originalOf(notice) === originalOf(source);
          const from = { notice: source, facts: layers.read, slot: fix.slot };
          return slotsReached(fix, from, { notice, facts }, isCopy).map((slot) => ({
            ...{ noticeId: notice.id, correctionId: fix.correctionId, isCopy },
            edit: { ...slot, value: fix.value },
            previous: valueAt(facts, slot),
          }));
        }),
      ),
    );
}

function slotsReached({ slot, wrong }: Fix, from: Spot, heir: Omit<Spot, 'slot'>, isCopy: boolean): Slot[] {
  const slots = slotsOf(heir.facts);
  const repeats = (each: Slot): boolean =>
    wrong.some((value) => !isEmpty(value) && sameValue(each, value, valueAt(heir.facts, each)));
  if (isCopy) {
    const twin = slots.filter((each) => slotKey(heir.facts, each) === slotKey(heir.facts, slot));
    return twin.filter((each) => repeats(each) || isEmpty(valueAt(heir.facts, each)));
  }
  if (IDENTIFYING.includes(slot.fact)) return [];
  // The first candidate was that, whoever won in the end.
  if (meaningOf(slot) === 'winners' && heir.notice.stage === 'candidates' && from.notice.stage !== 'candidates')
    return [];
  const reached = slots.filter((each) => sameFact(from, { ...heir, slot: each }) && repeats(each));
  // Of several rows with that value, there is no telling which is meant.
  return reached.filter(({ cell }) => !cell || reached.filter((each) => each.cell).length === 1);
}

/** Of the corrections that reach one slot, those made on the notice or a copy come first, and then the latest. */
export function prevailing(offers: Inheritance[], { read, made }: Layered): Inheritance[] {
  const chosen = new Map<string, Inheritance>();
  const ranked = offers.toSorted((a, b) => Number(a.isCopy) - Number(b.isCopy) || a.correctionId - b.correctionId);
  for (const offer of ranked) chosen.set(slotKey(read, offer.edit), offer);
  return [...chosen]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([key, offer]) => {
      const own = made.findLast((each) => each.holds && slotKey(read, each) === key);
      const yields = !own || (offer.isCopy && offer.correctionId > own.id);
      return yields && (own || !isDeepStrictEqual(offer.previous, offer.edit.value)) ? offer : [];
    });
}

import { isDeepStrictEqual } from 'node:util';
import { sameName } from '@/lib/backend/reading/names/same';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Clues } from '@/lib/backend/records/linking/clues';
import { lotsMeet } from '@/lib/backend/records/linking/group/kinship';
import { sameSum } from '@/lib/backend/records/linking/sums';
import { rowAt } from '@/lib/backend/records/notices/corrected/slots';
import type { FactValue } from '@/lib/contract/corrections';
import type { Facts } from '@/lib/contract/facts';
import { kindOf, meaningOf, type Slot } from '@/lib/domain/corrections';

/** A slot in one notice. */
export interface Spot {
  notice: Clues;
  facts: Facts;
  slot: Slot;
}

export const isEmpty = (value: FactValue): boolean => value === null || (Array.isArray(value) && value.length === 0);

export function sameValue(slot: Slot, a: FactValue, b: FactValue): boolean {
  if (kindOf(slot) === 'money' && typeof a === 'number' && typeof b === 'number') return sameSum(a, b);
  if (kindOf(slot) === 'time' && typeof a === 'string' && typeof b === 'string')
    return a.startsWith(b) || b.startsWith(a);
  return isDeepStrictEqual(a, b);
}

function scopeOf({ notice, facts, slot: { fact, cell } }: Spot): { lots: string[]; winners: string[] } {
  const row = fact === 'lots' && cell ? facts.lots[rowAt(facts.lots, cell)] : undefined;
  if (!row) return { lots: notice.lots, winners: facts.winners };
  const key = row.name && lotKey(row.name);
  return { lots: key && key.length <= 2 ? [key] : notice.lots, winners: row.winner ? [row.winner] : [] };
}

/** Whether two slots speak of one fact: of the same lot and, for a sum that was won, of the same winners. */
export function sameFact(a: Spot, b: Spot): boolean {
  const meaning = meaningOf(a.slot);
  if (meaning !== meaningOf(b.slot)) return false;
  const [one, other] = [scopeOf(a), scopeOf(b)];
  if (!lotsMeet(one, other)) return false;
  // Rows that are told apart only by their names, as an intention's items are.
  const names = [a, b].map(({ slot }) => slot.cell?.name);
  if (a.slot.fact === 'items' && b.slot.fact === 'items') return names[0] === names[1];
  if (meaning !== 'awardAmount' || one.winners.length === 0 || other.winners.length === 0) return true;
  return (
    one.winners.length === other.winners.length &&
    one.winners.every((name) => other.winners.some((each) => sameName(name, each)))
  );
}

import { industryOf } from '@/lib/backend/reading/extract/rules/industry';
import { serviceEndOf } from '@/lib/backend/reading/extract/rules/service-period';
import type { Reading } from '@/lib/backend/reading/extract/types';
import type { Bidder, FactName, Facts, Lot } from '@/lib/contract/facts';
import { isTable } from '@/lib/domain/corrections';
import { isCorrectable, type CorrectableFact } from '@/lib/domain/facts';
import { withCells, withTotal } from './rows';
import type { Edit } from './slots';

export type Corrected = Partial<Pick<Facts, CorrectableFact>>;

/** The whole facts among some edits, of which a later one overrules an earlier. */
export function correctedBy(edits: Edit[]): Corrected {
  return Object.fromEntries(edits.flatMap(({ fact, value }) => (isTable(fact) ? [] : [[fact, value]])));
}

/** A reading with staff's values in place. What followed from a replaced value follows from the new one. */
export function applyCorrections(reading: Reading, edits: Edit[]): Reading {
  if (edits.length === 0) return reading;
  const corrected = correctedBy(edits);
  const changes = { ...consequences(reading.facts, corrected), ...corrected };
  const facts = withCells({ ...reading.facts }, edits);
  if (corrected.winners) Object.assign(facts, withWinners(facts, corrected.winners));
  Object.assign(facts, changes);
  if (corrected.awardAmount !== undefined) facts.lots = withTotal(facts.lots, 'amount', corrected.awardAmount);
  if (corrected.budget !== undefined) {
    facts.lots = withTotal(facts.lots, 'budget', corrected.budget);
    facts.items = withTotal(facts.items, 'budget', corrected.budget);
  }
  const stands = ({ fact }: { fact: FactName }): boolean =>
    !(fact in changes) && (!isCorrectable(fact) || facts[fact] === reading.facts[fact]);
  return { ...reading, facts, evidence: reading.evidence.filter(stands), conflicts: reading.conflicts.filter(stands) };
}

function consequences(read: Facts, corrected: Corrected): Corrected {
  const { buyer, servicePeriod, contractDate } = { ...read, ...corrected };
  const opensAtDeadline = read.openingTime !== null && read.openingTime === read.bidDeadline;
  return {
    ...('bidDeadline' in corrected && opensAtDeadline && { openingTime: corrected.bidDeadline }),
    ...('buyer' in corrected && { industry: buyer && industryOf(buyer) }),
    ...(('servicePeriod' in corrected || 'contractDate' in corrected) && {
      serviceEnd: servicePeriod && serviceEndOf(servicePeriod, contractDate),
    }),
  };
}

/** One name in place of another is a misspelling, and keeps its lots. Otherwise a dropped winner's lots go too. */
function withWinners({ winners: read, lots, bidders }: Facts, winners: string[]): { lots: Lot[]; bidders: Bidder[] } {
  const dropped = read.filter((name) => !winners.includes(name));
  const added = winners.filter((name) => !read.includes(name));
  const [wrong, right] = [dropped[0], added[0]];
  const isRespelt = dropped.length === 1 && added.length === 1 && !bidders.some(({ name }) => name === right);
  if (isRespelt && right) {
    return {
      lots: lots.map((lot) => (lot.winner === wrong ? { ...lot, winner: right } : lot)),
      bidders: bidders.map((bidder) => (bidder.name === wrong ? { ...bidder, name: right } : bidder)),
    };
  }
  const kept = lots.filter(({ winner }) => winner === null || winners.includes(winner));
  const unpriced = added.map((winner) => ({ name: null, budget: null, winner, amount: null, rate: null }));
  return { lots: kept.length > 0 ? [...kept, ...unpriced] : [], bidders };
}

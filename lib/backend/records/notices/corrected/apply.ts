import { industryOf } from '@/lib/backend/reading/extract/rules/industry';
import { serviceEndOf } from '@/lib/backend/reading/extract/rules/service-period';
import type { Reading } from '@/lib/backend/reading/extract/types';
import type { Bidder, Facts, Lot } from '@/lib/contract/facts';
import type { CorrectableFact } from '@/lib/domain/facts';
import type { Fen } from '@/lib/domain/money';

export type Corrected = Partial<Pick<Facts, CorrectableFact>>;

/** A reading with staff's values in place. What followed from a replaced value follows from the new one. */
export function applyCorrections(reading: Reading, corrected: Corrected): Reading {
  const changes = { ...consequences(reading.facts, corrected), ...corrected };
  const stands = ({ fact }: { fact: string }): boolean => !(fact in changes);
  const facts = { ...reading.facts, ...changes };
  if (corrected.winners) Object.assign(facts, withWinners(reading.facts, corrected.winners));
  if (corrected.awardAmount !== undefined) facts.lots = withTotal(facts.lots, 'amount', corrected.awardAmount);
  if (corrected.budget !== undefined) facts.lots = withTotal(facts.lots, 'budget', corrected.budget);
  return { ...reading, facts, evidence: reading.evidence.filter(stands), conflicts: reading.conflicts.filter(stands) };
}

function consequences(read: Facts, corrected: Corrected): Corrected {
  const { buyer, servicePeriod, contractDate } = { ...read, ...corrected };
  return {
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

/** A lone lot takes the corrected total. Several lots' sums stay only if they add up to it. */
function withTotal(lots: Lot[], sum: 'amount' | 'budget', total: Fen | null): Lot[] {
  if (lots.length === 1) return lots.map((lot) => ({ ...lot, [sum]: total }));
  const addsUp = lots.reduce((soFar, lot) => soFar + (lot[sum] ?? 0), 0) === total;
  return addsUp ? lots : lots.map((lot) => ({ ...lot, [sum]: null }));
}

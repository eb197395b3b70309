import { industryOf } from '@/lib/backend/reading/extract/rules/industry';
import { serviceEndOf } from '@/lib/backend/reading/extract/rules/service-period';
import type { Reading } from '@/lib/backend/reading/extract/types';
import type { FactName, Facts } from '@/lib/contract/facts';
import { CORRECTABLE_CELLS, isTable } from '@/lib/domain/corrections';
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
  const late = edits.filter((edit, at) => followsItsTotal(edit, edits.slice(0, at), edits.slice(at)));
  const facts = withCells(
    { ...reading.facts },
    edits.filter((edit) => !late.includes(edit)),
  );
  if (corrected.winners) Object.assign(facts, withWinners(facts, corrected.winners));
  Object.assign(facts, changes);
  if (corrected.awardAmount !== undefined) facts.lots = withTotal(facts.lots, 'amount', corrected.awardAmount);
  if (corrected.budget !== undefined) {
    facts.lots = withTotal(facts.lots, 'budget', corrected.budget);
    facts.items = withTotal(facts.items, 'budget', corrected.budget);
  }
  withCells(facts, late);
  const stands = ({ fact }: { fact: FactName }): boolean =>
    !(fact in changes) && (!isCorrectable(fact) || facts[fact] === reading.facts[fact]);
  return { ...reading, facts, evidence: reading.evidence.filter(stands), conflicts: reading.conflicts.filter(stands) };
}

/** A row that was corrected after the total is the later word, so the total follows it. */
function followsItsTotal({ cell }: Edit, before: Edit[], after: Edit[]): boolean {
  const isTotal = ({ fact }: Edit): boolean =>
    !!cell && cell.field !== 'winner' && fact === CORRECTABLE_CELLS.lots[cell.field];
  return before.some(isTotal) && !after.some(isTotal);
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
function withWinners({ winners: read, lots, bidders }: Facts, winners: string[]): Partial<Facts> {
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
  const left = kept.reduce((total, { amount }) => total + (amount ?? NaN), 0);
  const hasShrunk = kept.length < lots.length && added.length === 0 && left > 0;
  return { lots: kept.length > 0 ? [...kept, ...unpriced] : [], ...(hasShrunk && { awardAmount: left }) };
}

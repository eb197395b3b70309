import { companyIdOf } from '@/lib/backend/reading/names';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import type { Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Bidder, Facts } from '@/lib/contract/facts';

export const bidDerivation: Derivation = {
  async stored(tx, notices) {
    const known = notices.filter(({ isNew }) => !isNew).map(({ id }) => id);
    for (const ids of inSlices(known)) await tx.deleteFrom('bids').where('noticeId', 'in', ids).execute();
    const bids = notices.flatMap(({ id, facts }) => bidsIn(id, facts));
    for (const some of inSlices(bids)) await tx.insertInto('bids').values(some).execute();
  },
};

export function bidsIn(noticeId: string, facts: Pick<Facts, 'bidders' | 'winners' | 'region'>): Schema['bids'][] {
  const idOf = (name: string): string | null => companyIdOf(name, facts.region);
  const winnerIds = new Set(facts.winners.map(idOf));
  const lotOf = ({ lot }: Bidder): string | null => lot && (lotKey(lot) ?? lot);
  const lots = facts.bidders.map(lotOf);
  const isSplit = new Set(lots).size > 1;
  const isFirst = ({ rank, name }: Bidder): boolean => (rank === null ? winnerIds.has(idOf(name)) : rank === 1);
  // Several firsts under one lot are a framework, or lots that were not told apart: who met whom is not known.
  const isContest = (lot: string | null): boolean =>
    !(isSplit && lot === null) && facts.bidders.filter((bid, at) => lots[at] === lot && isFirst(bid)).length <= 1;
  const contests = new Map([...new Set(lots)].filter(isContest).map((lot) => [lot, lots.indexOf(lot)]));

  const rows = facts.bidders.flatMap((bid, team) =>
    [...new Set([bid.name, ...bid.members].map(idOf))].flatMap((companyId, at): Schema['bids'][] => {
      const contest = contests.get(lotOf(bid)) ?? team;
      return companyId ? [{ noticeId, team, companyId, leads: at === 0 ? 1 : 0, contest, lot: bid.lot }] : [];
    }),
  );
  const sizes = new Map<number, number>();
  for (const { contest } of rows) sizes.set(contest, (sizes.get(contest) ?? 0) + 1);
  return rows.filter(({ contest }) => sizes.get(contest) !== 1);
}

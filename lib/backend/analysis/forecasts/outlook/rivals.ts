import type { Db } from '@/lib/backend/platform/store/schema';
import { ourIds } from '@/lib/backend/records/our-company/ids';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Party, PastPurchase, Rival } from '@/lib/contract/forecasts';
import { resultsOf } from '../purchases';
import type { Neighbour } from './similar';

const MOST_RIVALS = 5;
const POINTS = { winHere: 4, bidHere: 2, winNearby: 1 };

/** Those who won or bid for this buyer's like purchases, and those who won like ones nearby. We are not among them. */
export async function rivalsOf(db: Db, history: PastPurchase[], nearby: Neighbour[]): Promise<Rival[]> {
  const rivals = new Map<string, Rival>();
  const rivalFor = (party: Party): Rival => {
    const rival = rivals.get(party.id ?? party.name) ?? { ...party, wins: [], bids: [] };
    rivals.set(party.id ?? party.name, rival);
    return rival;
  };
  const decided = history.flatMap(({ resultId: id, resultOn: day, title, winners }) =>
    id && day ? { id, day, title, winners } : [],
  );
  const bidders = await biddersIn(
    db,
    decided.map(({ id }) => id),
  );
  for (const { id, title, day, winners } of decided) {
    for (const winner of winners) rivalFor(winner).wins.push({ id, title, day, sameBuyer: true });
    const losers = bidders.filter(
      (bidder) => bidder.resultId === id && !winners.some((winner) => winner.id === bidder.id),
    );
    for (const loser of losers) rivalFor({ id: loser.id, name: loser.name }).bids.push({ id, title, day });
  }
  const results = await resultsOf(
    db,
    nearby.map(({ projectId }) => projectId),
  );
  for (const { projectId, title } of nearby) {
    const result = results.get(projectId);
    if (!result || decided.some(({ id }) => id === result.noticeId)) continue;
    const win = { id: result.noticeId, title, day: result.day, sameBuyer: false };
    for (const winner of result.winners) rivalFor(winner).wins.push(win);
  }
  if (rivals.size > 0) for (const id of await ourIds(db, 'own')) rivals.delete(id);
  return [...rivals.values()]
    .sort((a, b) => pointsOf(b) - pointsOf(a))
    .slice(0, MOST_RIVALS)
    .map((rival) => ({ ...rival, wins: rival.wins.sort((a, b) => b.day.localeCompare(a.day)) }));
}

function pointsOf({ wins, bids }: Rival): number {
  return wins.reduce(
    (sum, win) => sum + (win.sameBuyer ? POINTS.winHere : POINTS.winNearby),
    bids.length * POINTS.bidHere,
  );
}

/** The bidders named by any notice in the projects of these results. */
const biddersIn = compiledOnce((db, resultIds: string[]) =>
  db
    .selectFrom('notices as result')
    .innerJoin('notices', 'notices.projectId', 'result.projectId')
    .innerJoin('noticeCompanies', 'noticeId', 'notices.id')
    .innerJoin('companies', 'companies.id', 'companyId')
    .select(({ fn }) => ['result.id as resultId', 'mainId as id', fn.min<string>('noticeCompanies.name').as('name')])
    .where('result.id', 'in', resultIds)
    .where('role', '=', 'bidder')
    .groupBy(['result.id', 'mainId'])
    .orderBy('mainId'),
);

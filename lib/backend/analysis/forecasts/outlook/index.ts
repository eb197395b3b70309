import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Outlook, PastPurchase, Rival } from '@/lib/contract/forecasts';
import { historyOf } from './history';
import { rivalsOf } from './rivals';
import { neighboursOf, type Neighbour } from './similar';
import { topicOf, type Topic } from './topic';

const MOST_SIMILAR = 5;
const CITY_DIGITS = 4;
const PROVINCE_DIGITS = 2;

const selectProjects = compiledOnce((db, ids: string[]) =>
  db.selectFrom('notices').select('projectId').where('id', 'in', ids),
);

export const outlookOf = remembered(async (db, id: string): Promise<Outlook> => {
  const topic = await topicOf(db, id);
  const city = topic.region?.slice(0, CITY_DIGITS);
  const [history, anywhere, nearby] = await Promise.all([
    historyOf(db, topic),
    neighboursOf(db, topic),
    city ? neighboursOf(db, topic, { region: city }) : [],
  ]);
  const listed = await selectProjects(db, [id, ...history.map((past) => past.id)]);
  const seen = new Set(listed.map(({ projectId }) => projectId));
  const similar = [...nearby, ...anywhere]
    .sort((a, b) => b.score - a.score)
    .filter(({ projectId }) => !seen.has(projectId) && seen.add(projectId))
    .slice(0, MOST_SIMILAR)
    .map(({ projectId, score, publishedAt, ...notice }) => ({ ...notice, day: publishedAt.slice(0, 10) }));
  return { history, similar, rivals: topic.isDecided ? [] : await likelyRivals(db, topic, history) };
});

/** From the buyer and its city, or failing those from its province. */
async function likelyRivals(db: Db, topic: Topic, history: PastPurchase[]): Promise<Rival[]> {
  const { region } = topic;
  if (!region) return rivalsOf(db, history, []);
  const wonWithin = (digits: number): Promise<Neighbour[]> =>
    neighboursOf(db, topic, { region: region.slice(0, digits), won: true });
  const rivals = await rivalsOf(db, history, await wonWithin(CITY_DIGITS));
  return rivals.length > 0 ? rivals : rivalsOf(db, [], await wonWithin(PROVINCE_DIGITS));
}

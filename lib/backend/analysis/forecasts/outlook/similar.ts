import { sql } from 'kysely';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import { subjectOf } from '../subject';
import { ALIKE, type Topic } from './topic';

const HITS_LOOKED_AT = 3000;
const HITS_COMPARED = 150;
const MOST_PHRASES = 16;
const PHRASE_LENGTH = 4;
const COLUMNS = ['id', 'projectId', 'title', 'publishedAt', 'buyer', 'region', 'amount'] as const;
const HAS_WINNER = sql<boolean>`exists (select 1 from ledger
  where ledger."projectId" = notices."projectId" and winner is not null)`;

export type Neighbour = Pick<Schema['notices'], (typeof COLUMNS)[number]> & { score: number };

interface Among {
  /** A division's code. */
  region?: string;
  /** Only projects with a known winner, which newer tenders would otherwise crowd out. */
  won?: boolean;
}

/** Other projects with a like subject, a notice each, the most alike first. */
export async function neighboursOf(
  db: Db,
  topic: Topic,
  { region = '', won = false }: Among = {},
): Promise<Neighbour[]> {
  if (!topic.subject) return [];
  const terms = phrasesOf(topic.subject).map((text) => ({ text, field: 'title' as const }));
  const { query, key } = noticesMatching(db, { groups: [terms], excluded: [] });
  const hits = await db
    .selectFrom('notices')
    .select(COLUMNS)
    .where('sortKey', 'in', query.select(key.as('key')).orderBy(key, 'desc').limit(HITS_LOOKED_AT))
    .where('sample', '=', topic.sample)
    .where('originalId', 'is', null)
    .$if(region !== '', (found) => found.where(inRegions('region', [region])))
    .$if(won, (found) => found.where(HAS_WINNER))
    .orderBy('sortKey', 'desc')
    .limit(HITS_COMPARED)
    .execute();
  const seen = new Set([topic.projectId]);
  return hits
    .filter(({ projectId }) => !seen.has(projectId) && seen.add(projectId))
    .map((hit) => ({ ...hit, score: topic.likenessTo(subjectOf(hit.title, hit.buyer, hit.region)) }))
    .filter(({ score }) => score >= ALIKE)
    .sort((a, b) => b.score - a.score);
}

/** Every run of a few characters. The end of a name says most about what is bought. */
function phrasesOf(subject: string): string[] {
  const characters = [...subject];
  const length = Math.min(characters.length, characters.length <= 6 ? PHRASE_LENGTH - 1 : PHRASE_LENGTH);
  const phrases = characters.slice(length - 1).map((_, at) => characters.slice(at, at + length).join(''));
  return [...new Set(phrases)].slice(-MOST_PHRASES);
}

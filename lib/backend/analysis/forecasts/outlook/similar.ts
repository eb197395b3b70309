import { sql } from 'kysely';
import { subjectOf } from '@/lib/backend/analysis/forecasts/subject';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Db, Flag, Schema } from '@/lib/backend/platform/store/schema';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import { ALIKE, type Topic } from './topic';

const HITS_LOOKED_AT = 3000;
const HITS_COMPARED = 150;
const MOST_PHRASES = 16;
const PHRASE_LENGTH = 4;
const COLUMNS = ['id', 'projectId', 'title', 'publishedAt', 'buyer', 'region', 'amount'] as const;

/** A hit's key, region and whether its project has a known winner. One text for all is far quicker to pass than rows. */
const HITS = sql<string | null>`string_agg("sortKey" || ' ' || coalesce(region, '') || ' ' || case when exists (
  select 1 from ledger where ledger."projectId" = notices."projectId" and winner is not null) then 'won' else '' end, ',')`;

export type Neighbour = Pick<Schema['notices'], (typeof COLUMNS)[number]> & { score: number };

interface Among {
  /** A division's code. */
  region?: string;
  /** Only projects with a known winner, which newer tenders would otherwise crowd out. */
  won?: boolean;
}

/** The newest notices whose titles share a phrase with a subject. A notice's page chooses among them five times. */
const hitsFor = remembered(async (db, subject: string, sample: Flag): Promise<string> => {
  const terms = phrasesOf(subject).map((text) => ({ text, field: 'title' as const }));
  const { query, key } = noticesMatching(db, { groups: [terms], excluded: [] });
  const { hits } = await db
    .selectFrom('notices')
    .select(HITS.as('hits'))
    .where('sortKey', 'in', query.select(key.as('key')).orderBy(key, 'desc').limit(HITS_LOOKED_AT))
    .where('sample', '=', sample)
    .where('originalId', 'is', null)
    .executeTakeFirstOrThrow();
  return hits ?? '';
});

const selectNeighbours = compiledOnce((db, keys: number[]) =>
  db.selectFrom('notices').select(COLUMNS).where('sortKey', 'in', keys).orderBy('sortKey', 'desc'),
);

/** Other projects with a like subject, a notice each, the most alike first. */
export async function neighboursOf(
  db: Db,
  topic: Topic,
  { region = '', won = false }: Among = {},
): Promise<Neighbour[]> {
  if (!topic.subject) return [];
  const wanted = new RegExp(`(?<=^|,)\\d+(?= ${region}\\d* ${won ? 'won' : ''})`, 'g');
  const keys = ((await hitsFor(db, topic.subject, topic.sample)).match(wanted) ?? []).map(Number);
  const seen = new Set([topic.projectId]);
  const neighbours: Neighbour[] = [];
  for (const hit of await selectNeighbours(db, keys.sort((a, b) => b - a).slice(0, HITS_COMPARED))) {
    if (seen.has(hit.projectId)) continue;
    seen.add(hit.projectId);
    const score = topic.likenessTo(subjectOf(hit.title, hit.buyer, hit.region));
    if (score >= ALIKE) neighbours.push(Object.assign(hit, { score }));
  }
  return neighbours.sort((a, b) => b.score - a.score);
}

/** Every run of a few characters. The end of a name says most about what is bought. */
function phrasesOf(subject: string): string[] {
  const characters = [...subject];
  const length = Math.min(characters.length, characters.length <= 6 ? PHRASE_LENGTH - 1 : PHRASE_LENGTH);
  const phrases = characters.slice(length - 1).map((_, at) => characters.slice(at, at + length).join(''));
  return [...new Set(phrases)].slice(-MOST_PHRASES);
}

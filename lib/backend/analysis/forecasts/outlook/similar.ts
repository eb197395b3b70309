import { sql } from 'kysely';
import { subjectOf } from '@/lib/backend/analysis/forecasts/subject';
import { inSlices } from '@/lib/backend/platform/store/slices';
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

/** So many keys are still a short read. */
const KEYS_AT_ONCE = 256;

/** Each hit's key and region, which an index holds. One text for all is far quicker to pass than rows. */
const HITS = sql<string | null>`string_agg("sortKey" || ' ' || coalesce(region, ''), ',')`;

const IS_WON = sql<boolean>`exists (select 1 from ledger where ledger."projectId" = notices."projectId" and winner is not null)`;

type Hit = Pick<Schema['notices'], (typeof COLUMNS)[number]>;

export type Neighbour = Hit & { score: number };

interface Among {
  /** A division's code. */
  region?: string;
  /** Only projects with a known winner, which newer tenders would otherwise crowd out. */
  won?: boolean;
}

/** The newest notices whose titles share a phrase with a subject. A notice's page chooses among them five times. */
const hitsFor = remembered(async (db, subject: string): Promise<string> => {
  const terms = phrasesOf(subject).map((text) => ({ text, field: 'title' as const }));
  const { query, key } = noticesMatching(db, { groups: [terms], excluded: [] });
  const newest = query
    .select([key.as('sortKey'), 'notices.region', 'notices.originalId'])
    .orderBy(key, 'desc')
    .limit(HITS_LOOKED_AT);
  const { hits } = await db
    .selectFrom(newest.as('newest'))
    .select(HITS.as('hits'))
    .where('originalId', 'is', null)
    .executeTakeFirstOrThrow();
  return hits ?? '';
});

const selectHits = compiledOnce((db, keys: number[], sample: Flag, onlyWon: Flag, most: number) =>
  db
    .selectFrom('notices')
    .select(COLUMNS)
    .where('sortKey', 'in', keys)
    .where('sample', '=', sample)
    .where(sql<boolean>`(${onlyWon} = 0 or ${IS_WON})`)
    .orderBy('sortKey', 'desc')
    .limit(most),
);

/** Rows are read only until there are enough. */
async function newestHits(db: Db, { subject, sample }: Topic, { region = '', won }: Among): Promise<Hit[]> {
  const inRegion = new RegExp(`(?<=^|,)\\d+(?= ${region})`, 'g');
  const keys = ((await hitsFor(db, subject)).match(inRegion) ?? []).map(Number).sort((a, b) => b - a);
  const hits: Hit[] = [];
  for (const some of inSlices(keys, KEYS_AT_ONCE)) {
    hits.push(...(await selectHits(db, some, sample, won ? 1 : 0, HITS_COMPARED - hits.length)));
    if (hits.length === HITS_COMPARED) break;
  }
  return hits;
}

/** Other projects with a like subject, a notice each, the most alike first. */
export async function neighboursOf(db: Db, topic: Topic, among: Among = {}): Promise<Neighbour[]> {
  if (!topic.subject) return [];
  const seen = new Set([topic.projectId]);
  const neighbours: Neighbour[] = [];
  for (const hit of await newestHits(db, topic, among)) {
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

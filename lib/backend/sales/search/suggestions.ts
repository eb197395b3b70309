import type { ActorContext } from '@/lib/backend/access/handler';
import { selectLines } from '@/lib/backend/records/product-lines/queries';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { ProductLineOption } from '@/lib/contract/product-lines';
import { normalizeForSearch } from '@/lib/domain/search-text';
import { formatDay, type Instant } from '@/lib/domain/time';
import { loadSynonyms } from './synonyms';

const SHOWN = 8;

const selectRecent = compiledOnce((db, userId: string, limit: number) =>
  db
    .selectFrom('searches')
    .select('keyword')
    .where('userId', '=', userId)
    .where('cleared', '=', 0)
    .groupBy('keyword')
    .orderBy(({ fn }) => fn.max('searchedAt'), 'desc')
    .limit(limit),
);

export async function recentSearches({ db, actor }: ActorContext, limit = SHOWN): Promise<string[]> {
  const rows = await selectRecent(db, actor.userId, limit);
  return rows.map(({ keyword }) => keyword);
}

const upsertSearch = compiledOnce((db, userId: string, day: string, keyword: string, searchedAt: Instant) =>
  db
    .insertInto('searches')
    .values({ userId, day, keyword, searchedAt, cleared: 0 })
    .onConflict((conflict) => conflict.columns(['userId', 'day', 'keyword']).doUpdateSet({ searchedAt, cleared: 0 })),
);

export async function noteSearch({ db, actor, now }: ActorContext, keyword: string): Promise<void> {
  await upsertSearch(db, actor.userId, formatDay(now), keyword, now);
}

export async function productWords(db: Db): Promise<(ProductLineOption & { words: string[] })[]> {
  const lines = await selectLines(db).select('words').execute();
  return lines.map((line) => ({ ...line, words: fromJson(line.words) }));
}

/** One's own searches come first, then product words, then the companies whose name begins so. */
export async function suggestions(context: ActorContext, typed: string): Promise<string[]> {
  const { db } = context;
  const [recent, lines, synonyms, companies] = await Promise.all([
    recentSearches(context, 200),
    productWords(db),
    loadSynonyms(db),
    db.selectFrom('companies').select('name').where('name', '>=', typed).orderBy('name').limit(SHOWN).execute(),
  ]);
  const wanted = normalizeForSearch(typed);
  const known = [
    ...recent,
    ...lines.flatMap(({ words }) => words),
    ...synonyms.flat(),
    ...companies.map(({ name }) => name),
  ];
  const fitting = known.filter((word) => word !== typed && normalizeForSearch(word).includes(wanted));
  return [...new Set(fitting)].slice(0, SHOWN);
}

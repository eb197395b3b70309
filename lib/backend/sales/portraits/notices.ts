import { sql } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import { findNotices } from '@/lib/backend/sales/search/filters';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import { fromJson } from '@/lib/backend/platform/core/json';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { NamedQuery, Words } from '@/lib/contract/portraits';
import { normalizeForSearch } from '@/lib/domain/search-text';
import { DAY, formatDay, startOf } from '@/lib/domain/time';
import { TYPE } from '@/lib/domain/notice-types';
import { wordFinder } from './segment';

// These count notices as the search does, because its list is what their figures lead to.

const TITLES_READ = 2000;

export async function callsByMonth(
  searcher: Searcher,
  query: Omit<NamedQuery, 'side'>,
): Promise<{ month: string; notices: number }[]> {
  const found = await findNotices(searcher, { ...query, companyRole: 'buyer', type: [TYPE.tender] });
  const months = found.query
    .select([sql<string>`substr(notices."publishedAt", 1, 7)`.as('month'), sql<number>`count(*)`.as('notices')])
    .groupBy(sql`1`)
    .orderBy('month');
  return rememberedRows(searcher.db, months);
}

export async function frequentWords(searcher: Searcher, { side, ...query }: NamedQuery, most: number): Promise<Words> {
  const company = await findMain(searcher.db, query.companyId);
  return frequentWordsOf(searcher, { ...query, companyRole: side }, most, company.name);
}

/** The commonest words in the titles that a filter finds, but none that is part of `name`. */
export async function frequentWordsOf(
  searcher: Searcher,
  filter: NoticeFilter,
  most: number,
  name = '',
): Promise<Words> {
  const [found, wordsIn] = await Promise.all([findNotices(searcher, filter), wordFinder()]);
  const latest = await found.query
    .select(['notices.title', 'notices.publishedAt', 'notices.buyer', 'notices.agency', 'notices.winners'])
    .orderBy(found.key, 'desc')
    .limit(TITLES_READ + 1)
    .execute();
  const firstUnread = latest[TITLES_READ]?.publishedAt.slice(0, 10);
  const since = firstUnread ? formatDay((startOf(firstUnread) ?? 0) + DAY) : null;
  const notices = latest.filter(({ publishedAt }) => !since || publishedAt >= since);

  const ownName = normalizeForSearch(name);
  const uses = new Map<string, number>();
  for (const { title, buyer, agency, winners } of notices) {
    const subject = [buyer, agency, ...fromJson(winners)].reduce<string>(
      (rest, party) => (party ? rest.replaceAll(party, '，') : rest),
      title,
    );
    for (const word of new Set(wordsIn(normalizeForSearch(subject)))) {
      if (!ownName.includes(word)) uses.set(word, (uses.get(word) ?? 0) + 1);
    }
  }
  const titles = notices.map(({ title }) => normalizeForSearch(title));
  const words = [...uses]
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([word]) => ({ word, notices: titles.filter((title) => title.includes(word)).length }));
  return { since, words: words.sort((a, b) => b.notices - a.notices) };
}

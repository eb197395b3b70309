import type { Translate } from '@/lib/backend/platform/core/wording';
import { linksOf } from '@/lib/backend/records/projects/listing';
import { lineFactsOf } from '@/lib/backend/records/product-lines/queries';
import { fitGrounds, fitsOf, type Searcher } from './fit';
import { fromJson } from '@/lib/backend/platform/core/json';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { mapPage } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { NoticePage } from '@/lib/contract/notices';
import { normalizeForSearch } from '@/lib/domain/search-text';
import { findNotices } from './filters';
import { headOf, type NoticeColumns } from '@/lib/backend/records/notices/head';
import { pageOfFound } from './page';
import { bodyPassages } from '@/lib/backend/records/notices/prepare';
import { snippetIn } from '@/lib/backend/records/notices/snippet';

export async function searchNotices(searcher: Searcher, input: NoticeQuery, t: Translate): Promise<NoticePage> {
  const { db, now } = searcher;
  const [found, ranking] = await Promise.all([
    findNotices(searcher, input),
    input.sortField === 'fit' ? fitGrounds(searcher) : undefined,
  ]);
  const page = await pageOfFound(searcher, found, input, ranking ?? []);
  const asked = { words: found.words, synonyms: found.synonyms };
  if (page.rows.length === 0) return { ...page, rows: [], ...asked };
  const grounds = ranking ?? (await fitGrounds(searcher));
  const [snippets, links, lines, fits] = await Promise.all([
    snippetsOf(db, page.rows, found.words),
    linksOf(db, page.rows, now),
    lineFactsOf(
      db,
      page.rows.map(({ sortKey }) => sortKey),
    ),
    fitsOf(
      db,
      grounds,
      page.rows.map(({ id }) => id),
      t,
    ),
  ]);
  const listed = mapPage(page, (notice) => ({
    ...notice,
    ...headOf(notice, links(notice), now),
    ...lines(notice.sortKey),
    winners: fromJson(notice.winners),
    snippet: snippets.get(notice.id) ?? null,
    fit: fits.get(notice.id) ?? { score: 0, reasons: [] },
    read: Boolean(notice.read),
  }));
  return { ...listed, ...asked };
}

/** For each notice whose title lacks a word, the passage that shows why it was found. */
async function snippetsOf(db: Db, notices: NoticeColumns[], words: string[]): Promise<Map<string, string | null>> {
  const lacking = new Map(
    notices.map(({ id, title }) => [id, words.filter((word) => !normalizeForSearch(title).includes(word))]),
  );
  const ids = [...lacking].flatMap(([id, missing]) => (missing.length > 0 ? id : []));
  if (ids.length === 0) return new Map();
  const readings = await db
    .selectFrom('readings')
    .select(['noticeId', 'facts', 'text', 'attachmentText'])
    .where('noticeId', 'in', ids)
    .execute();
  return new Map(
    readings.map((reading) => {
      const facts = storedFacts(reading.facts);
      return [
        reading.noticeId,
        snippetIn([...bodyPassages(facts, reading), ...facts.winners], lacking.get(reading.noticeId) ?? []),
      ];
    }),
  );
}

import { fromJson } from '@/lib/backend/platform/core/json';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { headOf } from '@/lib/backend/records/notices/head';
import { lineFactsOf } from '@/lib/backend/records/product-lines/queries';
import { linksOf } from '@/lib/backend/records/projects/listing';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { NoticeListRow, NoticePage } from '@/lib/contract/notices';
import type { Locale } from '@/lib/domain/locales';
import { findNotices, isStanding } from './filters';
import { fitsOf, rankingFor } from './fit';
import { readAmong } from './marks';
import { pageOfFound, pageOfStanding } from './page';
import { passagesOf } from './passages';
import { rememberedBySearcher, type Searcher } from './searcher';

export async function searchNotices(searcher: Searcher, input: NoticeQuery, locale: Locale): Promise<NoticePage> {
  const { page, originals } = await (isStanding(input) ? standingPage : unreadPage)(searcher, input, locale);
  const read = await readAmong(searcher.db, searcher.userId, originals);
  if (read.size === 0) return page;
  return { ...page, rows: page.rows.map((row, at) => (read.has(originals[at] ?? '') ? { ...row, read: true } : row)) };
}

interface UnreadPage {
  page: NoticePage;
  /** For each row, the notice that its marks are kept on. */
  originals: string[];
}

/** The page, as if the user had opened none of it. */
async function unreadPage(searcher: Searcher, input: NoticeQuery, locale: Locale): Promise<UnreadPage> {
  const { db, now } = searcher;
  const ranking = await rankingFor(searcher);
  const found = isStanding(input) ? null : await findNotices(searcher, input);
  const { words = [], synonyms = [] } = found ?? {};
  const { pageNo, pageSize, totalPage, totalRows, totalCapped, rows } = await (found
    ? pageOfFound(searcher, found, input, ranking)
    : pageOfStanding(searcher, input, ranking));
  const notices = rows.map(({ notice }) => notice);
  const keys = notices.map(({ sortKey }) => sortKey);
  const [fitOf, passages, linksTo, linesOf] = await Promise.all([
    fitsOf(db, ranking, keys, translatorFor(locale)),
    passagesOf(db, notices, words),
    linksOf(db, notices, now),
    lineFactsOf(db, keys),
  ]);
  const listed = rows.map(({ notice, folded, lotsOf, stray }): NoticeListRow => {
    const { id, sortKey, type, projectNo, region, buyer, agency, budget, awardAmount, amount } = notice;
    const { bidDeadline, documentDeadline } = notice;
    const [winners, snippet, fit] = [fromJson(notice.winners), passages.get(id) ?? null, fitOf(sortKey)];
    return Object.assign(
      headOf(notice, linksTo(notice), now),
      linesOf(sortKey),
      { type, projectNo, region, buyer, agency, budget, winners, awardAmount, bidDeadline, documentDeadline, amount },
      { snippet, fit, folded, lotsOf, stray, read: false },
    );
  });
  const page = { pageNo, pageSize, totalPage, totalRows, totalCapped, rows: listed, words, synonyms };
  return { page, originals: notices.map(({ id, originalId }) => originalId ?? id) };
}

const standingPage = rememberedBySearcher(unreadPage);

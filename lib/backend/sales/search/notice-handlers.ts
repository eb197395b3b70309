import type { Handlers } from '@/lib/backend/access/handler';
import { countToCap } from '@/lib/backend/platform/store/paging';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { noticeCalls } from '@/lib/contract/notices';
import { searcherOf } from './searcher';
import { leftOutBy } from './left-out';
import { noticeDetail } from './notice-detail';
import { searchNotices } from './search';

const overviewOf = remembered(async (db) => {
  const [{ totalRows, totalCapped }, newest, sample] = await Promise.all([
    countToCap(db, db.selectFrom('notices')),
    db.selectFrom('notices').select('publishedAt').orderBy('sortKey', 'desc').limit(1).executeTakeFirst(),
    db.selectFrom('batches').select('id').where('kind', '=', 'sample').limit(1).executeTakeFirst(),
  ]);
  return { total: totalRows, totalCapped, hasSample: !!sample, newestPublishedAt: newest?.publishedAt ?? null };
});

export const noticeHandlers: Handlers<typeof noticeCalls> = {
  'POST /workbenches/straw/subject/search': (input, context) =>
    searchNotices(searcherOf(context), input, context.locale),

  'POST /workbenches/search/leftOut': (filter, context) => leftOutBy(searcherOf(context), filter),

  'GET /workbenches/straw/subject/detail/{id}': ({ id, keyword = '' }, { db, now, t }) =>
    noticeDetail(db, id, keyword, now, t),

  'GET /workbenches/straw/subject/overview': async (_input, { db, now }) => ({ now, ...(await overviewOf(db)) }),
};

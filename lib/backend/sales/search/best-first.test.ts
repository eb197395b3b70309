import { occasionOf } from '@/lib/backend/platform/services';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import { addDays } from '@/lib/domain/days';
import { formatDay } from '@/lib/domain/time';
import { rankedByFit } from './best-first';
import { findNotices } from './filters';
import { rankingFor } from './fit';
import { keysOf } from './leading';
import { inOrder } from './order';

describeOnBothDatabases('the order by fit', (dialect) => {
  test('is exact to the end of each page, though costly grounds lift and sink rows far', async () => {
    const workbench = await openTestWorkbench(dialect);
    const [admin, user] = [await workbench.signIn(), await workbench.signIn('sales')];
    const today = formatDay(workbench.clock.now());
    const buyers = ['青岚市气象局', '中国电信股份有限公司青岚分公司', '中国移动通信集团有限公司', '青岚市统计局'];
    await workbench.store(
      Array.from({ length: 40 }, (_, at) => ({
        title: `第${at}校区机房改造招标公告`,
        buyer: buyers[at % 4],
        publishedAt: addDays(today, -(at % 17)),
        budget: `${5 + ((at * 7) % 11) ** 3}万元`,
      })),
    );
    await user.call('POST /workbenches/customer/add', { name: buyers[0]! });
    await admin.call('POST /workbenches/ourCompany/add', { name: '中国移动', kind: 'own' });
    const searcher = { db: workbench.db, userId: user.userId, ...occasionOf(workbench) };
    const ranking = await rankingFor(searcher);
    expect(ranking.costly).toEqual(expect.arrayContaining([12, -12]));
    for (const sortOrder of ['desc', 'asc']) {
      for (const pageNo of [1, 2, 5, 13]) {
        const input = { keyword: '机房', sortField: 'fit', sortOrder, pageNo, pageSize: 3 } as NoticeQuery;
        const found = await findNotices(searcher, input);
        const all = await keysOf(searcher.db, found, inOrder(found, input, ranking, searcher.now), 100);
        const keys = (await rankedByFit(searcher, found, input, { ranking, strays: [], atOnce: 1 })).map(
          ({ sortKey }) => sortKey,
        );
        expect(keys.slice(0, 3 * pageNo)).toEqual(all.slice(0, 3 * pageNo));
        expect(keys.toSorted()).toEqual(all.toSorted());
      }
    }
    await workbench.close();
  });
});

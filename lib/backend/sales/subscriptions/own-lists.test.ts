import { accountTeam } from '@/lib/backend/sales/customers/testing/accounts';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

describeOnBothDatabases("a subscription to a user's own lists", (dialect) => {
  const { bench, rep, add, tenders } = accountTeam(dialect);

  test('catches only the notices of their customers, or of the companies that they watch', async () => {
    await add('青岚市教育局');
    await rep.call('POST /workbenches/company/monitor/save', { companyName: '青岚市水利局' });
    const subscribe = async (name: string, filter: object) =>
      (await rep.call('POST /subscriptions/save', { name, filter, mode: 'digest', channels: 'bell' })).id;
    const buyersCaught = async (id: string) =>
      (await rep.call('GET /subscriptions/hits', { id })).rows.map(({ buyer }) => buyer);
    const customers = await subscribe('客户', { myCustomers: true });
    const watched = await subscribe('关注', { watched: 'all' });

    await tenders(['青岚市教育局', '青岚市水利局', '青岚市林业局']);
    await bench.runJobs();
    expect([await buyersCaught(customers), await buyersCaught(watched)]).toEqual([['青岚市教育局'], ['青岚市水利局']]);
  });
});

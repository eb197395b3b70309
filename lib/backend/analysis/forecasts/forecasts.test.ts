import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { occasionOf } from '@/lib/backend/platform/services';
import { award, contract, FIRST, SECOND, tender } from '@/lib/backend/records/projects/testing/notices';
import { deleteNotices } from '@/lib/backend/records/notices/write';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

const region = '浙江省宁波市';
const call = (buyer: string, name: string, publishedAt: string, budget = '100万元') => ({
  ...{ buyer, publishedAt, region, budget },
  title: `${buyer}${name}竞争性磋商公告`,
});

describeOnBothDatabases('forecasts', (dialect) => {
  const { workbench, admin: user } = sharedWorkbench(dialect);

  async function store(...rows: Record<string, unknown>[]) {
    const { ids } = await workbench.store(rows);
    await workbench.runJobs();
    return ids as [string, string, ...string[]];
  }
  const search = (input: object) => user.call('POST /workbenches/forecast/intention/search', input);
  const list = async (keyword: string, more = {}) => (await search({ keyword, ...more })).rows;

  test('an intention is forecast item by item, and each closes with its own call', async () => {
    const buyer = '青岚市水利局';
    const items = [
      { name: '视频监控系统（一期）', budget: '80万元', need: '新建摄像机', expectedMonth: '2026-06' },
      { name: '办公家具', budget: '12万元', expectedMonth: '2026-03' },
      { name: '食堂食材配送' },
    ];
    const [noticeId] = await store({
      title: `${buyer}2026年政府采购意向`,
      publishedAt: '2026-02-01',
      buyer,
      region,
      items,
    });
    const [first, ...rest] = await list(buyer);
    expect(first).toMatchObject({
      kind: 'intention',
      amount: 80_000_000,
      windowStart: '2026-06-01',
      windowEnd: '2026-06-30',
    });
    expect(rest).toMatchObject([{ name: '办公家具', overdue: true }, { windowEnd: null }]);
    expect(await list(buyer, { withinDays: 10 })).toMatchObject([{ name: '办公家具' }]);
    expect(await list(buyer, { minAmount: 50, region: '33' })).toHaveLength(1);
    const lines = await user.call('GET /workbenches/straw/subject/subject/product');
    const { keyCode } = lines.find(({ name }) => name.includes('视频'))!;
    expect(await list(buyer, { keyCode })).toEqual([first]);

    await store(call(buyer, '视频监控系统（二期）', '2026-05-01'), call('青岚市民政局', '办公家具', '2026-05-01'));
    expect(await list(buyer)).toHaveLength(3);
    const [callId] = await store(call(buyer, '视频监控系统（一期）采购项目', '2026-05-08'));
    for (const id of [noticeId, first!.id]) {
      const intention = await user.call('GET /workbenches/straw/subject/forecast/{id}', { id });
      expect(intention.items).toMatchObject([
        { id: first!.id, state: 'tendered', closedById: callId },
        { state: 'open' },
        {},
      ]);
    }

    await workbench.db.transaction().execute((tx) => deleteNotices(tx, [callId], occasionOf(workbench)));
    await workbench.runJobs();
    expect(await list(buyer)).toHaveLength(3);
  });

  test('a service contract is forecast from its end, with its supplier, until it is tendered again', async () => {
    const own = { buyer: '青岚市教育局' };
    const signed = contract('2025-07-10', FIRST, '120万元', own);
    await store(tender('2025-06-01', '2025-06-21', own), award('2025-06-25', FIRST, '120万元', own), {
      ...signed,
      text: `${signed.text}\n合同签订日期：2025年7月1日\n服务期限：自合同签订之日起1年`,
    });
    const [forecast, ...others] = await list(own.buyer);
    expect(others).toEqual([]);
    expect(forecast).toMatchObject({
      ...{ name: '校园专线租用项目', windowEnd: '2026-06-30', suppliers: [{ name: FIRST }] },
      grounds: { kind: 'contract', endsOn: '2026-06-30', estimated: false },
    });
    const { id, buyerId, suppliers } = forecast!;
    expect(await list('', { supplierId: suppliers[0]!.id, companyId: buyerId })).toEqual([forecast]);
    expect(await user.call('POST /workbenches/straw/subject/forecast/history', { id })).toMatchObject([
      { winners: [{ name: FIRST }], amount: 120_000_000, share: 0.8 },
    ]);

    const [callId] = await store(tender('2026-05-06', '2026-05-27', { ...own, number: 'QL2026-ZB-0900' }));
    expect(await user.call('GET /workbenches/forecast/project/forecast/{id}', { id })).toMatchObject({
      closedById: callId,
    });
  });

  test("a notice shows the buyer's earlier winners, rivals from nearby, and similar notices", async () => {
    const [here, near] = [{ buyer: '栖霞岭市教育局' }, { buyer: '落雁洲市教育局', number: 'LYZ2025-ZB-0007' }];
    const before = { ...here, number: 'QXL2024-ZB-0001' };
    const [callId, resultId] = await store(
      tender('2026-05-01', '2026-05-21', { ...here, number: 'QXL2026-ZB-0002' }),
      award('2024-06-25', SECOND, '135万元', before),
      tender('2024-06-01', '2024-06-21', before),
      award('2025-03-01', '远山通信有限公司', '90万元', near),
      call(here.buyer, '课桌椅', '2025-01-01'),
    );
    const { history, rivals, similar } = await user.call('GET /workbenches/straw/subject/outlook/{id}', { id: callId });
    expect(history).toMatchObject([{ resultId, share: 0.9 }]);
    expect(rivals[0]).toMatchObject({ name: SECOND, wins: [{ id: resultId, day: '2024-06-25', sameBuyer: true }] });
    expect(rivals.map(({ name }) => name)).toContain('远山通信有限公司');
    expect(similar.map(({ buyer }) => buyer)).toContain(near.buyer);
    expect(similar.map(({ buyer }) => buyer)).not.toContain(here.buyer);
    const decided = await user.call('GET /workbenches/straw/subject/outlook/{id}', { id: resultId });
    expect(decided).toMatchObject({ history: [], rivals: [] });
  });

  test("yearly purchases are found in any order of arrival, and across staff's merge of two names", async () => {
    const [buyer, renamed] = ['青岚市融媒体中心', '青岚市广播电视台'];
    await store(call(buyer, '节目传输服务', '2025-06-10', '60万元'), call(buyer, '演播室改造工程', '2025-06-10'));
    await store(call(renamed, '节目传输服务', '2024-06-01'), call(buyer, '演播室改造工程', '2024-06-01'));
    expect(await list(buyer)).toEqual([]);
    const idOf = async (keyword: string) =>
      (await user.call('GET /workbenches/companyRecord/page', { keyword })).rows[0]!.id;
    const id = await idOf(renamed);
    await user.call('POST /workbenches/companyRecord/merge', { id, intoId: await idOf(buyer) });
    await workbench.runJobs();
    expect(await list(buyer)).toMatchObject([
      {
        amount: 60_000_000,
        windowStart: '2026-03-12',
        windowEnd: '2026-09-08',
        grounds: { kind: 'recurring', years: 2 },
      },
    ]);
    await user.call('POST /workbenches/companyRecord/unmerge', { id });
    await workbench.runJobs();
    expect(await list(buyer)).toEqual([]);
  });

  test('the hit rate waits for 30 ended windows, counts an early call as a miss, and equals its lists', async () => {
    const rate = () => user.call('GET /workbenches/forecast/hitRate');
    expect(await rate()).toMatchObject({ rate: null, waiting: 0 });
    const buyers = Array.from({ length: 30 }, (_, at) => `青岚市第${at + 1}中学`);
    await store(
      ...buyers.map((buyer) => call(buyer, '2024年网络运维服务', '2024-04-01')),
      ...buyers.slice(0, 12).map((buyer) => call(buyer, '2025年网络运维服务', '2025-04-20')),
      call(buyers[12]!, '网络运维服务', '2024-10-01'),
    );
    expect(await rate()).toEqual({ judged: 30, hits: 12, rate: 0.4, sample: false, waiting: 0 });
    expect(await search({ state: 'judged' })).toMatchObject({ totalRows: 30 });
    expect(await search({ state: 'hit' })).toMatchObject({ totalRows: 12 });
    expect(await search({ state: 'lapsed', kind: 'recurring', sortField: 'amount' })).toMatchObject({ totalRows: 17 });
  });

  test('odd words are text, and an unknown id is not found', async () => {
    for (const keyword of ['%', '_', "' or 1=1", '"']) expect(await list(keyword)).toEqual([]);
    expect(await user.send('POST /workbenches/forecast/intention/search', { keyword: 'a '.repeat(30) })).toMatchObject({
      status: 400,
    });
    for (const path of ['forecast/project/forecast', 'straw/subject/forecast', 'straw/subject/outlook']) {
      expect((await user.request(`/workbenches/${path}/none`)).status).toBe(404);
    }
  });
});

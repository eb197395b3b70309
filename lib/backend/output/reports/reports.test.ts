import { text } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { EGRET, market, MOBILE, SCHOOLS, SPRUCE, won } from '@/lib/backend/analysis/statistics/testing/market';
import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { formatWan, fromWan } from '@/lib/domain/money';
import { startOf } from '@/lib/domain/time';
import { sendReports } from './saved/send';
import { blocksOf, cellsOf, contest, LIBRARY, queryOf, rowsOf, TELECOM, textOf } from './testing/reading';

const APRIL = { startDate: '2026-04-01', endDate: '2026-04-30' };

describeOnBothDatabases('reports', (dialect) => {
  let bench: TestWorkbench, admin: TestUser, sales: TestUser, noticeIds: string[];
  const lots = async (address: string) =>
    (await sales.call('POST /workbenches/statistic/company/history', queryOf(address))).totals;

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    [admin, sales] = [await bench.signIn(), await bench.signIn('sales')];
    noticeIds = (await bench.store([...contest(), ...market()])).ids;
  });
  afterAll(() => bench.close());

  test('totals stand against periods of equal length, and an empty one gives no rate', async () => {
    const report = await sales.call('GET /workbenches/report/data', APRIL);
    expect(rowsOf(report, 'totals')).toEqual([
      ['本期 2026-04-01 至 2026-04-30', '4', '', '600.00', '', '1'],
      ['上期 2026-03-02 至 2026-03-31', '1', '+300.0%', '40.00', '+1,400.0%', '0'],
      ['去年同期 2025-04-01 至 2025-04-30', '0', '', '—', '', '0'],
    ]);
    expect(textOf(report, 'totals')).toContain('去年同期没有成交记录，不计算增长率。1 项金额未公开。');
    const year = await sales.call('GET /workbenches/report/data');
    expect(textOf(year, 'totals')).toContain('去年同期的记录只分布在 2024-12-31 至 2025-03-10');
  });

  test('a period with no known amount is drawn by count', async () => {
    const report = await sales.call('GET /workbenches/report/data', { startDate: '2026-04-01', endDate: '2026-04-01' });
    expect(blocksOf(report, 'trend')).toMatchObject([{ unit: '项', points: [{ values: [1] }] }]);
  });

  test('a season that one month swamps is put down to collection', async () => {
    const inMonths = (...months: number[]) =>
      months.map((month, at) =>
        won(`第${months.length}批${at}号楼修缮项目`, `2019-0${month}-05`, '望川市档案馆', '望川修缮有限公司', '5万元'),
      );
    const own = await openTestWorkbench(dialect);
    const reader = await own.signIn();
    const season = async () =>
      textOf(await reader.call('GET /workbenches/report/industry', { endDate: '2019-12-31' }), 'season');
    await own.store(inMonths(1, 2, 3, 4, 5, 6, 7, 8, 9, 9));
    expect(await season()).toMatch(/9月成交最多，共 2 项，占 20.0%。$/);
    await own.store(inMonths(...Array(9).fill(9)));
    expect(await season()).toContain('集中导入');
    await own.close();
  });

  test('every point of a chart and every linked figure equals its list', async () => {
    const calls = (['data', 'industry', 'operators'] as const).map((name) =>
      sales.call(`GET /workbenches/report/${name}`),
    );
    const blocks = (await Promise.all(calls)).flatMap(({ sections }) => sections.flatMap((section) => section.blocks));
    const points = blocks.flatMap((block) =>
      block.kind === 'bar' || block.kind === 'ranking'
        ? block.points.map((point) => ({ ...point, unit: block.unit }))
        : [],
    );
    const cells = blocks
      .flatMap((block) => (block.kind === 'table' ? block.rows.flat() : []))
      .filter(({ href, text }) => href?.startsWith('/tenderDetail') && /^\d/.test(text));
    expect(Math.min(points.length, cells.length)).toBeGreaterThan(30);
    for (const { href, values, unit } of points) {
      const list = await lots(href as string);
      expect([href, values[0]]).toEqual([href, unit === '项' ? list.lots : list.amount && list.amount / fromWan(1)]);
    }
    for (const { href, text } of cells) {
      const list = await lots(href!);
      expect([href, text.split(' ')[0]]).toEqual([
        href,
        text.includes('.') ? formatWan(list.amount!) : String(list.lots),
      ]);
    }
  });

  test.each(['data', 'industry', 'operators'] as const)(
    '%s: an empty period says so, and a bad one is refused',
    async (name) => {
      const route = `GET /workbenches/report/${name}` as const;
      const report = await sales.call(route, { startDate: '2020-01-01', endDate: '2020-01-31' });
      expect(textOf(report, 'empty')).toContain('没有符合条件的成交记录。查看最近有数据的一期（截至 2026-04-20）');
      expect(JSON.stringify(report)).not.toMatch(/NaN|Infinity|∞/);
      expect((await sales.send(route, { startDate: '2026-02-01', endDate: '2026-01-01' })).fields).toHaveProperty(
        'endDate',
      );
      expect((await sales.send(route, { startDate: '2001-01-01' })).message).toContain('最长 10 年');
    },
  );

  test("the industry report's sentences come from its figures, and claim nothing that they cannot show", async () => {
    const report = await sales.call('GET /workbenches/report/industry', APRIL);
    expect(textOf(report, 'deals')).toContain('金额已知的 3 项中，中位数为 200.00 万元，平均 200.00 万元');
    expect(textOf(report, 'buyers')).toContain(`2 家采购单位，${LIBRARY}居首，占成交金额的 66.7%`);
    expect(rowsOf(report, 'entrants')).toEqual([[TELECOM, '1', '300.00', '50.0%']]);
    expect(textOf(report, 'season')).toContain('不足以判断淡旺季');
    expect(textOf(report, 'concentration')).toContain('不判断集中度');
    expect(textOf(report, 'coverage')).toContain('25.0% 的项目未公开金额');
    const whole = await sales.call('GET /workbenches/report/industry', { startDate: '2024-01-01' });
    expect(textOf(whole, 'entrants')).toContain('历史数据不足');
  });

  test('an operator’s head office stands for its group, and nothing grows against a period with no data', async () => {
    await admin.call('POST /workbenches/ourCompany/add', { name: '中国移动', kind: 'own' });
    const { batch } = await bench.store([
      won('政务外网项目', '2019-04-08', LIBRARY, '中移建设有限公司', '50万元'),
      won('馆际专线项目', '2019-04-09', LIBRARY, MOBILE, '40万元'),
      won('阅览室改造项目', '2019-04-10', LIBRARY, TELECOM, '30万元'),
    ]);
    const report = await sales.call('GET /workbenches/report/operators', {
      startDate: '2019-04-01',
      endDate: '2019-04-30',
    });
    expect([rowsOf(report, 'overall')[0]![1], rowsOf(report, 'wins').length]).toEqual(['2', 2]);
    expect(rowsOf(report, 'gains')).toEqual([]);
    await withdrawBatch(bench, batch.id);
    await bench.db.deleteFrom('ourCompanies').execute();
  });

  test('the operators are compared, down to a county, with our wins and losses', async () => {
    await admin.call('POST /workbenches/ourCompany/add', { name: MOBILE, kind: 'own' });
    const { ids } = await sales.call('POST /workbenches/pursuit/follow', { ids: [noticeIds[0]!] });
    await bench.db.updateTable('pursuits').set({ stage: 'lost' }).where('id', 'in', ids).execute();
    const report = await sales.call('GET /workbenches/report/operators', { ...APRIL, place: '3302' });
    expect(rowsOf(report, 'overall').slice(0, 2)).toEqual([
      ['中国移动（本集团）', '1', '100.00', '16.7%', '25.0%', '0'],
      ['中国电信', '1', '300.00', '50.0%', '75.0%', '0'],
    ]);
    expect(blocksOf(report, 'regions')[0]).toMatchObject({
      path: [{ text: '全国' }, { text: '浙江省' }, { text: '宁波市' }],
      tiles: expect.arrayContaining([expect.objectContaining({ name: '象山县', figure: '400', note: '中国电信领先' })]),
    });
    expect(rowsOf(report, 'wins').map((row) => row[2])).toEqual([MOBILE]);
    expect(rowsOf(report, 'losses').map((row) => row[2])).toEqual([TELECOM]);
    expect(rowsOf(report, 'gains')).toEqual([[LIBRARY, '中国电信', '300.00', '0.00', '+300.00']]);
    const calls = cellsOf(report, 'purchasing')[0]![2]!;
    expect(calls.text).toBe('1');
    expect((await sales.call('POST /workbenches/straw/subject/search', queryOf(calls.href!))).rows).toMatchObject([
      { buyer: MOBILE },
    ]);
    const colleague = await bench.signIn('sales');
    expect(rowsOf(await colleague.call('GET /workbenches/report/operators', APRIL), 'losses')).toEqual([]);
  });

  test('the tiles of a region add up to it', async () => {
    const tiles = await sales.call('GET /workbenches/miscellaneous/area/tree/map', { place: '33' });
    expect(tiles.filter((tile) => tile.lots > 0)).toMatchObject([
      { name: '宁波市', lots: 7 },
      { key: null, lots: 1 },
    ]);
    expect(tiles).toHaveLength(12);
  });

  test('the companies that did more than before are listed, the greatest rise first', async () => {
    const rising = async (query: object) =>
      (await sales.call('GET /workbenches/statistic/activity/companies', { ...APRIL, ...query })).rows.map(
        ({ name, current, before }) => [name, current.lots, before.lots],
      );
    expect(await rising({})).toEqual([
      [LIBRARY, 2, 0],
      [SCHOOLS, 2, 1],
    ]);
    expect((await rising({ side: 'winner', sortField: 'amount' })).map(([name]) => name)).toEqual([
      TELECOM,
      SPRUCE,
      MOBILE,
    ]);
  });

  test("the team's activity equals its lists, within the caller's data scope", async () => {
    const seller = await bench.signIn('sales');
    await seller.call('POST /workbenches/search/recent', { keyword: '专线' });
    const { ids } = await seller.call('POST /workbenches/pursuit/follow', { ids: noticeIds.slice(0, 3) });
    await bench.db.updateTable('pursuits').set({ stage: 'won' }).where('id', '=', ids[0]!).execute();
    await bench.db.updateTable('pursuits').set({ stage: 'noBid', reason: 'price' }).where('id', '=', ids[1]!).execute();
    const own = await seller.call('GET /workbenches/pursuit/activity', {});
    expect(own.rows).toMatchObject([
      {
        id: seller.userId,
        searches: 1,
        follows: 3,
        bids: 1,
        wins: 1,
        noBids: 1,
        reasons: [{ reason: 'price', count: 1 }],
      },
    ]);
    expect((await seller.call('GET /workbenches/pursuit/activity', APRIL)).total.follows).toBe(0);
    const { rows, current } = await admin.call('GET /workbenches/pursuit/activity', { by: 'department' });
    const bids = (days: object) =>
      admin.call('GET /workbenches/pursuit/page', {
        ...days,
        stage: 'entered',
        dated: 'stagedAt',
        departmentId: rows[0]!.id,
      });
    expect([rows[0]!.bids, (await bids(current)).totalRows, (await bids(APRIL)).totalRows]).toEqual([2, 2, 0]);
  });

  test('the Word file has charts and links, and keeps odd names as text', async () => {
    await bench.store([won('<b>"甲"&乙\u0001项目', '2026-01-05', SCHOOLS, EGRET, '5万元')]);
    const { id } = await sales.call('POST /workbenches/order/add', { kind: 'dataReport', query: 'span=thisYear' });
    await bench.runJobs();
    const zip = await fromBufferPromise(
      Buffer.from(await (await sales.request(`/workbenches/order/download/${id}`)).arrayBuffer()),
    );
    const parts: Record<string, string> = {};
    for await (const entry of zip.eachEntry())
      parts[entry.fileName] = await text(await zip.openReadStreamPromise(entry));
    expect(parts['word/document.xml']).toContain('共收录成交 8 项，合计 725.00 万元');
    expect(parts['word/document.xml']).toContain('&amp;乙');
    expect(parts['word/document.xml']).not.toContain('\u0001');
    expect(parts['word/_rels/document.xml.rels']).toContain('/workbench/tenderDetail?');
    expect(Object.keys(parts).filter((name) => /charts\/[^/]+\.xml$/.test(name)).length).toBeGreaterThan(2);
  });

  test('an outsized sum stays out of totals until it is confirmed, and works do not', async () => {
    const days = { startDate: '2023-10-01', endDate: '2023-10-31' };
    const { ids } = await bench.store([
      won('托养服务采购项目', '2023-10-12', '澄江县残疾人联合会', SPRUCE, '660000万元'),
      won('跨江大桥工程施工', '2023-10-13', '澄江县交通运输局', EGRET, '90000万元'),
    ]);
    const total = () => lots(`/tenderDetail?${new URLSearchParams(days)}`);
    const sum = { noticeId: ids[0]!, amount: fromWan(660_000) };
    expect(await total()).toMatchObject({ amount: fromWan(90_000), absurd: 1 });
    expect((await admin.call('GET /workbenches/absurdAmount/page')).rows).toMatchObject([sum, { amount: 50 }]);
    expect((await admin.send('POST /workbenches/absurdAmount/confirm', { ...sum, amount: 1 })).status).toBe(409);
    await admin.call('POST /workbenches/absurdAmount/confirm', sum);
    expect(await total()).toMatchObject({ amount: fromWan(750_000), absurd: 0 });
    expect((await admin.call('GET /workbenches/absurdAmount/page', { confirmed: true })).rows).toMatchObject([
      { ...sum, confirmedBy: '用户1' },
    ]);
    await admin.call('POST /workbenches/absurdAmount/undo', sum);
    expect(await total()).toMatchObject({ amount: fromWan(90_000), absurd: 1 });
  });

  test("a saved report is its owner's alone, and is sent once for each whole period", async () => {
    const { id } = await sales.call('POST /workbenches/report/saved/add', {
      name: '浙江周报',
      schedule: 'weekly',
      region: '33',
    });
    await sales.call('POST /workbenches/report/saved/add', { name: '月报', schedule: 'monthly' });
    expect(await admin.call('GET /workbenches/report/saved/list')).toEqual([]);
    for (const verb of ['edit', 'send', 'delete'] as const) {
      expect((await admin.send(`POST /workbenches/report/saved/${verb}`, { id, name: '别人的' })).status).toBe(404);
    }
    await bench.store([won('校车定位项目', '2026-05-06', SCHOOLS, SPRUCE, '12万元')]);
    async function toldBy(time: string) {
      bench.clock.time = startOf(time)!;
      await enqueue(bench.db, sendReports, {}, { now: bench.clock.time });
      await bench.runJobs();
      return bench.db.selectFrom('inboxItems').select(['body', 'link']).where('kind', '=', 'report').execute();
    }
    expect(await toldBy('2026-05-10 10:00')).toEqual([]);
    expect(await toldBy('2026-05-12 08:20')).toEqual([
      {
        body: expect.stringContaining('成交 1 项，合计 12.00 万元'),
        link: '/dataReport?region=33&startDate=2026-05-04&endDate=2026-05-10&keyCode=-1',
      },
    ]);
    expect(await toldBy('2026-05-13 08:20')).toHaveLength(1);
    expect(await toldBy('2026-06-01 08:20')).toHaveLength(3);
  });

  test('deleting a product line stops the reports on it alone, and they cannot be sent again', async () => {
    admin = await bench.signIn();
    const lineOf = async (name: string) =>
      (await admin.call('POST /workbenches/productLine/add', { name, words: [name] })).keyCode;
    const [keyCode, other] = [await lineOf('无人机'), await lineOf('无人船')];
    const save = (name: string, market: object) =>
      admin.call('POST /workbenches/report/saved/add', { name, schedule: 'weekly', ...market });
    const { id } = await save('空中', { keyCode });
    await save('海空', { keyCodes: [keyCode, other] });
    await admin.call('POST /workbenches/productLine/delete', { keyCode });
    const saved = await admin.call('GET /workbenches/report/saved/list');
    expect(Object.fromEntries(saved.map(({ name, schedule }) => [name, schedule]))).toEqual({
      空中: 'none',
      海空: 'weekly',
    });
    const told = await bench.db.selectFrom('inboxItems').select('title').where('kind', '=', 'lineDeleted').execute();
    expect(told).toEqual([{ title: expect.stringContaining('空中') }]);
    const again = await admin.send('POST /workbenches/report/saved/edit', { id, name: '空中', schedule: 'weekly' });
    expect(again.message).toContain('“无人机”已被删除');
    await admin.call('POST /workbenches/report/saved/edit', { id, name: '旧报告', schedule: 'none' });
  });
});

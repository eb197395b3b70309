import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { fromWan } from '@/lib/domain/money';
import { startOf } from '@/lib/domain/time';
import { rebuild } from './rebuild';
import { openProjectBench, type ProjectBench } from './testing/bench';
import { award, candidates, contract, correction, FIRST, lotsAward, SECOND, tender } from './testing/notices';
import { sumOf, surfacesOf } from './testing/surfaces';

const ELSEWHERE = { source: '全国网' };

describeOnBothDatabases('a project’s one truth', (dialect) => {
  let bench: ProjectBench;
  const { call, detail, pursuit, lots, total, correct, follow, exported } = surfacesOf(() => bench);
  const undo = async (noticeId: string) =>
    call('POST /workbenches/correction/undo', { id: (await detail(noticeId)).corrections[0]!.id });
  const history = async (id: string) => {
    await bench.runJobs();
    return (await pursuit(id)).events.map(({ what }) => what);
  };

  beforeAll(async () => void (bench = await openProjectBench(dialect)));
  beforeEach(async () => {
    bench.clock.time = startOf('2026-05-10 09:00')!;
    await bench.db.deleteFrom('pursuits').execute();
    await bench.empty();
  });
  afterAll(() => bench.close());

  test('a corrected sum reaches the copies on other sites, a later one too, and undoing takes it from all', async () => {
    const won = (source: string) => award('2026-04-25', FIRST, '1200万元', { source });
    const [first, second] = await bench.add(won('省网'), won('全国网'));
    await correct(second, 'awardAmount', '120万');
    const [third] = await bench.add(won('市网'));
    expect((await bench.search()).rows).toMatchObject([{ awardAmount: fromWan(120), copies: [{}, {}] }]);
    expect(await total()).toBe(120);
    expect((await detail(third)).corrections).toMatchObject([{ madeOn: second, previous: fromWan(1200) }]);
    await undo(first);
    expect([(await bench.search()).totalRows, await total()]).toEqual([1, 1200]);
  });

  test('a corrected buyer keeps its copies and stages together, and search forgets the wrong one', async () => {
    const wrong = { buyer: '青岚市教盲局', number: '', title: '校园专线租用项目中标公告' };
    const [id] = await bench.add(award('2026-04-25', FIRST, '90万元', wrong));
    await correct(id, 'buyer', '青岚市教育局');
    await bench.add(award('2026-04-26', FIRST, '90万元', { ...wrong, ...ELSEWHERE }));
    expect((await bench.search()).rows).toMatchObject([{ buyer: '青岚市教育局', copies: [{}] }]);
    expect(await total()).toBe(90);
  });

  test('a deadline that staff bring forward reaches the key project, its calendar and its owner', async () => {
    const [id] = await bench.add(tender('2026-05-06', '2026-05-30'), tender('2026-05-07', '2026-05-30', ELSEWHERE));
    const followed = await follow(id);
    await correct(id, 'bidDeadline', '2026-05-20 09:30');
    expect(await history(followed)).toContain('投标截止由 2026-05-30 09:30 改为 2026-05-20 09:30');
    expect(await pursuit(followed)).toMatchObject({ bidDeadline: '2026-05-20 09:30', bidDaysLeft: 10 });
    const { address } = await call('POST /feeds/open', { kind: 'calendar' });
    expect(await (await bench.visitor.request(address.split('/api')[1]!)).text()).toContain('DTSTART:20260520T0130');
  });

  test('a contract that repeats the wrong sum is corrected with its award, unless staff say otherwise', async () => {
    const [won, signed] = await bench.add(
      award('2026-04-01', FIRST, '700万元'),
      contract('2026-04-20', FIRST, '700万元'),
    );
    await correct(won, 'awardAmount', '70万');
    expect([await total(), (await bench.project(won)).doubts]).toEqual([70, []]);
    await correct(signed, 'awardAmount', '700万');
    expect([await total(), (await detail(won)).awardAmount]).toEqual([700, fromWan(70)]);
  });

  test('a contract that states a third sum still counts, and the page asks', async () => {
    const [won, signed] = await bench.add(
      award('2026-04-01', FIRST, '700万元'),
      contract('2026-04-20', FIRST, '680万元'),
    );
    await correct(won, 'awardAmount', '70万');
    expect(await total()).toBe(680);
    expect((await bench.project(won)).doubts).toMatchObject([
      { corrected: { noticeId: won, value: fromWan(70) }, stated: { noticeId: signed, value: fromWan(680) } },
    ]);
    await correct(signed, 'awardAmount', '70万');
    expect([await total(), (await bench.project(won)).doubts]).toEqual([70, []]);
  });

  test('a corrected total finds the lot that slipped a unit, and lots are corrected row by row', async () => {
    const [id] = await bench.add(
      lotsAward('2026-04-01', [FIRST, 900], [SECOND, 30]),
      contract('2026-04-20', FIRST, '900万元'),
    );
    await correct(id, 'awardAmount', '120万');
    expect(await lots(id)).toEqual([90, 30]);
    await undo(id);
    await correct(id, 'lots', '90万', { row: 0, field: 'amount' });
    await correct(id, 'lots', '远帆网络有限公司', { row: 1, field: 'winner' });
    expect(await lots(id)).toEqual([90, 30]);
    expect(await detail(id)).toMatchObject({ awardAmount: fromWan(120), winners: [FIRST, '远帆网络有限公司'] });
    const beyond = { noticeId: id, fact: 'lots', value: '1万', row: 2, field: 'amount' };
    expect((await bench.manager.send('POST /workbenches/correction/add', beyond)).fields).toHaveProperty('row');
  });

  test('a corrected total counts at once, and rows that are corrected after it have the last word', async () => {
    const won = lotsAward('2026-04-01', [FIRST, 90], [SECOND, 30]);
    const [id] = await bench.add(won, { ...won, ...ELSEWHERE }, contract('2026-04-20', FIRST, '90万元'));
    await correct(id, 'awardAmount', '150万');
    expect([await lots(id), await total()]).toEqual([[30, 90, 30], 150]);
    await correct(id, 'awardAmount', '100万');
    expect([await lots(id), await total()]).toEqual([[75, 25], 100]);
    expect(sumOf((await exported(['awardAmount'])).map(([cell]) => cell))).toBe(100);
    await correct(id, 'lots', '70万', { row: 0, field: 'amount' });
    expect([await lots(id), await total()]).toEqual([[70, 30], 100]);
    await correct(id, 'awardAmount', '10万');
    await correct(id, 'lots', '8万', { row: 0, field: 'amount' });
    expect([await lots(id), await total(), (await detail(id)).awardAmount]).toEqual([[8, 3], 11, fromWan(11)]);
  });

  test('a firm that staff strike from the winners takes its sum with it', async () => {
    const [id] = await bench.add(lotsAward('2026-04-01', [FIRST, 90], [SECOND, 30]));
    await correct(id, 'winners', FIRST);
    expect(await total()).toBe(90);
  });

  test('a published correction of a result changes totals and exports, and staff can correct it in turn', async () => {
    const title = '青岚市教育局校园专线租用项目中标结果更正公告';
    const [won, changed] = await bench.add(
      award('2026-04-01', FIRST, '120万元'),
      correction('2026-04-08', '', { title, text: '原中标金额：120万元，现更正为：102万元' }),
    );
    expect([await total(), sumOf((await exported(['awardAmount'])).map(([cell]) => cell))]).toEqual([102, 102]);
    expect(await detail(won)).toMatchObject({ awardAmount: fromWan(102), stated: { awardAmount: fromWan(120) } });
    await correct(won, 'awardAmount', '110万');
    expect([await total(), (await detail(changed)).awardAmount]).toEqual([110, fromWan(110)]);
  });

  test('a result’s row shows the winner that a correction names, and its own again once that is withdrawn', async () => {
    await bench.add(award('2026-04-01', FIRST, '120万元'));
    const text = `原中标供应商：${FIRST}，现更正为：${SECOND}，中标金额：125万元`;
    const title = '青岚市教育局校园专线租用项目结果更正公告';
    const { batch } = await bench.store([correction('2026-04-08', '', { title, text })]);
    const rows = async () => (await bench.search({ type: 302 })).rows;
    expect(await rows()).toMatchObject([{ winners: [SECOND], awardAmount: fromWan(125) }]);
    await withdrawBatch(bench, batch.id);
    expect(await rows()).toMatchObject([{ winners: [FIRST], awardAmount: fromWan(120) }]);
  });

  test('a published correction moves the budget and the opening, on the page and in exports', async () => {
    const stated = tender('2026-05-06', '2026-05-27');
    const moved = correction('2026-05-08', '2026-06-03');
    const [id] = await bench.add(
      { ...stated, text: `${stated.text}\n开标时间：2026-05-27 09:30` },
      { ...moved, text: `${moved.text}\n预算金额由150万元变更为180万元。` },
    );
    expect(await detail(id)).toMatchObject({
      ...{ budget: fromWan(180), openingTime: '2026-06-03 09:30' },
      stated: { budget: fromWan(150), openingTime: '2026-05-27 09:30' },
    });
    expect((await bench.search({ type: 200, minAmount: 170 })).totalRows).toBe(1);
    expect((await pursuit(await follow(id))).budget).toBe(fromWan(180));
    expect(await exported(['openingTime'], { type: 200 })).toEqual([['2026-06-03 09:30', expect.any(String)]]);
  });

  test('staff overrule a deadline that a correction had moved, twice, and a later correction moves it again', async () => {
    const [id] = await bench.add(tender('2026-05-06', '2026-05-27'), correction('2026-05-08', '2026-06-03'));
    const deadlines = async () => [(await detail(id)).bidDeadline, (await bench.project(id)).bidDeadline];
    for (const time of ['2026-06-02 09:30', '2026-05-27 09:30']) {
      await correct(id, 'bidDeadline', time);
      expect(await deadlines()).toEqual([time, time]);
    }
    await bench.add(correction('2026-05-10', '2026-06-10'));
    expect(await deadlines()).toEqual(['2026-06-10 09:30', '2026-06-10 09:30']);
  });

  test('an intention’s corrected budget reaches its forecasts, and its supervision does not close it', async () => {
    const plan = (buyer: string, ...names: string[]) => ({
      ...{ title: `${buyer}2026年政府采购意向`, publishedAt: '2026-04-01', buyer, region: '浙江省宁波市' },
      items: names.map((name) => ({ name, budget: '2600万元', expectedMonth: '2026-06' })),
    });
    const [one, several] = await bench.add(
      plan('青岚市水利局', '智慧水务综合管理信息系统'),
      plan('青岚市林业局', '森林防火监控', '办公家具'),
      {
        ...{ title: '青岚市水利局智慧水务综合管理信息系统监理竞争性磋商公告', buyer: '青岚市水利局' },
        ...{ budget: '6万元', region: '浙江省宁波市' },
      },
    );
    await correct(one, 'budget', '260万');
    await correct(several, 'items', '26万', { row: 1, field: 'budget' });
    await bench.runJobs();
    const { rows } = await call('POST /workbenches/forecast/intention/search', { sortField: 'amount' });
    expect(rows.map(({ amount }) => amount).sort()).toEqual([26, 260, 2600].map(fromWan));
  });

  test('of lots that close on different days, a key project shows the nearest that is open', async () => {
    const [id] = await bench.add(
      tender('2026-05-06', '2026-05-20', {}, '（包1）'),
      tender('2026-05-07', '2026-05-28', {}, '（包2）'),
    );
    const followed = await follow(id);
    expect((await pursuit(followed)).bidDeadline).toBe('2026-05-20 09:30');
    bench.clock.time = startOf('2026-05-22 09:00')!;
    const user = await bench.signIn();
    await bench.add(award('2026-05-22', FIRST, '90万元', {}, '（包1）'));
    await bench.runJobs();
    const later = await user.call('GET /workbenches/pursuit/detail', { id: followed });
    expect(later).toMatchObject({ bidDeadline: '2026-05-28 09:30', projectState: 'bidding' });
    expect(later.events.map(({ what }) => what).join()).not.toContain('改为');
    expect((await user.call('GET /workbenches/projects/{id}', { id })).calls).toMatchObject([
      { lot: '1', state: 'awarded' },
      { lot: '2', state: 'bidding' },
    ]);
  });

  test('a suspended call cannot be bid on until it has a date again, and its follower is told', async () => {
    const [id] = await bench.add(tender('2026-05-06', '2026-05-23'));
    const followed = await follow(id);
    const title = '青岚市教育局校园专线租用项目暂停公告';
    await bench.add(correction('2026-05-08', '', { title, text: '本项目开标取消，时间另行通知。' }));
    expect(await detail(id)).toMatchObject({ projectState: 'suspended', bidDeadline: null, bidDaysLeft: null });
    expect((await bench.search({ open: true })).totalRows).toBe(0);
    expect((await history(followed)).join()).toContain('已暂停');
    await bench.add(correction('2026-05-10', '2026-06-01'));
    expect(await detail(id)).toMatchObject({ projectState: 'bidding', bidDeadline: '2026-06-01 09:30' });
  });

  test('a call whose documents can no longer be had is closed to newcomers', async () => {
    await bench.add(tender('2026-05-01', '2026-05-23', { documentDeadline: '2026-05-08' }));
    expect((await bench.search()).rows).toMatchObject([{ closedToNewcomers: true, bidDaysLeft: 13 }]);
  });

  test('an export’s columns add up to each project’s sums once, whatever the order and the filter', async () => {
    await bench.add(
      tender('2026-03-02', '2026-03-23'),
      candidates('2026-03-24', FIRST, '91万元', { budget: '150万元' }),
      award('2026-03-27', FIRST, '90万元', { budget: '150万元' }),
      contract('2026-04-20', FIRST, '88万元'),
    );
    for (const query of [{}, { sortRule: 'asc', sortField: 'publishedAt' }, { type: 302 }]) {
      const rows = await exported(['budget', 'awardAmount'], query);
      expect([0, 1].map((at) => sumOf(rows.map((row) => row[at])))).toEqual([150, 88]);
    }
  });

  test.each(['网上超市', '零星'])(
    '60 %s orders of one title on two sites count once, before and after a rebuild',
    async (kind) => {
      const orders = (source: string) =>
        Array.from({ length: 60 }, (_, at) => ({
          ...{ title: `青岚市教育局关于复印纸的${kind}采购项目成交公告`, publishedAt: '2026-04-10', source },
          ...{
            id: `order-${at}`,
            buyer: '青岚市教育局',
            winners: FIRST,
            awardAmount: `${(at % 50) + 1 + at / 100}万元`,
          },
        }));
      await bench.add(...orders('省网'));
      const once = await total();
      await bench.add(...orders('全国网').slice(0, 45));
      await bench.add(...orders('全国网').slice(45));
      const twice = [await total(), (await bench.search()).totalRows];
      await rebuild(bench);
      expect([once, ...twice, await total()]).toEqual([1347.7, 1347.7, 60, 1347.7]);
    },
  );

  test('an award of 201 lots counts', async () => {
    const winners = Array.from({ length: 201 }, (_, at): [string, number] => [`青岚第${at + 1}商贸有限公司`, 2]);
    await bench.add(lotsAward('2026-04-01', ...winners));
    expect(await bench.months()).toMatchObject([{ lots: 201, amount: fromWan(402) }]);
  });
});

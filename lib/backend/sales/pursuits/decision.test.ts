import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { up } from '@/lib/backend/platform/store/migrations/1700-holdings';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { remindOfDeadlines } from './reminders';
import { sharedTeam } from './testing/team';

const CONDITIONS = [
  '具有电子与智能化工程专业承包二级及以上资质',
  '具有涉密信息系统集成资质',
  '近三年具有单项合同金额330万元以上的类似项目业绩',
];

function sheet(...lines: string[]) {
  const form = new FormData();
  form.set('file', new Blob([lines.join('\n')]), '资质.csv');
  return form;
}

describeOnBothDatabases('deciding on a bid', (dialect) => {
  const { bench, admin, boss, rep, mate, another, act, detail, bell } = sharedTeam(dialect);
  const record = () => rep.call('GET /workbenches/holding/list', {});
  const cardOf = async (id: string) => (await rep.call('GET /workbenches/decision/card/{id}', { id }))!;
  beforeEach(() => bench.db.deleteFrom('holdings').execute());

  async function call() {
    const { buyer, number } = another();
    const text = [
      `项目编号：${number}\n采购人：${buyer}\n预算金额：400万元\n采购需求：校园视频监控系统改造。`,
      `二、投标人资格要求\n${CONDITIONS.map((each, at) => `${at + 1}.${each}；`).join('\n')}\n4.本项目不接受分支机构投标。`,
      '三、投标保证金\n金额：5万元。保证金到账截止时间：2026年5月12日15:00。\n四、投标截止时间：2026年5月27日9:30',
    ].join('\n');
    const { ids } = await bench.store([
      { title: `${buyer}视频监控系统改造项目招标公告`, publishedAt: '2026-05-06', text },
    ]);
    return { id: ids[0]!, buyer, number };
  }

  function award(buyer: string, subject: string, wan: number, more: object = {}) {
    return {
      title: `${buyer}${subject}中标公告`,
      publishedAt: '2026-04-01',
      buyer,
      budget: '400万元',
      awardAmount: `${wan}万元`,
      winners: '石桥网络股份有限公司',
      ...more,
    };
  }

  test('a sheet is taken whole or not at all, and its export imports again unchanged', async () => {
    const head = '类别,名称,等级,人数,有效期至,合同金额（万元）,签订日期';
    const rows = [
      '资质,安全生产许可证,,,2027/3/1,,',
      '人员,机电工程建造师,一级,,长期,,',
      '人员,机电工程建造师,一级,2人,,,',
      ',某校监控改造,,,,350,2025年6月3日',
    ];
    const refused = await boss.send(
      'POST /workbenches/holding/import',
      sheet(head, ...rows, '资质,测绘资质,头等,,,,', '资质,保密资质,,,下个月,,'),
    );
    expect(refused.fields?.file).toMatch(/头等[^]*下个月/);
    expect((await record()).rows).toEqual([]);
    expect(await boss.call('POST /workbenches/holding/import', sheet(head, ...rows))).toEqual({ added: 3, updated: 0 });
    const before = await record();
    expect(before.rows).toMatchObject([
      { expiresOn: '2027-03-01' },
      { count: 3 },
      { kind: 'contract', amount: 350_000_000 },
    ]);
    const form = new FormData();
    form.set('file', await (await boss.request('/workbenches/holding/export')).blob(), '资质.xlsx');
    expect(await boss.call('POST /workbenches/holding/import', form)).toEqual({ added: 0, updated: 3 });
    expect(await record()).toEqual(before);
  });

  test('the card and the fit score follow the company record', async () => {
    const { id } = await call();
    const verdicts = async () => (await cardOf(id)).checks.map(({ verdict }) => verdict);
    async function against() {
      await bench.runJobs();
      const { rows } = await rep.call('POST /workbenches/straw/subject/search', { keyword: '视频监控' });
      return rows.find((row) => row.id === id)!.fit.reasons.flatMap(({ text, against }) => (against ? text : []));
    }
    expect(await verdicts()).toEqual(['check', 'check', 'check', 'check']);
    await boss.call('POST /workbenches/holding/add', {
      kind: 'licence',
      name: '电子与智能化工程专业承包',
      grade: '一级',
    });
    await boss.call('POST /workbenches/holding/add', { kind: 'lack', name: '涉密' });
    await boss.call('POST /workbenches/holding/describe', { standing: 'branch' });
    expect(await verdicts()).toEqual(['unmet', 'unmet', 'check', 'met']);
    expect((await against()).sort()).toEqual(['不接受分公司投标', '要求“涉密”资质'].sort());
    await boss.call('POST /workbenches/holding/delete', { id: (await record()).rows.at(-1)!.id });
    await boss.call('POST /workbenches/holding/describe', { standing: 'headOffice' });
    expect(await against()).toEqual([]);
  });

  test('only a manager adds what we lack through the fit profile', async () => {
    expect((await rep.send('POST /workbenches/search/fit', { lacks: '测绘' })).status).toBe(403);
    await boss.call('POST /workbenches/search/fit', { lacks: '测绘' });
    expect((await rep.call('GET /workbenches/search/fit', {})).lacks).toEqual(['测绘']);
    await rep.call('POST /workbenches/search/fit', { lacks: '测绘' });
  });

  test('past contracts are our wins and listed ones that are large, recent and alike', async () => {
    const ours = { winners: '云杉科技有限公司' };
    await bench.store([
      award('青岚市图书馆', '视频监控系统改造项目', 380, ours),
      award('青岚市档案馆', '视频监控系统改造项目', 200, ours),
      award('青岚市体育馆', '食堂配送', 390, ours),
    ]);
    await admin.call('POST /workbenches/ourCompany/add', { name: ours.winners, kind: 'own' });
    for (const signedOn of ['2022-01-05', '2025-01-05'])
      await boss.call('POST /workbenches/holding/add', {
        kind: 'contract',
        name: '园区视频监控改造',
        amount: 500,
        signedOn,
      });
    const { contracts } = await cardOf((await call()).id);
    expect(contracts).toMatchObject([{ buyer: '青岚市图书馆' }, { day: '2025-01-05', noticeId: null }]);
  });

  test('prices come from earlier awards only, and give a range only from enough of them', async () => {
    const { id } = await call();
    const advice = () => rep.call('GET /workbenches/decision/price/{id}', { id });
    expect(await advice()).toMatchObject({ low: null, median: null });
    const others = Array.from({ length: 25 }, (_, at) => award(another().buyer, '等保测评服务', 360 + at));
    await bench.store([...others, award('青岚市科技馆', '视频监控系统改造项目', 100, { publishedAt: '2026-06-01' })]);
    const { count, close, low, high, awards } = await advice();
    expect([count >= 25, close < count, low! > 0.85, high! < 1]).toEqual([true, true, true, true]);
    expect(awards.map(({ buyer }) => buyer)).not.toContain('青岚市科技馆');
    const { shares, totalRows } = await rep.call('POST /workbenches/statistic/company/history', {
      keyword: '等保 -监控',
    });
    expect([totalRows, shares.count, shares.median]).toEqual([25, 25, 0.93]);
  });

  test("a bid request carries our price, and the review holds it against the winner's", async () => {
    const { id: noticeId, buyer, number } = await call();
    const [id = ''] = (await rep.call('POST /workbenches/pursuit/follow', { ids: [noticeId] })).ids;
    await act(rep, 'move', id, { stage: 'bid', price: '388.5' });
    await act(boss, 'approve', id);
    await act(rep, 'move', id, { stage: 'submitted' });
    await bench.store([award(buyer, '视频监控系统改造项目', 370, { publishedAt: '2026-05-30', projectNo: number })]);
    expect(await detail(id)).toMatchObject({ price: 388_500_000, award: { amount: 370_000_000, lots: 1 } });
  });

  test("the bond's date is recalled and in the calendar, and a correction moves it", async () => {
    const { id, buyer, number } = await call();
    await rep.call('POST /workbenches/pursuit/follow', { ids: [id] });
    await enqueue(bench.db, remindOfDeadlines, {}, { now: bench.clock.time });
    await bench.runJobs();
    expect(await bell(rep)).toEqual(['due.bondDeadline']);
    const address = (await rep.call('POST /feeds/open', { kind: 'calendar' })).address.split('/api')[1]!;
    const starts = async () => (await (await bench.visitor.request(address)).text()).match(/(?<=DTSTART:)\w+/g);
    expect(await starts()).toEqual(['20260527T013000Z', '20260512T070000Z']);
    const text = `项目编号：${number}\n采购人：${buyer}\n保证金到账截止时间更正为：2026年5月20日15:00。`;
    const { ids } = await bench.store([
      { title: `${buyer}视频监控系统改造项目更正公告`, publishedAt: '2026-05-09', text },
    ]);
    expect(await starts()).toEqual(['20260527T013000Z', '20260520T070000Z']);
    expect(await cardOf(id)).toMatchObject({ amendedBy: ids[0], dates: [{ time: '2026-05-20 15:00' }, {}] });
    await bench.runJobs();
    expect(await bell(rep)).toEqual(['due.bondDeadline', 'dateMoved']);
    const both = text.replace('20日', '28日') + '\n投标截止时间更正为：2026年5月29日9:30。';
    await bench.store([{ title: `${buyer}视频监控系统改造项目第二次更正公告`, publishedAt: '2026-05-10', text: both }]);
    await bench.runJobs();
    const bodies = await bench.db.selectFrom('inboxItems').select('body').orderBy('id').execute();
    expect(bodies.at(-1)!.body).toMatch(/severalDates.*2026-05-28 15:00.*2026-05-29 09:30/);
  });

  test('a terminated call counts down to nothing', async () => {
    const { id, buyer, number } = await call();
    const daysLeft = async () => (await cardOf(id)).dates.map((date) => date.daysLeft);
    expect(await daysLeft()).toEqual([2, 17]);
    const text = `项目编号：${number}\n采购人：${buyer}\n因采购任务取消，本项目终止。`;
    await bench.store([{ title: `${buyer}视频监控系统改造项目终止公告`, publishedAt: '2026-05-09', text }]);
    expect(await daysLeft()).toEqual([-1, -1]);
  });

  test("a correction's conditions and bond replace the call's, on the card and in the fit", async () => {
    const { id, buyer, number } = await call();
    await boss.call('POST /workbenches/holding/add', {
      kind: 'licence',
      name: '电子与智能化工程专业承包',
      grade: '三级',
    });
    await bench.runJobs();
    const causes = () => bench.db.selectFrom('shortfalls').select('cause').where('noticeId', '=', id).execute();
    expect(await causes()).toHaveLength(1);
    const lowered = CONDITIONS[0]!.replace('二级', '三级');
    const text = [
      `项目编号：${number}\n采购人：${buyer}\n1.原资格要求：“${CONDITIONS[0]}”，现更正为：“${lowered}”。`,
      `2.删除“${CONDITIONS[2]}”。\n3.将“涉密信息系统集成”改为“信息安全服务”。\n4.投标保证金由5万元变更为6万元。`,
    ].join('\n');
    const title = `${buyer}视频监控系统改造项目更正公告`;
    const { ids } = await bench.store([{ title, publishedAt: '2026-05-09', text }]);
    const card = await cardOf(id);
    expect(card).toMatchObject({ bond: 6_000_000, contracts: null });
    expect(card.checks.filter(({ key }) => key !== 'branchAllowed')).toMatchObject([
      { text: CONDITIONS[1], verdict: 'check', note: expect.stringContaining('改动') },
      { text: lowered, verdict: 'met', link: `/bidsDetails/${ids[0]}#proof-qualifications` },
    ]);
    expect(await causes()).toEqual([]);
  });

  test("a colleague with a row sees neither our price nor others' notes", async () => {
    const [id = ''] = (await rep.call('POST /workbenches/pursuit/follow', { ids: [(await call()).id] })).ids;
    await act(rep, 'move', id, { stage: 'bid', price: '388.5', note: '底价 388' });
    await rep.call('POST /workbenches/pursuit/assignRows', { id, keys: ['bond'], toId: mate.userId });
    const seen = await detail(id, mate);
    expect(seen).toMatchObject({ stage: 'pending', price: null, grounds: null });
    expect(JSON.stringify(seen.events)).not.toMatch(/底价|报价/);
    expect(await detail(id, rep)).toMatchObject({ price: 388_500_000, grounds: '底价 388' });
  });

  test('a colleague sees a key project, and ticks a row, only while the row is theirs', async () => {
    const [id = ''] = (await rep.call('POST /workbenches/pursuit/follow', { ids: [(await call()).id] })).ids;
    const rows = (user = rep) => user.call('GET /workbenches/pursuit/checklist', { id });
    const tick = async (key: string, done = true) =>
      (await mate.send('POST /workbenches/pursuit/tick', { id, key, done })).status;
    expect(await tick('bond')).toBe(404);
    await rep.call('POST /workbenches/pursuit/assignRows', { id, keys: ['bond'], toId: mate.userId });
    expect(await bell(mate)).toEqual(['decision.checklist.assignedNews']);
    expect([await tick('bond'), await tick('bidDeadline'), await tick('gone')]).toEqual([200, 403, 409]);
    expect((await rows()).filter(({ done }) => done)).toMatchObject([{ text: '缴纳投标保证金 50,000.00 元' }]);
    expect((await rep.request(`/workbenches/pursuit/checklistSheet?id=${id}`)).status).toBe(200);
    await tick('bond', false);
    await rep.call('POST /workbenches/pursuit/assignRows', { id, keys: ['bond'] });
    expect([(await rows()).some(({ done }) => done), await tick('bond')]).toEqual([false, 404]);
  });

  test("each user's lacked words move into the company record", async () => {
    await bench.db.deleteFrom('fitProfiles').execute();
    const profiles = [['涉密', '测绘'], ['涉密']].map((lacks, at) => ({
      userId: [rep, mate][at]!.userId,
      profile: JSON.stringify({ lacks }) as never,
    }));
    await bench.db.insertInto('fitProfiles').values(profiles).execute();
    for (const table of ['holdings', 'shortfalls', 'checklistRows']) await bench.db.schema.dropTable(table).execute();
    await bench.db.schema.dropIndex('ledger_priced').execute();
    await bench.db.schema.alterTable('pursuits').dropColumn('price').execute();
    await up(bench.db);
    expect((await record()).rows.map(({ kind, name }) => kind + name).sort()).toEqual(['lack测绘', 'lack涉密']);
  });
});

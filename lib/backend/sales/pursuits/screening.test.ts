import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY } from '@/lib/domain/time';
import { sharedTeam } from './testing/team';

describeOnBothDatabases('screening the morning list', (dialect) => {
  const { bench, admin, boss, rep, mate, otherBoss, act, detail, another } = sharedTeam(dialect);
  const SEARCH = 'POST /workbenches/straw/subject/search';
  const call = (title: string, more: object = {}) => ({
    ...{ title: `${title}招标公告`, buyer: another().buyer, region: '浙江省宁波市' },
    ...{ publishedAt: '2026-05-08', bidDeadline: '2026-05-28 09:30', ...more },
  });
  /** Stores rows, and gives the filter that finds only them. */
  async function stored(...rows: Record<string, unknown>[]) {
    const { ids, batch } = await bench.store(rows);
    return { ids, own: { batchId: batch.id } };
  }
  const titles = async (query: object, user = rep) =>
    (await user.call(SEARCH, query)).rows.map(({ title }) => title.replace('招标公告', ''));
  const leftOut = async (query: object, user = rep) =>
    Object.fromEntries(
      (await user.call('POST /workbenches/search/leftOut', query)).map((one) => [one.kind, one.count]),
    );

  afterEach(async () => {
    for (const table of ['fitProfiles', 'departmentFitProfiles', 'noticeMarks'] as const)
      await bench.db.deleteFrom(table).execute();
  });

  test('a large open ICT call leads, and what is tiny, closed or not ICT follows with its reason', async () => {
    const { own } = await stored(
      call('交换机采购', { budget: '900元' }),
      call('食堂食材配送', { budget: '3000万元' }),
      call('政务云资源服务', { budget: '500万元', bidDeadline: '2026-05-09 09:30' }),
      call('互联网专线租用', { budget: '60万元', bidDeadline: '2026-05-11 09:30' }),
      call('校园网专线租用', { budget: '60万元' }),
      call('IDC机柜租用', { budget: '2766万元' }),
    );
    const { rows } = await rep.call(SEARCH, { ...own, sortField: 'fit' });
    expect(rows.map(({ title }) => title.slice(0, 3))).toEqual([
      'IDC',
      '校园网',
      '互联网',
      '政务云',
      '交换机',
      '食堂食',
    ]);
    const against = rows.map(({ fit }) => fit.reasons.flatMap(({ text, against }) => (against ? text : [])).join());
    expect(against).toEqual(['', '', '', '已不能投标', '不足 10 万', '非 ICT']);
  });

  test("by fit a project's lots are one row, and dismissing it takes them all", async () => {
    const ofLot = (lot: number) => ({ buyer: '青岚市水务局', projectNo: `QL2026-${Math.min(lot, 2)}7` });
    const { own } = await stored(
      ...[1, 2, 3].map((lot) => call(`青岚市水务局视频监控建设项目（标段${lot}）`, ofLot(lot))),
    );
    const { rows } = await rep.call(SEARCH, { ...own, sortField: 'fit' });
    expect(rows).toMatchObject([{ folded: 2 }]);
    expect(await titles(own)).toHaveLength(3);
    await rep.call('POST /workbenches/search/hide', { ids: rows[0]!.id, wholeProject: true });
    expect(await titles(own)).toEqual([]);
  });

  test('what one followed draws its like up, and what one keeps dismissing draws its like down', async () => {
    const buyers = ['青岚市甲局', '青岚市甲局', '青岚市乙局'];
    const { ids } = await stored(
      ...buyers.map((buyer, at) => call(['雪亮工程', '等保测评', '大模型服务'][at]!, { buyer })),
    );
    await rep.call('POST /workbenches/search/hide', { ids: ids.slice(0, 2) });
    await rep.call('POST /workbenches/pursuit/follow', { ids: ids.slice(2) });
    const { own } = await stored(
      ...['乙', '丙', '甲'].map((name) => call(`${name}专线租用`, { buyer: `青岚市${name}局` })),
    );
    expect((await titles({ ...own, sortField: 'fit' })).join('')).toBe('乙专线租用丙专线租用甲专线租用');
    expect((await titles({ ...own, sortField: 'fit' }, mate))[0]).toBe('甲专线租用');
  });

  test("preferences exclude only when asked, say how many, and pass to the department's newcomers", async () => {
    const { own } = await stored(
      call('专线租用', { budget: '5万元' }),
      call('打印机采购'),
      call('云资源服务', { buyer: '青岚监狱' }),
      call('基站建设', { buyer: '中国电信股份有限公司青岚分公司' }),
      call('等保测评'),
    );
    const excluding = { minAmount: 10, excludeWords: '打印机', excludeBuyers: '监狱', hideOperators: true };
    await boss.call('POST /workbenches/search/fit', excluding);
    await boss.call('POST /workbenches/search/fit/share');
    expect(await rep.call('GET /workbenches/search/fit')).toMatchObject({ minAmount: 10, inheritedFrom: 'east' });
    expect(await titles({ ...own, preferred: true })).toEqual(['等保测评']);
    expect(await leftOut({ ...own, preferred: true })).toEqual({ unwanted: 4 });
    expect([await titles(own), await titles({ ...own, preferred: true }, otherBoss)].flat()).toHaveLength(10);

    await rep.call('POST /workbenches/search/fit', {});
    expect(await titles({ ...own, preferred: true })).toHaveLength(5);
    await rep.call('DELETE /workbenches/search/fit');
    expect(await titles({ ...own, preferred: true })).toHaveLength(1);
  });

  test('a list says what its city, its deadline and its market leave out, and each count has its list', async () => {
    const { own } = await stored(
      call('专线租用'),
      call('云资源服务', { region: '浙江省' }),
      call('等保测评', { bidDeadline: null }),
      call('安置房工程施工', { text: '招标范围：土建、装饰装修、给排水、绿化、智能化。' }),
      call('食堂食材'),
    );
    const list = { ...own, region: '3302', open: true, ict: true };
    expect(await titles(list)).toEqual(['专线租用']);
    expect(await leftOut(list)).toEqual({ provinceOnly: 1, undated: 1, works: 1 });
    expect(await titles({ ...list, provinceOnly: true })).toEqual(['云资源服务']);
    expect(await titles({ ...list, undated: true })).toEqual(['等保测评']);
    expect(await titles({ ...list, withWorks: true })).toEqual(['安置房工程施工', '专线租用']);
    expect(await titles({ ...own, keyCodes: [1, 3] })).toEqual(['等保测评', '专线租用']);
    expect(await leftOut({ ...own, keyword: '食堂', ict: true })).toEqual({ beyondIct: 1 });
    expect(await leftOut({ ...own, keyword: '食堂|专线', ict: true })).toEqual({ beyondIct: 1 });
  });

  test("users who share a filter's hits keep their own order, marks and hidden notices", async () => {
    const { own, ids } = await stored(call('专线租用', { region: '江苏省' }), call('云资源服务'), call('等保测评'));
    await rep.call('POST /workbenches/search/fit', { regions: ['32'] });
    await boss.call('POST /workbenches/search/fit', { regions: ['33'] });
    const byFit = { ...own, sortField: 'fit' } as const;
    expect([(await titles(byFit))[0], (await titles(byFit, boss))[2]]).toEqual(['专线租用', '专线租用']);
    expect((await titles({ ...byFit, sortOrder: 'asc' }))[2]).toBe('专线租用');

    await rep.call('POST /workbenches/search/hide', { ids: [ids[1]!], hidden: true });
    await boss.call('POST /account/views', { id: ids[2]! });
    for (const query of [own, byFit]) {
      const marks = async (user: typeof rep) => (await user.call(SEARCH, query)).rows.map(({ read }) => read).sort();
      expect(await marks(rep)).toEqual([false, false]);
      expect(await marks(boss)).toEqual([false, false, true]);
    }
  });

  test('等保 inside 等保安服务 still matches, but comes last and alerts nobody', async () => {
    await rep.call('POST /subscriptions/save', {
      name: '等保',
      filter: { keyword: '等保' },
      mode: 'instant',
      channels: ['bell'],
    });
    const today = { publishedAt: '2026-05-10' };
    const { own, ids } = await stored(
      call('等保测评', today),
      call('门卫等保安服务及等保整改', today),
      call('门卫等保安服务', today),
    );
    const { rows } = await rep.call(SEARCH, { ...own, keyword: '等保', straysLast: true });
    expect(rows.map(({ id, stray }) => [ids.indexOf(id), stray])).toEqual([
      [1, false],
      [0, false],
      [2, true],
    ]);
    for (const keyword of ['等保，测评', '等保、测评']) expect(await titles({ ...own, keyword })).toEqual(['等保测评']);
    await bench.runJobs();
    const hits = await bench.db
      .selectFrom('subscriptionHits')
      .select('noticeId')
      .where('noticeId', 'in', ids)
      .execute();
    expect(hits.map(({ noticeId }) => ids.indexOf(noticeId)).sort()).toEqual([0, 1]);
  });

  test("staff's lines win, move the project's money, and can be undone", async () => {
    const award = {
      title: '园区绿化养护中标公告',
      winners: '云杉科技有限公司',
      awardAmount: '80万元',
      publishedAt: '2026-04-02',
    };
    const { ids, own } = await stored(award);
    const correct = (change: object) =>
      boss.call('POST /workbenches/correction/productLines', { noticeId: ids[0]!, ...change });
    const counted = async (market: object) => (await rep.call('GET /workbenches/ledger/months', market))[0]?.amount;
    await correct({ keyCode: 9, otherKeyCodes: [4] });
    await bench.store([{ ...award, text: '补充说明' }]);
    expect((await rep.call(SEARCH, own)).rows[0]?.productLines.map(({ keyCode }) => keyCode)).toEqual([9, 4]);
    expect(await Promise.all([{ ict: true }, { keyCodes: [4, 9] }, { keyCode: 4 }].map(counted))).toEqual([
      8e7,
      8e7,
      undefined,
    ]);
    await correct({});
    expect(await counted({ ict: true })).toBeUndefined();
  });

  test('a department sees who has a project, and another department does not', async () => {
    const { ids, own } = await stored(call('专线租用'), call('等保测评'));
    const {
      ids: [id],
    } = await rep.call('POST /workbenches/pursuit/follow', { ids: ids.slice(0, 1) });
    const holders = (user: typeof rep) => user.call('GET /workbenches/pursuit/holders', { ids });
    expect(await holders(boss)).toMatchObject([{ id, noticeId: ids[0], ownerId: rep.userId, stage: 'watching' }]);
    expect(await holders(mate)).toMatchObject([{ id: null, ownerId: rep.userId }]);
    expect(await holders(otherBoss)).toEqual([]);
    expect(await titles({ ...own, unassigned: true }, mate)).toEqual(['等保测评']);
    expect(await titles({ ...own, unassigned: true }, otherBoss)).toHaveLength(2);
  });

  test('a hand-on is a to-do until its owner acts, and stalls once it is overdue', async () => {
    const { ids } = await stored(call('专线租用', { budget: '60万元' }));
    const assign = (more: object) => boss.send('POST /workbenches/pursuit/assign', { ids, toId: rep.userId, ...more });
    expect((await assign({ dueOn: '2026-05-09' })).fields).toEqual({ dueOn: '处理期限不能早于今天' });
    const id = (await assign({})).data!.ids[0]!;
    const toDos = async () => (await rep.call('GET /inbox/page', { tab: 'todos' })).rows.map(({ body }) => body);
    expect(await toDos()).toEqual([expect.stringContaining('2026-05-11')]);
    const team = () => boss.call('GET /workbenches/pursuit/team');
    expect(await team()).toMatchObject([{ ownerId: rep.userId, total: 1, budget: 6e7, stalled: 0 }]);
    bench.clock.time += 2 * DAY;
    expect(await team()).toMatchObject([{ stalled: 1 }]);
    await act(rep, 'plan', id, { nextStep: '踏勘', nextStepOn: '2026-05-15' });
    expect([await toDos(), (await detail(id, admin)).answerBy]).toEqual([[], null]);
    expect((await boss.call('GET /workbenches/pursuit/page', { stalled: true })).rows).toEqual([]);
  });
});

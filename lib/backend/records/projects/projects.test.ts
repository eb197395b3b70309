import { registry } from '@/lib/backend/main/registry';
import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { fromWan } from '@/lib/domain/money';
import { rebuild } from './rebuild';
import { openProjectBench, type ProjectBench } from './testing/bench';
import { award, candidates, contract, correction, FIRST, SECOND, tender, termination } from './testing/notices';

const watcher = { arrived: jest.fn(), projectsChanged: jest.fn() };
registry.watchers = [watcher];

const heard = (hook: keyof typeof watcher) => watcher[hook].mock.calls.splice(0).flatMap(([, items]) => items);

describeOnBothDatabases('projects', (dialect) => {
  let bench: ProjectBench;
  const stepsOf = async (id: string) => (await bench.project(id)).timeline.map((step) => step.id);

  beforeAll(async () => {
    bench = await openProjectBench(dialect);
  });
  afterEach(async () => {
    await bench.empty();
    for (const table of ['projects', 'ledger', 'ledgerMonths', 'linkKeys', 'projectAliases'] as const) {
      expect(await bench.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
    jest.clearAllMocks();
  });
  afterAll(() => bench.close());

  test('one award on two sites is one row, and its money counts once', async () => {
    const copy = award('2026-05-02', FIRST, '900,000元', { source: '全国网' });
    const [copyId] = await bench.add({ ...copy, text: `${copy.text}\n转载说明` });
    const [id] = await bench.add(award('2026-05-01', FIRST, '90万元'));
    for (const query of [{}, { keyword: '专线' }, { sortField: 'amount' }]) {
      expect(await bench.search(query)).toMatchObject({ totalRows: 1, rows: [{ id, copies: [{ source: '全国网' }] }] });
    }
    expect((await bench.search({ keyword: '转载说明' })).rows).toMatchObject([{ id: copyId, copies: [{ id }] }]);
    expect(await bench.months()).toEqual([{ month: '2026-05', lots: 1, amount: fromWan(90), unknown: 0, absurd: 0 }]);
  });

  test('two lots are one project with two awards', async () => {
    const [id] = await bench.add(
      award('2026-05-01', FIRST, '90万元', {}, '（采购包1）'),
      award('2026-05-01', SECOND, '30万元', {}, '（采购包2）'),
    );
    expect((await bench.project(id)).lots).toMatchObject([{ winner: FIRST }, { winner: SECOND }]);
    expect(await bench.months()).toMatchObject([{ lots: 2, amount: fromWan(120) }]);
  });

  test('a re-tender is a new chance, tied to the failed one', async () => {
    const [again] = await bench.add(tender('2026-05-05', '2026-05-26', {}, '（二次）'));
    const [first] = await bench.add(tender('2026-04-01', '2026-04-22'), termination('2026-04-23'));
    expect(await bench.project(again)).toMatchObject({ state: 'bidding', round: 2, retenderOf: { id: first } });
    expect(await bench.project(first)).toMatchObject({ state: 'terminated', retenders: [{ id: again }] });
  });

  test.each(['first', 'last'])('a correction that arrives %s moves the deadline', async (when) => {
    const call = tender('2026-04-15', '2026-05-06');
    const rows = [correction('2026-04-28', '2026-05-16'), call];
    for (const row of when === 'first' ? rows : rows.reverse()) await bench.add(row);
    const [id] = await bench.add(call);
    const moved = { bidDeadline: '2026-05-16 09:30', bidDaysLeft: 6, projectState: 'bidding' };
    expect((await bench.search({ type: [200] })).rows).toMatchObject([moved]);
    expect(await bench.manager.call('GET /workbenches/straw/subject/detail/{id}', { id })).toMatchObject(moved);
    expect((await bench.project(id)).timeline[0]).toMatchObject({
      bidDeadline: '2026-05-06 09:30',
      movedTo: moved.bidDeadline,
    });
  });

  test('a call closes with its deadline, and ends with a termination', async () => {
    const [late, open] = await bench.add(
      tender('2026-04-15', '2026-05-06', { number: 'X-9917', buyer: '望川市公安局' }),
      tender('2026-05-01', '2026-05-22'),
    );
    expect((await bench.project(late)).state).toBe('closed');
    await bench.add(termination('2026-05-08'));
    expect((await bench.search({ type: [200] })).rows[0]).toMatchObject({
      id: open,
      projectState: 'terminated',
      bidDaysLeft: -1,
    });
  });

  test('taking back an import undoes its effects, and the old id still finds the project', async () => {
    const { batch, ids } = await bench.store([
      tender('2026-04-01', '2026-04-22'),
      contract('2026-05-06', FIRST, '88万元'),
    ]);
    const [id] = await bench.add(award('2026-04-25', FIRST, '90万元'));
    expect(await bench.months()).toMatchObject([{ month: '2026-04', amount: fromWan(88) }]);
    await withdrawBatch(bench, batch.id);
    expect(await bench.project(ids[0]!)).toMatchObject({ id, state: 'awarded' });
    expect(await bench.months()).toMatchObject([{ amount: fromWan(90) }]);
  });

  test('totals say what had no amount or an absurd one, and follow the product lines', async () => {
    await bench.add(
      tender('2026-04-01', '2026-04-22'),
      award('2026-04-25', FIRST, '900000万元'),
      award('2026-04-26', SECOND, '详见附件', { number: 'X-9917', buyer: '望川市公安局', region: '四川省' }),
    );
    expect(await bench.months({ keyCode: 1 })).toEqual([
      { month: '2026-04', lots: 2, amount: 0, unknown: 1, absurd: 1 },
    ]);
    expect(await bench.months({ region: '51' })).toMatchObject([{ lots: 1, unknown: 1 }]);
    const { keyCode } = await bench.manager.call('POST /workbenches/productLine/add', {
      name: '警务',
      words: ['校园专线'],
      excludes: [],
    });
    await bench.runJobs();
    expect(await bench.months({ keyCode })).toMatchObject([{ lots: 2 }]);
    await bench.manager.call('POST /workbenches/productLine/delete', { keyCode });
    await bench.runJobs();
    expect(await bench.months({ keyCode })).toEqual([]);
  });

  test('staff split and merge; that survives later notices and a rebuild, and can be undone', async () => {
    const [call, result, stranger] = await bench.add(
      tender('2026-04-01', '2026-04-22'),
      award('2026-04-25', FIRST, '90万元'),
      {
        ...{ title: '网络线路合同公告', publishedAt: '2026-05-02', winners: [FIRST], awardAmount: '90万元' },
      },
    );
    await bench.manager.call('POST /workbenches/projects/{id}/split', { id: call, noticeIds: [result] });
    const other = `请看 http://intranet.test/workbench/bidsDetails/${stranger}?keyword=线路`;
    await bench.manager.call('POST /workbenches/projects/{id}/merge', { id: result, other });
    const [moved] = await bench.add(correction('2026-04-05', '2026-04-24'));
    for (const table of ['projects', 'ledger', 'linkClues', 'linkKeys'] as const)
      await bench.db.deleteFrom(table).execute();
    expect(await rebuild(bench)).toBe(4);
    expect(await stepsOf(call)).toEqual([call, moved]);
    expect(await stepsOf(stranger)).toEqual([result, stranger]);
    expect(await bench.months()).toMatchObject([{ lots: 1, amount: fromWan(90) }]);
    expect((await bench.project(result)).decision).toEqual({ by: '用户1', at: bench.clock.now() });

    await bench.manager.call('POST /workbenches/projects/{id}/reset', { id: result });
    expect(await stepsOf(result)).toEqual([call, moved, result]);
    expect(await stepsOf(stranger)).toEqual([stranger]);
  });

  test('a split or merge that makes no sense is refused with the reason', async () => {
    const [id, next] = await bench.add(tender('2026-04-01', '2026-04-22'), candidates('2026-04-25', FIRST, '90万元'));
    const { ids } = await bench.store([{ title: '示例公告' }], 'sample');
    const split = (noticeIds: string[]) =>
      bench.manager.send('POST /workbenches/projects/{id}/split', { id, noticeIds });
    const merge = (other: string, user = bench.manager) =>
      user.send('POST /workbenches/projects/{id}/merge', { id, other });
    const replies = [
      await split([]),
      await split([id, next]),
      await split(ids),
      await merge(next),
      await merge('随便'),
      await merge(ids[0]!),
    ];
    expect(replies.map(({ message }) => message)).toEqual(
      ['请勾选', '至少要留下', '已不在本项目', '已经在本项目', '没有找到', '示例数据'].map((words) =>
        expect.stringContaining(words),
      ),
    );
    expect((await merge(next, await bench.signIn('sales'))).status).toBe(403);
    expect((await bench.manager.send('GET /workbenches/projects/{id}', { id: 'f'.repeat(20) })).status).toBe(404);
  });

  test('watchers hear of news once, and never of reposts, back-fills or the sample', async () => {
    const [id] = await bench.add(
      tender('2026-05-08', '2026-05-29'),
      tender('2026-05-09', '2026-05-29', { source: '市网' }),
    );
    await bench.add(tender('2026-05-07', '2026-05-29', { source: '全国网' }), {
      title: '去年的公告',
      publishedAt: '2025-05-08',
    });
    await bench.store([{ title: '示例公告', publishedAt: '2026-05-09' }], 'sample');
    await rebuild(bench);
    expect(heard('arrived')).toMatchObject([{ id, knownAs: [] }]);

    const listed = { id: '7', title: '机房改造招标公告', publishedAt: '2026-05-09' };
    const [listedId] = await bench.add(listed);
    await bench.add({ ...listed, text: '正文' });
    await bench.add({ ...listed, text: '改过的正文' });
    expect(heard('arrived')).toMatchObject([{ knownAs: [] }, { text: '正文', knownAs: [listedId] }]);
  });

  test('watchers hear how a project changed', async () => {
    const [id] = await bench.add(tender('2026-05-01', '2026-05-22'));
    const [added] = await bench.add(correction('2026-05-05', '2026-05-28'));
    await rebuild(bench);
    const before = [{ id, state: 'bidding', bidDeadline: '2026-05-22 09:30' }];
    expect(heard('projectsChanged')).toEqual([
      { id, state: 'bidding', bidDeadline: '2026-05-28 09:30', before, addedIds: [added], wasRetendered: false },
    ]);
  });
});

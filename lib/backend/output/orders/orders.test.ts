import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { makers } from '@/lib/backend/main/registry/orders';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { ROWS_AT_ONCE } from '@/lib/domain/orders';
import { DAY, MINUTE } from '@/lib/domain/time';
import { makeOrder, tidyOrders } from './jobs';
import { enqueue } from '@/lib/backend/platform/jobs/queue';

const ADD = 'POST /workbenches/order/add';
const notices = { kind: 'notices', format: 'csv', columns: ['title'] } as const;
const request = { ...notices, columns: [...notices.columns] };

describeOnBothDatabases('orders', (dialect) => {
  let workbench: TestWorkbench;
  let admin: TestUser;
  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    admin = await workbench.signIn();
    await workbench.store(['专线', '政务云', '等保'].map((word) => ({ title: `青岚市${word}项目招标公告` })));
    await workbench.runJobs();
  });
  afterAll(() => workbench.close());
  afterEach(() => jest.restoreAllMocks());

  const detail = (user: TestUser, id: string) => user.call('GET /workbenches/order/detail/{id}', { id });
  const fetchFile = (user: TestUser, id: string) => user.request(`/workbenches/order/download/${id}`);
  const refusal = async (user: TestUser, id: string) =>
    (await user.send('GET /workbenches/order/download/{id}', { id })).message;
  const filesOf = ({ userId }: TestUser) =>
    workbench.db.selectFrom('files').select('id').where('ownerId', '=', userId).execute();
  const newsOf = ({ userId }: TestUser) =>
    workbench.db.selectFrom('inboxItems').select(['link', 'title']).where('userId', '=', userId).execute();

  /** An order that is left to the worker. */
  async function placeLarge(user: TestUser) {
    jest.spyOn(makers.notices, 'count').mockResolvedValueOnce(ROWS_AT_ONCE + 1);
    return (await user.call(ADD, request)).id;
  }

  /** Does something when the next file has been begun. */
  function whileWriting(act: () => unknown) {
    const { write } = makers.notices;
    jest.spyOn(makers.notices, 'write').mockImplementationOnce(async function* (wanted, context) {
      await act();
      yield* write(wanted, context);
    });
  }

  test('a small export is ready at once, is logged, and rings no bell', async () => {
    const user = await workbench.signIn('sales');
    const { id, state } = await user.call(ADD, { ...request, query: 'keyword=专线' });
    expect(state).toBe('ready');
    expect(await (await fetchFile(user, id)).text()).toContain('青岚市专线项目招标公告');
    workbench.clock.time += 3 * MINUTE;
    await workbench.runJobs();
    expect(await detail(user, id)).toMatchObject({
      name: '标讯-专线-20260510.csv',
      rows: 1,
      downloads: 1,
      columns: ['公告标题'],
    });
    expect([(await filesOf(user)).length, await newsOf(user)]).toEqual([1, []]);
    const logged = await workbench.db
      .selectFrom('operations')
      .select('route')
      .where('userId', '=', user.userId)
      .execute();
    expect(logged.map(({ route }) => route).sort()).toEqual(['GET /workbenches/order/download/{id}', ADD]);
  });

  test('a large one waits for the worker, survives its stopping, and is announced once', async () => {
    const user = await workbench.signIn('sales');
    const id = await placeLarge(user);
    expect(await refusal(user, id)).toContain('还没有');
    const stopping = new AbortController();
    whileWriting(() => stopping.abort());
    await workOnce(workbench, [makeOrder], stopping.signal);
    expect([(await detail(user, id)).state, await filesOf(user)]).toEqual(['running', []]);
    await workbench.runJobs();
    expect(await detail(user, id)).toMatchObject({
      state: 'ready',
      rows: 3,
      expiresAt: workbench.clock.time + 7 * DAY,
    });
    expect(await newsOf(user)).toMatchObject([{ link: `/orders/${id}` }]);
  });

  test('cancelling stops it midway and leaves no file, and it can be run again', async () => {
    const user = await workbench.signIn('sales');
    const id = await placeLarge(user);
    whileWriting(() => user.call('POST /workbenches/order/cancel', { id }));
    await workbench.runJobs();
    expect([(await detail(user, id)).state, await filesOf(user), await newsOf(user)]).toEqual(['cancelled', [], []]);
    const again = await user.call('POST /workbenches/order/again', { id });
    expect(await detail(user, again.id)).toMatchObject({ state: 'ready', rows: 3, columns: ['公告标题'] });
    expect((await user.send('POST /workbenches/order/cancel', again)).status).toBe(409);
  });

  test('a right that is lost stops the order in the queue, and the download of a finished one', async () => {
    const user = await workbench.signIn('sales');
    const [done, waiting] = [(await user.call(ADD, request)).id, await placeLarge(user)];
    await workbench.db.updateTable('userRoles').set({ roleId: 'readOnly' }).where('userId', '=', user.userId).execute();
    await workbench.runJobs();
    expect(await detail(user, waiting)).toMatchObject({ state: 'failed', error: expect.stringContaining('权限') });
    expect(await newsOf(user)).toMatchObject([{ title: expect.stringContaining('failed') }]);
    expect((await fetchFile(user, done)).status).toBe(403);
    expect((await user.send(ADD, request)).status).toBe(403);
    expect((await user.send('GET /workbenches/order/offer', request)).status).toBe(403);
  });

  test('a file made with a wider data scope is refused', async () => {
    const user = await workbench.signIn('manager');
    const { id } = await user.call(ADD, request);
    await workbench.db.updateTable('userRoles').set({ roleId: 'sales' }).where('userId', '=', user.userId).execute();
    expect(await refusal(user, id)).toContain('数据范围');
  });

  test('a colleague finds nothing, and a manager sees the record but not the file', async () => {
    const [user, colleague, manager] = [
      await workbench.signIn('sales'),
      await workbench.signIn('sales'),
      await workbench.signIn('manager'),
    ];
    const id = await placeLarge(user);
    expect((await colleague.call('GET /workbenches/order/page')).rows).toEqual([]);
    for (const route of [
      'GET /workbenches/order/detail/{id}',
      'GET /workbenches/order/download/{id}',
      'POST /workbenches/order/cancel',
      'POST /workbenches/order/again',
    ] as const) {
      expect((await colleague.send(route, { id })).status).toBe(404);
      expect((await manager.send(route, { id })).status).toBe(route.includes('detail') ? 200 : 403);
    }
    await admin.call('POST /workbenches/order/cancel', { id });
  });

  test('the file manager is no way round that', async () => {
    const user = await workbench.signIn('sales');
    await user.call(ADD, request);
    const [file] = await filesOf(user);
    expect((await admin.send('GET /sysFileInfo/download', file)).code).toBe(404);
    expect((await admin.call('GET /sysFileInfo/page')).rows).toEqual([]);
  });

  test('a quota counts the rows of a day, also of orders placed together', async () => {
    const user = await workbench.signIn('sales');
    await admin.call('POST /workbenches/exportQuota/edit', { id: 'sales', rowsADay: '5' });
    await workbench.db.insertInto('userRoles').values({ userId: user.userId, roleId: 'readOnly' }).execute();
    const replies = await Promise.all([user.send(ADD, request), user.send(ADD, request)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 413]);
    expect(replies.find(({ success }) => !success)!.message).toContain('还剩 2 条');
    workbench.clock.time += DAY;
    expect((await user.call('GET /workbenches/order/offer', request)).rowsLeft).toBe(5);
    await admin.call('POST /workbenches/exportQuota/edit', { id: 'sales', rowsADay: '' });
    expect((await user.call('GET /workbenches/order/offer', request)).rowsLeft).toBeNull();
  });

  test.each([
    [{ query: 'keyword=不存在' }, '没有可导出'],
    [{ query: 'startDate=2026-05-02&endDate=2026-05-01' }, '日期'],
    [{ columns: [] }, '至少选择一列'],
    [{ columns: ['password'] }, 'password'],
  ])('%j is refused with its cause', async (change, cause) => {
    expect(await admin.send(ADD, { ...request, ...change })).toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
  });

  test('too many rows, or too many waiting orders, are refused', async () => {
    const user = await workbench.signIn('sales');
    jest.spyOn(makers.notices, 'count').mockResolvedValueOnce(500_001).mockResolvedValueOnce(5001);
    expect((await user.send(ADD, request)).message).toContain('500,000');
    expect((await user.send('GET /workbenches/order/export', request)).message).toContain('提交订单');
    for (let placed = 0; placed < 5; placed++) await placeLarge(user);
    await expect(placeLarge(user)).rejects.toThrow('429');
    expect((await user.call(ADD, request)).state).toBe('ready');
    await workbench.runJobs();
  });

  test('a file expires at its stated time and is then deleted, while its record stays', async () => {
    await admin.call('POST /workbenches/order/add', request);
    const user = await workbench.signIn('sales');
    const { id } = await user.call(ADD, request);
    await workbench.db.updateTable('orders').set({ expiresAt: workbench.clock.time }).where('id', '=', id).execute();
    expect(await refusal(user, id)).toContain('已过保留期');
    await enqueue(workbench.db, tidyOrders, {}, { now: workbench.clock.time });
    await workbench.runJobs();
    expect([await filesOf(user), (await filesOf(admin)).length]).toEqual([[], 1]);
    expect((await user.call('GET /workbenches/order/page', { state: 'expired' })).rows).toMatchObject([{ id }]);
  });
});

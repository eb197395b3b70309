import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { readDocuments } from '@/lib/backend/formats/documents';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY } from '@/lib/domain/time';
import { changesBetween } from './changes';

test('of a long list, only what came and went is noted', () => {
  const kept = Array.from({ length: 300 }, (_, at) => `area${at}:query`);
  expect(changesBetween({ grants: [...kept, 'a:edit'] }, { grants: ['b:add', ...kept] })).toEqual([
    { field: 'grants', before: 'a:edit', after: 'b:add' },
  ]);
});

describeOnBothDatabases('logs', (dialect) => {
  const { workbench, admin, logIn } = sharedWorkbench(dialect);
  const latest = async () => (await admin.call('GET /sysOpLog/page')).rows[0];

  test('sign-ins are noted with their outcome, and never with a mistyped password', async () => {
    const user = await workbench.signIn('sales');
    await logIn('My-pass-word-1', 'x');
    await logIn(user.phone, 'wrong');
    await logIn(`+86 ${user.phone}`);
    await user.call('GET /workbenches/logout');
    expect((await admin.call('GET /sysVisLog/page')).rows).toMatchObject([
      { event: 'signOut', userName: '用户2', problem: null },
      { event: 'phone', phone: user.phone, problem: null },
      { event: 'phone', userName: '用户2', problem: '账号或密码错误' },
      { phone: null, userName: null },
    ]);
    const count = async (filters: object) => (await admin.call('GET /sysVisLog/page', filters)).totalRows;
    expect(await count({ searchStatus: 'failure', searchValue: user.phone, searchEndTime: '2026-05-10' })).toBe(1);
    expect(await count({ searchBeginTime: '2026-05-11' })).toBe(0);
  });

  test('an operation shows what it changed, from adding to deleting', async () => {
    const type = { code: 'tier', name: '等级', sort: 1 };
    const { id } = await admin.call('POST /sysDictType/add', type);
    expect((await latest())!.changes).toContainEqual({ field: '名称', before: null, after: '等级' });
    await admin.call('POST /sysDictType/edit', { ...type, id, name: '客户等级' });
    expect(await latest()).toMatchObject({
      action: '字典 · 编辑',
      userName: '用户1',
      changes: [{ field: '名称', before: '等级', after: '客户等级' }],
    });
    await admin.call('POST /sysDictType/delete', { id });
    expect(await latest()).toMatchObject({ subject: '客户等级', problem: null });
    await (await workbench.signIn('sales')).send('POST /sysDictType/delete', { id });
    expect(await latest()).toMatchObject({ problem: expect.stringContaining('没有权限'), changes: [] });
  });

  test('people, roles and departments are named, and one action can be picked out', async () => {
    const [one, other] = [await workbench.signIn('sales'), await workbench.signIn('sales')];
    const [first, second] = await Promise.all(
      [one, other].map(async ({ userId: id }) => (await admin.call('GET /sysUser/detail', { id })).name),
    );
    await admin.call('POST /sysUser/handOver', { id: one.userId, toId: other.userId });
    expect(await latest()).toMatchObject({ subject: first, changes: [{ field: '接手人', after: second }] });
    await admin.call('POST /sysUser/disable', { ids: [one.userId, other.userId] });
    await workbench.visitor.call('POST /web/register', { name: '林青', phone: '13700000001', password: 'Test-pass-1' });
    const [request] = (await admin.call('GET /sysUser/registrations')).rows;
    await admin.call('POST /sysUser/approve', { id: request!.id, roleIds: ['sales'] });
    expect((await latest())!.subject).toBe('林青');

    const { id } = await admin.call('POST /sysRole/add', { name: '售前' });
    await admin.call('POST /sysRole/grantMenu', { id, permissions: ['user:export'] });
    expect(await latest()).toMatchObject({ subject: '售前', changes: [{ after: '用户管理 · 导出' }] });
    await workbench.db.insertInto('organisations').values({ id: 'north', name: '北区', parentId: 'root' }).execute();
    await admin.call('POST /sysRole/grantData', { id, dataScope: 'chosen', organisationIds: ['north'] });
    expect((await latest())!.changes).toContainEqual({ field: '部门', before: null, after: '北区' });

    const { rows, actions } = await admin.call('GET /sysOpLog/page', { route: 'POST /sysUser/disable' });
    expect(rows).toMatchObject([{ subject: `${first}、${second}` }]);
    expect(actions).toContainEqual({ route: rows[0]!.route, action: rows[0]!.action });
  });

  test('a secret shows only as having been set', async () => {
    await admin.call('POST /sysConfig/edit', { group: 'wechat', appId: 'wx1', appSecret: 'never-shown' });
    expect((await latest())!.changes.map(({ after }) => after)).toEqual(['wx1', '***']);
    expect((await admin.call('GET /sysOpLog/page', { searchValue: 'never-shown' })).rows).toEqual([]);
  });

  test('the export holds every matching row', async () => {
    const entry = { event: 'phone', address: '192.0.2.1', userAgent: '', createdAt: workbench.clock.time } as const;
    await workbench.db.insertInto('signIns').values(Array(1001).fill(entry)).execute();
    const reply = await admin.request('/sysVisLog/export?searchValue=192.0.2');
    const [sheet] = await readDocuments('log.xlsx', new Uint8Array(await reply.arrayBuffer()));
    expect(sheet!.html!.match(/192\.0\.2\.1/g)).toHaveLength(1001);
  });

  test('entries are kept as long as the config says, and at least 180 days', async () => {
    expect((await admin.send('POST /sysConfig/edit', { group: 'logs', keepDays: 179 })).success).toBe(false);
    await admin.call('POST /sysConfig/edit', { group: 'logs', keepDays: 180 });
    const { time } = workbench.clock;
    await workbench.db
      .updateTable('signIns')
      .set({ createdAt: time - 179 * DAY })
      .execute();
    await workbench.db
      .updateTable('signIns')
      .set({ createdAt: time - 181 * DAY })
      .where('address', '=', '192.0.2.1')
      .execute();
    await admin.call('POST /sysTimers/run', { id: 'tidyLogs' });
    await workbench.runJobs();
    expect((await admin.call('GET /sysVisLog/page')).totalRows).toBe(4);
  });
});

import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';

describeOnBothDatabases('announcements', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  let manager: TestUser, inTeam: TestUser, outsider: TestUser;
  beforeAll(async () => {
    const east = await admin.call('POST /sysOrg/add', { parentId: 'root', name: '华东' });
    const team = await admin.call('POST /sysOrg/add', { parentId: east.id, name: '一组' });
    manager = await workbench.signIn('manager', east.id);
    inTeam = await workbench.signIn('sales', team.id);
    outsider = await workbench.signIn('sales');
  });

  const draft = { title: '季度{目标}', type: 'notice', content: '<p>请查收<script>x()</script></p>' };
  const write = async (author: TestUser, audience: object) =>
    (await author.call('POST /sysNotice/add', { ...draft, ...audience })).id;
  const move = (id: string, status: number, by = admin) => by.send('POST /sysNotice/changeStatus', { id, status });
  const open = (user: TestUser, id: string) => user.send('POST /sysNotice/read', { id });
  const bell = (id: string) =>
    workbench.db.selectFrom('inboxItems').select(['userId', 'readAt']).where('subject', '=', id).execute();

  test('go from draft to published to withdrawn, and say who has read', async () => {
    const id = await write(admin, { userIds: [inTeam.userId, outsider.userId] });
    expect((await open(inTeam, id)).status).toBe(404);
    expect([(await move(id, 1)).success, (await move(id, 1)).status]).toEqual([true, 409]);
    expect((await open(inTeam, id)).data).toMatchObject({ title: '季度{目标}', content: '<p>请查收</p>' });
    expect((await open(manager, id)).status).toBe(404);
    expect((await bell(id)).filter(({ readAt }) => !readAt)).toMatchObject([{ userId: outsider.userId }]);
    expect(await admin.call('GET /sysNotice/detail', { id })).toMatchObject({ recipients: 2, readers: 1 });
    expect((await admin.call('GET /sysNotice/readers', { id })).rows).toMatchObject([
      { id: outsider.userId, readAt: null },
      { id: inTeam.userId, readAt: workbench.clock.time },
    ]);
    expect((await admin.send('POST /sysNotice/edit', { ...draft, id })).message).toContain('只有草稿');
    expect((await admin.send('POST /sysNotice/delete', { id })).message).toContain('先撤回');

    await move(id, 2);
    expect([await bell(id), (await open(inTeam, id)).status]).toEqual([[], 404]);
    await move(id, 0);
    await admin.call('POST /sysNotice/edit', { ...draft, id, everyone: true });
    await move(id, 1);
    expect(await admin.call('GET /sysNotice/detail', { id })).toMatchObject({ recipients: 4, readers: 0 });
  });

  test("a manager reaches only their own branch, and cannot touch others' announcements", async () => {
    const id = await write(manager, { organisationIds: ['root'], userIds: [outsider.userId] });
    await move(id, 1, manager);
    expect((await bell(id)).map(({ userId }) => userId).sort()).toEqual([manager.userId, inTeam.userId].sort());
    const others = await write(admin, { everyone: true });
    for (const route of [
      'GET /sysNotice/detail',
      'GET /sysNotice/readers',
      'POST /sysNotice/edit',
      'POST /sysNotice/delete',
    ] as const) {
      expect((await manager.send(route, { ...draft, id: others })).status).toBe(404);
    }
    expect((await manager.call('GET /sysNotice/page')).rows.map((row) => row.id)).toEqual([id]);
  });

  test('one that would reach nobody stays a draft', async () => {
    const id = await write(admin, {});
    expect((await move(id, 1)).message).toContain('没有接收人');
    expect((await admin.call('GET /sysNotice/detail', { id })).status).toBe(0);
  });

  test('their type comes from the dictionary, which then keeps it', async () => {
    await expect(write(admin, { type: 'training' })).rejects.toThrow('不是可选的值');
    const entry = await admin.call('POST /sysDictData/add', {
      typeId: 'announcementTypes',
      code: 'training',
      value: '培训',
      sort: 1,
    });
    const id = await write(admin, { type: 'training' });
    expect((await admin.send('POST /sysDictData/delete', entry)).message).toContain('《季度{目标}》');
    await admin.call('POST /sysNotice/delete', { id });
    expect((await admin.send('POST /sysDictData/delete', entry)).success).toBe(true);
  });
});

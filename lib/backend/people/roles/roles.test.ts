import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';
import type { DataScope } from '@/lib/domain/account';

describeOnBothDatabases('roles', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  const at = { east: '', team: '', west: '' };
  const staff = {} as Record<keyof typeof at, TestUser>;
  let roles = 0;

  async function addRole(permissions: string[], dataScope: DataScope = 'self', organisationIds: string[] = []) {
    const { id } = await admin.call('POST /sysRole/add', { name: `角色${++roles}` });
    await admin.call('POST /sysRole/grantMenu', { id, permissions });
    await admin.call('POST /sysRole/grantData', {
      id,
      dataScope,
      organisationIds: dataScope === 'chosen' ? organisationIds : [],
    });
    return id;
  }

  async function seenBy(user: TestUser) {
    const { rows } = await user.call('GET /sysUser/page', { pageSize: 100 });
    return Object.entries(staff).flatMap(([name, { userId }]) => (rows.some(({ id }) => id === userId) ? name : []));
  }

  beforeAll(async () => {
    for (const name of ['east', 'team', 'west'] as const) {
      at[name] = (await admin.call('POST /sysOrg/add', { name, parentId: name === 'team' ? at.east : 'root' })).id;
      staff[name] = await workbench.signIn('sales', at[name]);
    }
  });

  test.each([
    ['all', ['east', 'team', 'west']],
    ['branch', ['east', 'team']],
    ['organisation', ['east']],
    ['self', []],
    ['chosen', ['west']],
  ] as const)('the data scope %s shows the staff of %j', async (scope, seen) => {
    expect(await seenBy(await workbench.signIn(await addRole(['user:query'], scope, [at.west]), at.east))).toEqual(
      seen,
    );
  });

  test('scopes from several roles and from a direct grant add up', async () => {
    const roleIds = [await addRole(['user:query'], 'organisation'), await addRole([], 'chosen', [at.west])];
    const user = await workbench.signIn('sales', at.east);
    await admin.call('POST /sysUser/edit', { id: user.userId, name: '兼任', phone: user.phone, roleIds });
    expect(await seenBy(user)).toEqual(['east', 'west']);
    await admin.call('POST /sysUser/grantData', { id: user.userId, organisationIds: [at.team] });
    expect(await seenBy(user)).toEqual(['east', 'team', 'west']);
  });

  test('a grant changes the menu and the API together, on the next request', async () => {
    const id = await addRole([]);
    const user = await workbench.signIn(id);
    const state = async () => [
      (await user.send('GET /sysPos/list')).status,
      (await user.call('GET /web/userMenus', {})).some(({ path }) => path === '/system/positions'),
    ];
    expect(await state()).toEqual([403, false]);
    await admin.call('POST /sysRole/grantMenu', { id, permissions: ['position:query'] });
    expect(await state()).toEqual([200, true]);
    expect((await admin.send('POST /sysRole/grantMenu', { id, permissions: ['position:fly'] })).status).toBe(400);
    expect((await admin.send('POST /sysRole/delete', { id })).message).toMatch(/员工：用户\d+/);
  });

  test("a copy has its model's grants; built-in roles keep their names, and administrators their rights", async () => {
    const { id } = await admin.call('POST /sysRole/add', { name: '副主管', copyOf: 'manager' });
    const detail = async (id: string) => (await admin.call('GET /sysRole/detail', { id })).role;
    expect(await detail(id)).toMatchObject({ dataScope: 'branch', permissions: (await detail('manager')).permissions });
    expect((await admin.send('POST /sysRole/edit', { id, name: '销售' })).fields).toHaveProperty('name');
    expect((await admin.send('POST /sysRole/delete', { id: 'readOnly' })).status).toBe(409);
    expect((await admin.send('POST /sysRole/grantMenu', { id: 'administrator', permissions: [] })).status).toBe(409);
    await admin.call('POST /sysRole/delete', { id });
    expect((await admin.send('GET /sysRole/detail', { id })).status).toBe(404);
  });

  test('a manager runs their own branch, and reaches neither beside it nor above', async () => {
    const manager = await workbench.signIn('manager', at.east);
    const boss = await workbench.signIn('administrator', at.east);
    const newcomer = { name: '新人', phone: '13700000006', roleIds: ['sales'], organisationId: at.team };
    const self = { ...newcomer, id: manager.userId, phone: manager.phone, roleIds: ['manager'] };
    const outsider = staff.west.userId;
    const replies = [
      await manager.send('POST /sysUser/add', { ...newcomer, organisationId: at.west }),
      await manager.send('POST /sysUser/add', { ...newcomer, roleIds: ['administrator'] }),
      await manager.send('POST /sysUser/add', { ...newcomer, roleIds: [await addRole(['config:edit'])] }),
      await manager.send('POST /sysUser/add', { ...newcomer, roleIds: [await addRole([], 'all')] }),
      await manager.send('POST /sysUser/edit', { ...self, organisationId: 'root' }),
      await manager.send('POST /sysUser/grantData', { id: manager.userId, organisationIds: [at.west] }),
      await manager.send('POST /sysUser/resetPwd', { id: boss.userId }),
      await manager.send('POST /sysUser/disable', { ids: [boss.userId] }),
      await manager.send('GET /sysUser/detail', { id: outsider }),
      await manager.send('POST /sysUser/resetPwd', { id: outsider }),
      await manager.send('POST /sysUser/handOver', { id: outsider, toId: manager.userId }),
      await manager.send('POST /sysUser/add', newcomer),
    ];
    expect(replies.map(({ status }) => status)).toEqual([...Array(8).fill(403), 404, 404, 404, 200]);
    expect((await manager.call('GET /sysUser/page', { organisationId: at.west })).rows).toEqual([]);
  });

  test('whoever edits roles or departments cannot widen their own rights with them', async () => {
    const held = ['role:query', 'role:add', 'role:edit', 'organisation:edit'];
    const id = await addRole(held, 'organisation');
    const keeper = await workbench.signIn(id, at.east);
    const heldElsewhere = await addRole([]);
    await workbench.signIn(heldElsewhere, at.west);
    const replies = [
      await keeper.send('POST /sysRole/grantMenu', { id, permissions: [...held, 'config:edit'] }),
      await keeper.send('POST /sysRole/grantData', { id, dataScope: 'all' }),
      await keeper.send('POST /sysRole/grantData', { id, dataScope: 'branch' }),
      await keeper.send('POST /sysRole/grantData', { id, dataScope: 'chosen', organisationIds: [at.west] }),
      await keeper.send('POST /sysRole/add', { name: '照抄', copyOf: 'manager' }),
      await keeper.send('POST /sysRole/grantMenu', { id: heldElsewhere, permissions: ['role:query'] }),
      await keeper.send('POST /sysOrg/edit', { id: at.west, name: 'west', parentId: at.east }),
      await keeper.send('POST /sysRole/add', { name: '同级', copyOf: id }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([...Array(6).fill(403), 404, 200]);
    const { role, grantable } = await keeper.call('GET /sysRole/detail', { id });
    expect(role).toMatchObject({ dataScope: 'organisation', permissions: expect.not.arrayContaining(['config:edit']) });
    expect(grantable.subjects.map(({ name }) => name)).toEqual(['部门管理', '角色管理']);
  });
});

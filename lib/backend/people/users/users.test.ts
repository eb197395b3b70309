import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { up as tidyNames } from '@/lib/backend/platform/store/migrations/2101-one-line-names';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { PASSWORD } from '@/lib/backend/testing/workbench';

describeOnBothDatabases('users', (dialect) => {
  const { workbench, admin, logIn, codeFor } = sharedWorkbench(dialect);
  const register = (phone: string, password = PASSWORD) =>
    workbench.visitor.send('POST /web/register', { name: '林青', phone, password, note: '政企部' });
  const waiting = async (phone: string) =>
    (await admin.call('GET /sysUser/registrations')).rows.find((row) => row.phone === phone)!;

  test('a name that was stored with line breaks and escape codes loses them in the upgrade', async () => {
    const { userId: id } = await workbench.signIn('sales');
    await workbench.db.updateTable('users').set({ name: '林\r\n\u001b[31m青\u202e' }).where('id', '=', id).execute();
    await tidyNames(workbench.db);
    expect((await admin.call('GET /sysUser/detail', { id })).name).toBe('林 青');
  });

  test('a registration waits, and signs in with the role that it is approved with', async () => {
    await register('+86 137 0000 0001');
    expect((await register('13700000001', 'Second-try-2')).fields?.phone).toContain('已有一份申请');
    expect((await logIn('13700000001')).message).toContain('等待管理员审批');
    const { id } = await waiting('13700000001');
    expect((await admin.send('POST /sysUser/approve', { id, roleIds: ['nobody'] })).fields).toHaveProperty('roleIds');
    await admin.call('POST /sysUser/approve', { id, roleIds: ['manager'] });
    const { permissions, companyUser } = (await logIn('13700000001')).data;
    expect(permissions).toContain('notice:import');
    expect(companyUser).toMatchObject({ name: '林青', mustChangePassword: false });
    expect((await admin.send('POST /sysUser/refuse', { id })).message).toContain('已被处理');
  });

  test('a refused person hears of it, and may ask again', async () => {
    await register('13700000002');
    await admin.call('POST /sysUser/refuse', { id: (await waiting('13700000002')).id });
    expect(await waiting('13700000002')).toBeUndefined();
    expect((await logIn('13700000002')).message).toContain('未通过');
    await register('13700000002');
    expect(await waiting('13700000002')).toMatchObject({ note: '政企部', phoneTaken: false });
  });

  test('registering a phone that has an account tells nothing, and takes nothing over', async () => {
    const replies = async (phone: string) => [
      await register(phone, 'Other-pass-3'),
      await logIn(phone, 'Other-pass-3'),
    ];
    expect(await replies(admin.phone)).toEqual(await replies('13700000003'));
    const { id, phoneTaken } = await waiting(admin.phone);
    expect(phoneTaken).toBe(true);
    expect((await admin.send('POST /sysUser/approve', { id, roleIds: ['sales'] })).message).toBe('该手机号已有账号');
  });

  test('registration can be switched off', async () => {
    await admin.call('POST /sysConfig/edit', { group: 'registration', open: false });
    expect((await register('13700000004')).message).toContain('未开放注册');
    expect((await workbench.visitor.call('GET /web/loginOptions')).registration).toBe(false);
  });

  test('an added colleague must change the first password, and is found by name or phone', async () => {
    const colleague = { name: '周100%', phone: '137 0000 0005', roleIds: ['sales'] };
    const { id, password } = await admin.call('POST /sysUser/add', colleague);
    expect(await codeFor((await logIn('13700000005', password)).data.token)).toBe(1011010);
    expect((await admin.send('POST /sysUser/add', colleague)).fields).toEqual({ phone: '该手机号已有账号' });
    for (const searchValue of ['%', '0000 0005']) {
      expect((await admin.call('GET /sysUser/page', { searchValue })).rows).toMatchObject([
        { id, roles: [{ name: '销售' }] },
      ]);
    }
  });

  test('a new role, a freeze and a reset apply on the next request', async () => {
    const { userId: id, phone, token, call } = await workbench.signIn('manager');
    await admin.call('POST /sysUser/edit', { id, name: '改名', phone, roleIds: ['readOnly'] });
    expect((await call('GET /workbenches/companyUser/userInfo')).permissions).not.toContain('notice:import');
    const { secret } = await call('POST /account/tokens', { name: '脚本' });
    await admin.call('POST /sysUser/disable', { ids: [id] });
    expect([await codeFor(token), await codeFor(secret), (await logIn(phone)).code]).toEqual([
      1011007, 1011007, 1011007,
    ]);
    await admin.call('POST /sysUser/enable', { ids: [id] });
    await admin.call('POST /sysUser/resetPwd', { id });
    expect([await codeFor(token), await codeFor(secret)]).toEqual([1011006, 1011006]);
  });

  test('the last administrator stays one', async () => {
    const self = { id: admin.userId, name: '管理员', phone: admin.phone };
    expect((await admin.send('POST /sysUser/edit', { ...self, roleIds: ['sales'] })).message).toContain('至少要保留');
    for (const route of ['POST /sysUser/disable', 'POST /sysUser/delete'] as const) {
      expect((await admin.send(route, { ids: [self.id] })).status).toBe(409);
    }
    expect((await admin.call('GET /sysUser/detail', self)).roles).toMatchObject([{ id: 'administrator' }]);
  });

  test('a leaver hands over what they own, and only then can be deleted', async () => {
    const [leaver, heir] = [await workbench.signIn('sales'), await workbench.signIn('sales')];
    const [id, toId] = [leaver.userId, heir.userId];
    await createBatch(workbench.db, { kind: 'import', name: '台账', ownerId: id }, workbench.clock.now());
    expect((await admin.send('POST /sysUser/delete', { ids: [id] })).message).toContain('导入记录 1 项');
    expect((await admin.send('POST /sysUser/handOver', { id, toId: id })).fields).toHaveProperty('toId');
    await admin.call('POST /sysUser/handOver', { id, toId, freeze: true });
    expect(await admin.call('GET /sysUser/detail', { id })).toMatchObject({ status: 'frozen', holdings: [] });
    expect((await admin.call('GET /sysUser/detail', { id: toId })).holdings).toEqual([{ name: '导入记录', count: 1 }]);
    expect(await workbench.db.selectFrom('inboxItems').select('kind').where('userId', '=', toId).execute()).toEqual([
      { kind: 'handOver' },
    ]);
    expect((await admin.send('POST /sysUser/handOver', { id: toId, toId: id })).fields).toHaveProperty('toId');
    await admin.call('POST /sysUser/delete', { ids: [id] });
    expect((await admin.send('GET /sysUser/detail', { id })).status).toBe(404);
  });

  test('an account that the log names stays, and so do those selected with it', async () => {
    const [idle, busy] = [await workbench.signIn('sales'), await workbench.signIn('sales')];
    await busy.call('DELETE /account/views');
    expect((await admin.send('POST /sysUser/delete', { ids: [idle.userId, busy.userId] })).message).toContain(
      '操作日志',
    );
    expect(await codeFor(idle.token)).toBe(200);
  });

  test('a forced sign-out ends one session and leaves the others', async () => {
    const user = await workbench.signIn('sales');
    const { secret } = await user.call('POST /account/tokens', { name: '周报' });
    const { rows } = await admin.call('GET /sysOnlineUser/list', { searchValue: user.phone });
    expect(rows.map(({ tokenName }) => tokenName).sort()).toEqual([null, '周报']);
    await admin.call('POST /sysOnlineUser/forceExist', { id: rows.find(({ tokenName }) => !tokenName)!.id });
    expect([await codeFor(user.token), await codeFor(secret)]).toEqual([1011006, 200]);
  });

  test('a name is stored as one plain line', async () => {
    const user = { name: '\u001b[31m林\r\n青\u202e\u0007', phone: '13700000091', roleIds: ['sales'] };
    const { id } = await admin.call('POST /sysUser/add', user);
    expect((await admin.call('GET /sysUser/detail', { id })).name).toBe('林 青');
    expect((await admin.send('POST /sysUser/edit', { ...user, id, name: '\u001b[0m' })).fields).toHaveProperty('name');
  });

  test('nobody comes to see everybody because no department was chosen', async () => {
    await workbench.db.insertInto('organisations').values({ id: 'north', name: '北区', parentId: 'root' }).execute();
    const add = (more: object) => admin.send('POST /sysUser/add', { name: '林青', phone: '13700000092', ...more });
    expect((await add({ roleIds: ['manager'] })).fields).toEqual({ organisationId: '请选择部门' });
    expect((await add({ roleIds: ['sales'], organisationId: '' })).fields).toEqual({ organisationId: '请选择部门' });
    expect((await add({ roleIds: ['manager'], organisationId: 'root' })).success).toBe(true);
  });

  test('a hand-over goes only to one who can do the work, and leaves no two subscriptions of one name', async () => {
    const [leaver, heir] = [await workbench.signIn('sales'), await workbench.signIn('sales')];
    const subscription = { name: '专线', filter: { keyword: '专线' }, mode: 'instant' as const, channels: ['bell'] };
    for (const user of [leaver, heir]) await user.call('POST /subscriptions/save', subscription);
    await leaver.call('POST /workbenches/customer/add', { name: '青岚市水务局' });
    const handOver = (toId: string) => admin.send('POST /sysUser/handOver', { id: leaver.userId, toId });
    expect((await handOver((await workbench.signIn('readOnly')).userId)).fields?.toId).toContain('名单客户');
    await handOver(heir.userId);
    expect((await heir.call('GET /subscriptions/list')).map(({ name }) => name).sort()).toEqual(['专线', '专线 (2)']);
  });

  test("a frame for the sales role leaves managers their team, and any other role's is named as the bar", async () => {
    const [manager, rep] = [await workbench.signIn('manager'), await workbench.signIn('sales')];
    const { id: menuId } = await workbench.db.selectFrom('menus').select('id').executeTakeFirstOrThrow();
    const { id: roleId } = await admin.call('POST /sysRole/add', { name: '财务' });
    await workbench.db.insertInto('roleMenus').values({ roleId, menuId }).execute();
    const freeze = (userId: string) => manager.send('POST /sysUser/disable', { ids: [userId] });
    expect((await freeze((await workbench.signIn(roleId)).userId)).message).toContain('内嵌页面');
    await workbench.db.insertInto('roleMenus').values({ roleId: 'sales', menuId }).execute();
    expect((await manager.call('GET /sysUser/detail', { id: rep.userId })).manageable).toBe(true);
    expect((await freeze(rep.userId)).success).toBe(true);
  });

  test('departments that are ticked on a role are never dropped in silence', async () => {
    const { id } = await admin.call('POST /sysRole/add', { name: '售前' });
    const grant = (dataScope: string) =>
      admin.send('POST /sysRole/grantData', { id, dataScope, organisationIds: ['root'] });
    expect((await grant('self')).fields?.dataScope).toContain('指定部门');
    expect([(await grant('chosen')).success, (await grant('self')).success]).toEqual([true, true]);
  });
});

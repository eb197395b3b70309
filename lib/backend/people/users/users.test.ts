import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { PASSWORD } from '@/lib/backend/testing/workbench';

describeOnBothDatabases('users', (dialect) => {
  const { workbench, admin, logIn, codeFor } = sharedWorkbench(dialect);
  const register = (phone: string, password = PASSWORD) =>
    workbench.visitor.send('POST /web/register', { name: '林青', phone, password, note: '政企部' });
  const waiting = async (phone: string) =>
    (await admin.call('GET /sysUser/registrations')).rows.find((row) => row.phone === phone)!;

  test('a registration waits, and signs in with the role that it is approved with', async () => {
    await register('+86 137 0000 0001');
    await register('13700000001', 'Second-try-2');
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
});

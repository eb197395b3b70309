import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, PASSWORD } from '@/lib/backend/testing/workbench';
import { DAY } from '@/lib/domain/time';
import { rescueAccount } from './reset-command';
import { sharedWorkbench } from './testing/suite';
import { createFirstAdministrator } from './users';

const UPDATE = 'POST /workbenches/companyUser/updatePwd';
const NEW = 'Fresh-pass-2';

test.each([
  ['from the settings is kept', { WORKBENCH_ADMIN_PASSWORD: PASSWORD }, false],
  ['that was made up must be changed', {}, true],
])("a first administrator's password %s", async (_name, environment, mustChangePassword) => {
  const workbench = await openTestWorkbench('sqlite', environment);
  const { phone, madeUpPassword } = (await createFirstAdministrator(workbench))!;
  const reply = await workbench.visitor.send('POST /web/login', { phone, password: madeUpPassword ?? PASSWORD });
  await workbench.close();
  expect(reply.data.companyUser.mustChangePassword).toBe(mustChangePassword);
});

describeOnBothDatabases('signing in', (dialect) => {
  const { workbench, admin, logIn, codeFor } = sharedWorkbench(dialect);

  test('empty fields are named', async () => {
    expect((await logIn(' ', '')).fields).toEqual({ phone: '请输入账号', password: '请输入密码' });
    expect((await logIn(admin.phone, '', { type: 'phone' })).message).toBe('请输入密码');
  });

  test.each(['+86 139 0000 0001', '１３９-００００-０００１'])('%s is the same phone', async (typed) => {
    expect((await logIn(typed)).data.id).toBe(admin.userId);
  });

  test('logout ends that session and no other', async () => {
    const { token } = (await logIn(admin.phone)).data;
    expect(await codeFor(token)).toBe(200);
    await workbench.clientFor(token).call('GET /workbenches/logout');
    expect([await codeFor(token), await codeFor(admin.token)]).toEqual([1011006, 200]);
  });

  test('each rule of a new password has its message', async () => {
    const problems = async (input: object) => (await admin.send(UPDATE, { oldPwd: PASSWORD, ...input })).fields;
    expect(await problems({ oldPwd: '', newPwd: '', confirmPassword: '' })).toEqual({
      oldPwd: '请输入旧密码',
      newPwd: '请输入新密码',
      confirmPassword: '请再次输入密码',
    });
    expect(await problems({ newPwd: 'abcdefg1' })).toEqual({ newPwd: expect.stringContaining('8-32') });
    expect(await problems({ newPwd: NEW, confirmPassword: 'x' })).toEqual({
      confirmPassword: '确认密码与新密码不一致',
    });
    expect(await problems({ newPwd: PASSWORD })).toEqual({ newPwd: '新密码不能与旧密码相同' });
    expect(await problems({ oldPwd: 'wrong', newPwd: NEW })).toEqual({ oldPwd: '旧密码不正确' });
  });

  test('a change of password ends the other sessions, keeps personal tokens, and is logged without either', async () => {
    const user = await workbench.signIn('sales');
    const other = (await logIn(user.phone)).data.token;
    const { secret } = await user.call('POST /account/tokens', { name: '脚本' });
    await user.call(UPDATE, { oldPwd: PASSWORD, newPwd: NEW, confirmPassword: NEW });
    expect(await Promise.all([user.token, other, secret].map(codeFor))).toEqual([200, 1011006, 200]);
    expect([(await logIn(user.phone)).code, (await logIn(user.phone, NEW)).code]).toEqual([1011002, 200]);
    expect(JSON.stringify(await workbench.db.selectFrom('operations').selectAll().execute())).not.toContain('-pass-');
  });

  test('reset-password lets a frozen and slowed user in, to change the password', async () => {
    const user = await workbench.signIn();
    await admin.call('POST /sysUser/disable', { ids: [user.userId] });
    await Promise.all(Array.from({ length: 6 }, () => logIn(user.phone, 'wrong')));
    expect((await logIn(user.phone)).code).toBe(429);

    const { password } = await rescueAccount(workbench.db, `+86 ${user.phone}`);
    const { token } = (await logIn(user.phone, password)).data;
    expect([await codeFor(user.token), await codeFor(token)]).toEqual([1011006, 1011010]);
    await workbench.clientFor(token).call(UPDATE, { oldPwd: password, newPwd: NEW });
    expect(await codeFor(token)).toBe(200);
    await expect(rescueAccount(workbench.db, '13700000000')).rejects.toThrow('No account has the phone 13700000000');
  });

  test('a session lasts seven days', async () => {
    const { token } = await workbench.signIn('sales');
    workbench.clock.time += 7 * DAY - 1;
    expect(await codeFor(token)).toBe(200);
    workbench.clock.time += 1;
    expect(await codeFor(token)).toBe(1011008);
  });
});

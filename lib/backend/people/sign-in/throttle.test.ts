import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { PASSWORD } from '@/lib/backend/testing/workbench';
import { DAY, MINUTE, SECOND } from '@/lib/domain/time';
import { sharedWorkbench } from './testing/suite';
import { networkOf } from './throttle';

// These tests check hundreds of passwords, and their subject is the counting.
jest.mock('@node-rs/argon2', () => ({
  hash: async (password: string) => `hash of ${password}`,
  verify: async (hash: string, password: string) => hash === `hash of ${password}`,
}));

test('addresses are counted by machine', () => {
  expect(networkOf('::ffff:192.0.2.7')).toBe(networkOf('192.0.2.7'));
  expect(networkOf('192.0.2.8')).not.toBe(networkOf('192.0.2.7'));
  expect(networkOf('2001:db8:0:1::1')).toBe(networkOf('2001:db8:0:1:ffff::2'));
  expect(networkOf('2001:db8:0:2::1')).not.toBe(networkOf('2001:db8:0:1::1'));
});

describeOnBothDatabases('wrong passwords', (dialect) => {
  const { workbench, logIn } = sharedWorkbench(dialect);
  beforeEach(() => (workbench.clock.time += DAY));

  async function mistakes(phone: string, count: number) {
    const messages: string[] = [];
    while (messages.length < count) messages.push((await logIn(phone, 'wrong')).message);
    return messages;
  }

  test('are slowed after five, in the same words whether or not the account exists', async () => {
    const { phone } = await workbench.signIn('sales');
    const heard = await mistakes(phone, 7);
    expect(heard).toEqual([
      ...Array(5).fill('账号或密码错误'),
      '账号或密码错误次数过多，请 30 秒后再试',
      '尝试次数过多，请 30 秒后再试',
    ]);
    expect(await mistakes('13700000000', 7)).toEqual(heard);
    expect((await logIn(`+86 ${phone}`)).status).toBe(429);
    workbench.clock.time += 30 * SECOND;
    expect((await logIn(phone)).status).toBe(200);
    expect(await mistakes(phone, 1)).toEqual(['账号或密码错误']);
  });

  test('double the wait, up to a quarter of an hour', async () => {
    await mistakes('13700000001', 5);
    const waits = [];
    for (let round = 0; round < 7; round++, workbench.clock.time += 15 * MINUTE) {
      waits.push((await mistakes('13700000001', 1))[0]!.match(/\d+ ./)![0]);
    }
    expect(waits).toEqual(['30 秒', '60 秒', '2 分', '4 分', '8 分', '15 分', '15 分']);
  });

  test('that are sent together get no more guesses, and right ones sent together all pass', async () => {
    const { phone } = await workbench.signIn('sales');
    const together = async (password: string) =>
      (await Promise.all(Array.from({ length: 12 }, () => logIn(phone, password)))).map(({ code }) => code);
    expect(await together(PASSWORD)).toEqual(Array(12).fill(200));
    expect((await together('wrong')).filter((code) => code === 1011002)).toHaveLength(5);
  });

  test('cannot lock the owner out of a browser that they have used', async () => {
    const { phone } = await workbench.signIn('sales');
    const own = { browserToken: 'o'.repeat(32) };
    await logIn(phone, PASSWORD, own);
    await mistakes(phone, 6);
    expect((await logIn(phone, PASSWORD, own)).code).toBe(200);
    expect((await logIn(phone, PASSWORD, { browserToken: 'x'.repeat(32) })).code).toBe(429);
  });

  test('cost their address its free mistakes, while colleagues behind it still sign in', async () => {
    const colleague = await workbench.signIn('sales');
    for (let tried = 0; tried < 20; tried++) expect((await logIn(`1360000${1000 + tried}`)).code).toBe(1011002);
    expect((await logIn('13600002000')).code).toBe(429);
    expect((await logIn(colleague.phone)).code).toBe(200);
    workbench.clock.time += 15 * MINUTE;
    expect((await logIn('13600002001')).code).toBe(1011002);
  });

  test("are not forgotten by signing in to a registration of someone's phone", async () => {
    const { phone } = await workbench.signIn('sales');
    await workbench.visitor.call('POST /web/register', { name: '冒名', phone, password: 'Other-pass-3' });
    await mistakes(phone, 5);
    expect((await logIn(phone, 'Other-pass-3')).code).toBe(1011011);
    expect((await logIn(phone, 'wrong')).code).toBe(429);
  });

  test('are slowed in the password dialog too', async () => {
    const user = await workbench.signIn('sales');
    const change = (oldPwd: string) =>
      user.send('POST /workbenches/companyUser/updatePwd', { oldPwd, newPwd: 'Fresh-pass-2' });
    for (let tried = 0; tried < 6; tried++) await change('wrong');
    expect((await change(PASSWORD)).code).toBe(429);
  });

  test('one address registers sixty times an hour', async () => {
    const register = (_: unknown, at: number) =>
      workbench.visitor.send('POST /web/register', { name: '某', phone: String(13500000000 + at), password: PASSWORD });
    const codes = (await Promise.all(Array.from({ length: 61 }, register))).map(({ code }) => code);
    expect(codes.filter((code) => code !== 200)).toEqual([429]);
  });
});

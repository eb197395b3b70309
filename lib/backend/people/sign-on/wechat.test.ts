import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { startWechatStandIn, WECHAT_APP } from './testing/wechat';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { PASSWORD } from '@/lib/backend/testing/workbench';
import { MINUTE } from '@/lib/domain/time';

const browserToken = 'b'.repeat(32);
const callback = 'http://127.0.0.1/workbench/codeLogin?redirect=%2Findex';
const STALE = '本次登录已失效，请重新登录';

let wechat: Awaited<ReturnType<typeof startWechatStandIn>>;
beforeAll(async () => (wechat = await startWechatStandIn()));
afterAll(() => wechat.close());

describeOnBothDatabases('WeChat', (dialect) => {
  const { workbench, admin, logIn } = sharedWorkbench(dialect, () => ({ ...wechat.environment, LOG_LEVEL: 'silent' }));
  const start = () => workbench.visitor.send('POST /web/wechat/start', { browserToken, callback });
  const scan = async (person: string) => ({ ...wechat.scan((await start()).data.url, person), browserToken });
  const finish = (given: object) => workbench.visitor.send('POST /web/login', { type: 'weixin', ...given });
  beforeEach(async () => {
    wechat.overrides.clear();
    await admin.call('POST /sysConfig/edit', { group: 'wechat', ...WECHAT_APP });
  });

  test('says so when it is not set up', async () => {
    await admin.call('POST /sysConfig/reset', { group: 'wechat' });
    expect((await workbench.visitor.call('GET /web/loginOptions')).wechat).toBe(false);
    expect((await start()).message).toContain('尚未配置');
  });

  test('the QR page gets the app, the scope, the way back and a new state', async () => {
    const query = async () => Object.fromEntries(new URL((await start()).data.url).searchParams);
    const first = await query();
    expect(first).toMatchObject({ appid: WECHAT_APP.appId, scope: 'snsapi_login', redirect_uri: callback });
    expect((await query()).state).not.toBe(first.state);
  });

  test('a first scan is bound by a password, and the next needs none', async () => {
    const user = await workbench.signIn('sales');
    const { code, ...key } = await scan('甲');
    expect((await finish({ code, ...key })).code).toBe(1011012);
    expect((await logIn(user.phone, 'wrong', key)).code).toBe(1011002);
    expect((await logIn(user.phone, PASSWORD, { ...key, browserToken: 'x'.repeat(32) })).message).toBe(STALE);
    expect((await logIn(user.phone, PASSWORD, key)).code).toBe(200);
    expect((await logIn(admin.phone, PASSWORD, key)).message).toBe(STALE);
    expect((await user.call('GET /account/profile')).wechat?.nickname).toBe('微信甲🌱');
    expect((await finish(await scan('甲'))).data.id).toBe(user.userId);

    await admin.call('POST /sysUser/disable', { ids: [user.userId] });
    expect((await finish(await scan('甲'))).code).toBe(1011007);
  });

  test('a state works once, in its own browser, for ten minutes', async () => {
    await admin.call('POST /account/wechat', await scan('乙'));
    const [used, late] = [await scan('乙'), await scan('乙')];
    expect((await finish({ ...used, browserToken: 'x'.repeat(32) })).message).toBe(STALE);
    expect((await finish(used)).code).toBe(200);
    expect((await finish({ ...used, code: late.code })).message).toBe(STALE);
    workbench.clock.time += 10 * MINUTE;
    expect((await finish(late)).message).toBe(STALE);
  });

  test('one WeChat account serves one user, until it is unbound', async () => {
    const [first, second] = [await workbench.signIn('sales'), await workbench.signIn('sales')];
    await first.call('POST /account/wechat', await scan('丙'));
    await second.call('POST /account/wechat', await scan('丁'));
    expect((await second.send('POST /account/wechat', await scan('丙'))).message).toContain('已绑定其他账号');
    expect((await finish(await scan('丁'))).data.id).toBe(second.userId);
    await first.call('DELETE /account/wechat');
    expect((await finish(await scan('丙'))).code).toBe(1011012);
  });

  test("WeChat's failures are named, and a broken profile does not stop a binding", async () => {
    expect((await finish({ ...(await scan('戊')), code: 'made-up' })).message).toBe(STALE);
    wechat.overrides.set('/sns/userinfo', '{"nickname":"');
    await admin.call('POST /account/wechat', await scan('戊'));
    expect((await admin.call('GET /account/profile')).wechat).toMatchObject({ nickname: null });

    await admin.call('POST /sysConfig/edit', { group: 'wechat', appSecret: 'old' });
    expect((await finish(await scan('戊'))).message).toContain('配置有误（40125）');
    wechat.overrides.set('/sns/oauth2/access_token', '<html>Bad gateway</html>');
    expect((await finish(await scan('戊'))).message).toContain('连不上 127.0.0.1');
  });
});

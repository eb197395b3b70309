import { Secret, TOTP } from 'otpauth';
import { rescueAccount } from '@/lib/backend/people/sign-in/reset-command';
import { resetPassword } from '@/lib/backend/people/sign-in/change-password';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { PASSWORD } from '@/lib/backend/testing/workbench';
import { MINUTE } from '@/lib/domain/time';
import { CHAT_APP_CONFIG, startChatApps } from './testing/chat-apps';

const browserToken = 'b'.repeat(32);
const callback = 'http://127.0.0.1/workbench/codeLogin';
const STALE = '本次登录已失效，请重新登录';
const APPS = ['wecom', 'dingtalk', 'feishu'] as const;

let apps: Awaited<ReturnType<typeof startChatApps>>;
beforeAll(async () => (apps = await startChatApps()));
afterAll(() => apps.close());

describeOnBothDatabases('company sign-on', (dialect) => {
  const { workbench, admin, logIn, codeFor } = sharedWorkbench(dialect, () => ({
    ...apps.environment,
    LOG_LEVEL: 'silent',
  }));
  const start = (provider: (typeof APPS)[number]) =>
    workbench.visitor.call('POST /web/signOn/start', {
      provider,
      browserToken,
      callback,
      next: '/bidsDetails/1#proof-budget',
    });
  async function comeBack(provider: (typeof APPS)[number], person: string) {
    const { code, authCode, state } = Object.fromEntries(
      apps.consent((await start(provider)).url, person).searchParams,
    );
    return { code: (code ?? authCode)!, state: state!, browserToken };
  }
  const finish = (given: object) => workbench.visitor.send('POST /web/login', { type: 'signOn', ...given });
  const signOn = async (provider: (typeof APPS)[number], person: string) => finish(await comeBack(provider, person));

  beforeEach(async () => {
    apps.state.overrides.clear();
    for (const config of CHAT_APP_CONFIG) await admin.call('POST /sysConfig/edit', config);
  });

  test.each(APPS)(
    '%s binds by the password once, never by the phone, and keeps the frozen and outsiders out',
    async (provider) => {
      const user = await workbench.signIn('sales');
      const { code, ...key } = await comeBack(provider, 'LiSi');
      expect((await finish({ code, ...key })).code).toBe(1011012);
      expect(await workbench.visitor.call('POST /web/signOn/attempt', key)).toMatchObject({
        next: '/bidsDetails/1#proof-budget',
      });
      expect((await logIn(user.phone, PASSWORD, key)).code).toBe(200);
      expect((await signOn(provider, 'LiSi')).data.id).toBe(user.userId);

      const { code: theirs, ...theirKey } = await comeBack(provider, 'outsider');
      expect((await finish({ code: theirs, ...theirKey })).message).toContain('不是本企业');
      expect((await logIn(admin.phone, PASSWORD, theirKey)).message).toBe(STALE);
      await admin.call('POST /sysUser/disable', { ids: [user.userId] });
      expect((await signOn(provider, 'LiSi')).code).toBe(1011007);
    },
  );

  test.each(APPS)('%s takes no wrong, reused, expired or foreign state or code', async (provider) => {
    await admin.call('POST /sysUser/bind', { id: (await workbench.signIn('sales')).userId, [provider]: 'WangWu' });
    const [used, other, third, late] = [
      await comeBack(provider, 'WangWu'),
      await comeBack(provider, 'WangWu'),
      await comeBack(provider, 'WangWu'),
      await comeBack(provider, 'WangWu'),
    ];
    expect((await finish({ ...used, browserToken: 'x'.repeat(32) })).message).toBe(STALE);
    expect((await finish({ ...used, state: 'made-up' })).message).toBe(STALE);
    expect((await finish(used)).code).toBe(200);
    for (const given of [used, { ...other, code: used.code }, { ...third, code: 'made-up' }])
      expect((await finish(given)).message).toBe(STALE);
    workbench.clock.time += 10 * MINUTE;
    expect((await finish(late)).message).toBe(STALE);
  });

  test("a linked company's member and an external contact are outsiders, and DingTalk's bridge names the same person", async () => {
    expect((await signOn('wecom', 'ww-theirs/LiSi')).status).toBe(403);
    expect((await signOn('dingtalk', 'contact')).status).toBe(403);
    const user = await workbench.signIn('sales');
    await user.call('POST /account/bindings', await comeBack('dingtalk', 'ZhaoLiu'));
    const { state, realm } = await start('dingtalk');
    expect(realm).toBe('ding-ours');
    expect((await finish({ state, browserToken, code: apps.issue('ZhaoLiu'), bridge: true })).data.id).toBe(
      user.userId,
    );
  });

  test('an imported id needs no password at all, addresses WeCom messages, and serves one company', async () => {
    const known = await workbench.signIn('sales');
    const form = new FormData();
    form.set(
      'file',
      new File(
        [
          `姓名,手机号,部门,企业微信账号\n孙七,13700000007,${(await admin.call('GET /account/profile')).organisation},SunQi\n周八,${known.phone},${(await admin.call('GET /account/profile')).organisation},zhouba\n`,
        ],
        '员工.csv',
      ),
    );
    const { added, bound } = await admin.call('POST /sysUser/import', form);
    expect(bound).toBe(1);
    const { data } = await signOn('wecom', 'sunqi');
    expect(await codeFor(data.token)).toBe(200);
    expect(await codeFor((await logIn('13700000007', added[0]!.password)).data.token)).toBe(1011010);
    const addressOf = async () =>
      (await workbench.db.selectFrom('channels').select('name').where('ownerId', '=', known.userId).executeTakeFirst())
        ?.name;
    expect(await addressOf()).toBe('zhouba');
    expect((await admin.send('POST /sysUser/bind', { id: known.userId, wecom: 'SUNQI' })).fields).toEqual({
      wecom: expect.stringContaining('已绑定其他账号'),
    });
    expect((await signOn('wecom', 'ZhouBa')).data.id).toBe(known.userId);

    await admin.call('POST /sysUser/bind', { id: known.userId });
    expect([await addressOf(), (await signOn('wecom', 'ZhouBa')).code]).toEqual([undefined, 1011012]);
    await workbench.db.updateTable('bindings').set({ realm: 'ww-former' }).where('subject', '=', 'sunqi').execute();
    expect((await signOn('wecom', 'sunqi')).code).toBe(1011012);
  });

  test('an unknown colleague becomes a registration, and approval lets them in', async () => {
    const { code, ...key } = await comeBack('feishu', 'WuJiu');
    const ask = (phone: string) => workbench.visitor.send('POST /web/signOn/register', { ...key, name: '吴九', phone });
    expect((await ask('13700000009')).message).toBe(STALE);
    await finish({ code, ...key });
    expect((await ask(admin.phone)).fields?.phone).toContain('已有账号');
    expect((await ask('13700000009')).code).toBe(200);
    expect((await signOn('feishu', 'WuJiu')).code).toBe(1011011);
    const { rows, choices } = await admin.call('GET /sysUser/registrations');
    expect(rows).toMatchObject([{ name: '吴九', note: '飞书已验证：张三（ou_WuJiu）' }]);
    await admin.call('POST /sysUser/approve', {
      id: rows[0]!.id,
      roleIds: ['sales'],
      organisationId: choices.ownOrganisationId,
    });
    expect((await signOn('feishu', 'WuJiu')).data.nickName).toBe('吴九');
  });

  test("the test button puts each service's error into words", async () => {
    const tried = async (provider: string) => (await admin.send('POST /sysSignOn/test', { provider })).message;
    for (const provider of APPS) await admin.call('POST /sysSignOn/test', { provider });
    apps.state.overrides.set('/cgi-bin/auth/getuserinfo', '{"errcode":60020}');
    apps.state.overrides.set('/topapi/v2/user/getuserinfo', '{"errcode":88,"sub_code":"60020"}');
    apps.state.overrides.set('/open-apis/tenant/v2/tenant/query', '<html>Bad gateway</html>');
    for (const provider of ['wecom', 'dingtalk']) expect(await tried(provider)).toContain('可信 IP');
    expect(await tried('feishu')).toContain('连不上');
    for (const group of APPS) {
      await admin.call('POST /sysConfig/edit', { group, appSecret: 'old', clientSecret: 'old' });
      expect(await tried(group)).toContain('ID 或密钥配置有误');
    }
    await admin.call('POST /sysConfig/edit', {
      group: 'oidc',
      issuer: apps.environment.CHAT_API_URL,
      clientId: 'a',
      clientSecret: 'b',
    });
    expect(await tried('oidc')).toContain('ALLOWED_NETWORKS');
  });

  describe('a second factor', () => {
    let now = Date.now();
    beforeAll(() => void jest.spyOn(Date, 'now').mockImplementation(() => now));
    afterAll(() => jest.restoreAllMocks());
    const nextCode = (secret: string) => new TOTP({ secret }).generate({ timestamp: (now += MINUTE) });
    const verify = (token: string, code: string) =>
      workbench.clientFor(token).send('POST /account/secondFactor/verify', { code });
    async function enrolled(user: Pick<typeof admin, 'call'>) {
      const offer = await user.call('POST /account/secondFactor/offer');
      await user.call('POST /account/secondFactor/enrol', { code: nextCode(offer.secret) });
      return offer;
    }

    test('is asked after every way in, and each code works once', async () => {
      const user = await workbench.signIn('sales');
      await admin.call('POST /sysUser/bind', { id: user.userId, wecom: 'guarded' });
      const offered = await user.call('POST /account/secondFactor/offer');
      expect(
        (await user.send('POST /account/secondFactor/enrol', { code: nextCode(new Secret().base32) })).status,
      ).toBe(400);
      const { secret, recoveryCodes } = await enrolled(user);
      expect(secret).toBe(offered.secret);
      const [byPassword, bySignOn] = [(await logIn(user.phone)).data, (await signOn('wecom', 'guarded')).data];
      for (const { token, secondFactor } of [byPassword, bySignOn]) {
        expect([secondFactor, await codeFor(token)]).toEqual(['verify', 1011013]);
        expect((await workbench.clientFor(token).send('POST /account/secondFactor/offer')).status).toBe(409);
      }
      const code = nextCode(secret);
      expect((await verify(byPassword.token, code)).code).toBe(200);
      expect((await verify(bySignOn.token, code)).status).toBe(400);
      expect((await verify(bySignOn.token, ` ${recoveryCodes[0]!.toUpperCase()}`)).code).toBe(200);
      expect([await codeFor(byPassword.token), await codeFor(bySignOn.token)]).toEqual([200, 200]);

      const waiting = (await logIn(user.phone)).data.token;
      expect((await verify(waiting, recoveryCodes[0]!)).status).toBe(400);
      const { codes } = await user.call('POST /account/secondFactor/renew', { code: nextCode(secret) });
      expect((await verify(waiting, recoveryCodes[1]!)).status).toBe(400);
      await user.call('POST /account/secondFactor/disable', { code: codes.split('\n')[0]! });
      expect([await codeFor(waiting), await codeFor((await logIn(user.phone)).data.token)]).toEqual([1011006, 200]);
    });

    test('a password alone moves no binding, guesses are slowed, and only a rescue removes it', async () => {
      const user = await workbench.signIn('sales');
      const { secret } = await enrolled(user);
      const { code, ...key } = await comeBack('wecom', 'moved');
      await finish({ code, ...key });
      const { token } = (await logIn(user.phone, PASSWORD, key)).data;
      expect((await signOn('wecom', 'moved')).code).toBe(1011012);
      await verify(token, nextCode(secret));
      const guesser = (await signOn('wecom', 'moved')).data.token;
      for (let guess = 0; guess < 6; guess++) await verify(guesser, 'guess');
      expect((await verify(guesser, nextCode(secret))).status).toBe(429);

      await resetPassword(workbench.db, { id: user.userId, phone: user.phone }, PASSWORD);
      expect((await logIn(user.phone)).data.secondFactor).toBe('verify');
      const { password } = await rescueAccount(workbench.db, user.phone);
      expect((await logIn(user.phone, password)).data.secondFactor).toBeUndefined();
    });

    test('a role that requires it holds its sessions at once, until they enrol', async () => {
      const user = await workbench.signIn('manager');
      await admin.call('POST /sysSecondFactor/edit', { roleIds: ['manager'] });
      expect([await codeFor(user.token), await codeFor(admin.token)]).toEqual([1011013, 200]);
      const { secret } = await enrolled(user);
      expect(await codeFor(user.token)).toBe(200);
      await user.call('POST /account/secondFactor/disable', { code: nextCode(secret) });
      expect([await codeFor(user.token), (await logIn(user.phone)).data.secondFactor]).toEqual([1011013, 'enrol']);
    });
  });
});

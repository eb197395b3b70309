import { notify, verbatim, type News } from '@/lib/backend/messaging/inbox/notify';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { ROBOT_CHANNELS } from '@/lib/domain/delivery';
import { DAY, HOUR, MINUTE, startOf } from '@/lib/domain/time';
import { queueLetter } from '@/lib/backend/messaging/outbox/queue';
import { rewindIfSetBack } from '@/lib/backend/platform/jobs/rewind';
import { queueDueTimers } from '@/lib/backend/platform/jobs/timers';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { openTestWorkbench, type TestUser } from '@/lib/backend/testing/workbench';
import { writeMessage } from './message';
import { WECOM_APP } from './testing/chat';
import { openDeliveryBench, SITE, type DeliveryBench } from './testing/suite';

describeOnBothDatabases('delivery', (dialect) => {
  let bench: DeliveryBench;
  let user: TestUser;
  const tell = (more: Partial<News> = {}) =>
    notify(bench.db, { kind: 'security', to: [user.userId], title: verbatim('提醒'), ...more }, bench.clock.now());
  const post = (channelId: string, noticeIds: string[] = []) =>
    queueLetter(bench.db, channelId, { title: verbatim('早报'), sections: [{ noticeIds }] }, bench.clock.now());
  const log = async () => (await user.call('GET /delivery/page')).rows;
  const bell = async () => (await user.call('GET /inbox/page')).rows.map(({ title }) => title);

  beforeAll(async () => void (bench = await openDeliveryBench(dialect)));
  afterAll(() => bench.close());
  beforeEach(async () => {
    await bench.pass();
    bench.texts();
    user = await bench.signIn('sales');
  });

  test('once a clock that ran a week ahead is put right, robots and digests do not wait for that week', async () => {
    const robot = await bench.addRobot(user, 'wecomRobot');
    await user.call('POST /subscriptions/save', {
      name: '钟表',
      filter: { keyword: '钟表' },
      mode: 'digest',
      channels: [robot],
    });
    const alert = () =>
      queueLetter(bench.db, robot, { title: verbatim('新标讯'), sections: [] }, bench.clock.now(), 'alerts');
    const timers = bench.registry.jobs.filter(({ kind }) => kind === 'queueDigests');
    const tick = async () => {
      await rewindIfSetBack({ ...bench, log: bench.log.child({}, { level: 'silent' }) });
      await queueDueTimers(bench.db, timers, bench.clock.now());
      await bench.pass();
    };
    const digests = async () => (await bench.db.selectFrom('digests').select('id').execute()).length;
    await tick();
    bench.clock.time += 7 * DAY;
    await alert();
    await tick();
    await alert();
    expect([bench.texts().length, await digests()]).toEqual([1, 1]);

    bench.clock.time -= 7 * DAY;
    await tick();
    await bench.pass(1, 4 * MINUTE);
    expect(bench.texts()).toHaveLength(1);
    bench.clock.time += DAY;
    await tick();
    expect(await digests()).toBe(2);
  });

  test('with no PUBLIC_URL, links lead to the address that an administrator confirmed', async () => {
    const own = await openTestWorkbench(dialect);
    try {
      const [admin, rep] = [await own.signIn(), await own.signIn('sales')];
      expect((await admin.call('GET /web/site')).setUp).toEqual({ paused: false, lacksAddress: true });
      expect((await rep.call('GET /web/site')).setUp).toBeNull();
      await admin.send('POST /sysConfig/edit', { group: 'address', address: 'http://bids.test:8080/workbench/index' });
      expect((await admin.call('GET /web/site')).setUp?.lacksAddress).toBe(false);
      expect((await admin.call('GET /codeGenerate/page', {})).mcpAddress).toBe(
        'http://bids.test:8080/workbench/api/mcp',
      );
      const letter = { title: verbatim('提醒'), link: '/inbox', sections: [] };
      expect(JSON.stringify(await writeMessage(own, letter, translatorFor('en')))).toContain(
        '"http://bids.test:8080/workbench/inbox"',
      );
    } finally {
      await own.close();
    }
  });

  test("news reaches a user's own channels with the notice's facts, and a group only once chosen", async () => {
    const row = { title: '专线租用招标公告', buyer: '青岚市水务局', budget: '80万元', bidDeadline: '2026-05-27 09:30' };
    const { ids } = await bench.store([{ ...row, url: 'http://portal.test/a(1).html' }]);
    await user.call('POST /delivery/personal', { mail: ' lin＠example.com ', wecom: 'lin' });
    for (const kind of ROBOT_CHANNELS) await bench.addRobot(user, kind, { prefix: '商机' });
    await tell({ link: `/bidsDetails/${ids[0]}` });
    await bench.pass();
    expect(bench.chat.received.map(({ kind }) => kind)).toEqual(['wecom']);
    const personal = [...bench.texts(), bench.smtp.received.pop()!.text];

    await user.call('POST /inbox/preferences', { security: ['robots'] });
    await tell({ noticeIds: ids });
    await bench.pass();
    const groups = bench.texts();
    expect(groups).toEqual(Array(3).fill(expect.stringContaining('商机 提醒')));
    const wanted = [
      '青岚市水务局',
      '80.00 万元',
      '2026-05-27 09:30',
      'portal.test/a%281%29.html',
      `${SITE}/bidsDetails/${ids[0]}`,
    ];
    for (const text of [...personal, ...groups]) for (const fact of wanted) expect(text).toContain(fact);
    expect((await log()).map(({ state }) => state)).toEqual(Array(5).fill('sent'));
  });

  test('40 long titles go to WeCom in paced messages under 4096 bytes, and a retry repeats none', async () => {
    const rows = Array.from({ length: 40 }, (_, at) => ({
      title: `第${at}号${'智慧城市综合管理平台'.repeat(8)}招标公告`,
    }));
    await post(await bench.addRobot(user, 'wecomRobot'), (await bench.store(rows)).ids);
    await bench.pass();
    expect(bench.chat.received).toHaveLength(1);
    bench.chat.state.answers.push({ status: 502, body: 'Bad Gateway' });
    await bench.pass(12);
    const texts = bench.texts();
    expect(Math.max(...texts.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(4096);
    expect(texts.join().match(/第\d+号/g)).toEqual(rows.map((_, at) => `第${at}号`));
  });

  test('the longest notice fits the smallest message', async () => {
    const long = '很长的名称'.repeat(30);
    const url = `http://portal.test/${'a'.repeat(570)}`;
    const { ids } = await bench.store([{ title: `${long}中标公告`, buyer: `${long}局`, winners: `${long}公司`, url }]);
    await user.call('POST /delivery/personal', { wecom: 'long' });
    await tell({ title: verbatim(long), body: verbatim(long.repeat(5)), noticeIds: ids });
    await bench.pass(2);
    expect(await log()).toMatchObject([{ state: 'sent' }]);
  });

  test.each(['{"errcode":40058}', '<html>请登录</html>', '{}'])('200 %s is a failure, told once', async (body) => {
    const robot = await bench.addRobot(user, 'wecomRobot');
    bench.chat.state.answers.push({ body }, { body });
    await post(robot);
    await post(robot);
    await bench.pass(2);
    expect(await log()).toMatchObject([{ state: 'failed' }, { state: 'failed' }]);
    expect(await bell()).toEqual(['消息没能发送到“投标群”']);
    await user.call('POST /delivery/retry', { id: (await log())[0]!.id });
    await bench.pass();
    expect([bench.texts().length, await bell()]).toEqual([1, []]);
  });

  test('a robot that says "too fast" is left alone for ten minutes, and endless faults end with the owner', async () => {
    const robot = await bench.addRobot(user, 'dingtalkRobot');
    bench.chat.state.answers.push({ body: '{"errcode":410100}' });
    await post(robot);
    await bench.pass(10, MINUTE);
    expect(await log()).toMatchObject([{ state: 'queued', problem: expect.stringContaining('410100') }]);
    await bench.pass(1, MINUTE);
    expect(bench.texts()).toHaveLength(1);

    bench.chat.state.answers.push(...Array(10).fill({ body: '{"errcode":-1}' }));
    await post(robot);
    await bench.pass(10, HOUR);
    expect([(await log())[0]!.state, (await bell()).length]).toEqual(['failed', 1]);
  });

  test('a rate limit is waited out, however often it comes', async () => {
    const robot = await bench.addRobot(user, 'wecomRobot');
    const limits = ['{"code":9499}', '{"errcode":45033}', '{"errcode":90030}'].map((body) => ({ body }));
    bench.chat.state.answers.push(...limits, ...limits, ...limits, ...limits, { status: 429, body: '' });
    await post(robot);
    await bench.pass(15, 11 * MINUTE);
    expect([(await log())[0]!.state, bench.texts().length]).toEqual(['sent', 1]);
  });

  test('the test button gives the cause of a refusal, and renews a stale WeCom token', async () => {
    const id = await bench.addRobot(user, 'feishuRobot', { secret: 'wrong' });
    expect((await user.send('POST /delivery/test', { id })).message).toContain('签名密钥');
    expect((await user.send('POST /delivery/test', { id })).status).toBe(429);
    await user.call('POST /delivery/personal', { wecom: 'nobody' });
    const wecom = (await user.call('GET /delivery/overview')).channels.find(({ kind }) => kind === 'wecom')!;
    expect((await user.send('POST /delivery/test', wecom)).message).toContain('没有账号“nobody”');
    await user.call('POST /delivery/personal', { wecom: 'somebody' });
    bench.chat.state.token += '-renewed';
    await user.call('POST /delivery/test', wecom);
    expect(bench.texts()).toEqual([expect.stringContaining('测试消息')]);
  });

  async function tryWecom(address: string) {
    bench.clock.time += MINUTE;
    await user.call('POST /delivery/personal', { wecom: address });
    const { channels } = await user.call('GET /delivery/overview');
    return user.send(
      'POST /delivery/test',
      channels.find(({ kind }) => kind === 'wecom')!,
    );
  }

  test('WeCom is not asked again with a wrong secret, and a corrected one works at once', async () => {
    await bench.administrator.call('POST /sysConfig/edit', { ...WECOM_APP, appSecret: 'mistyped' });
    expect((await tryWecom('lin')).message).toContain('40001');
    bench.chat.state.answers.push({ body: '{"errcode":-1}' });
    expect((await tryWecom('lin')).message).toContain('40001');
    expect(bench.chat.state.answers.splice(0)).toHaveLength(1);
    await bench.administrator.call('POST /sysConfig/edit', WECOM_APP);
    await tryWecom('lin');
    expect(bench.texts()).toEqual([expect.stringContaining('测试消息')]);
  });

  test('a message to a WeCom user without a licence is a failure, though WeCom answers 0', async () => {
    expect((await tryWecom('unlicensed')).message).toContain('“unlicensed”没有接口许可');
  });

  test("channels are private, a robot's address is never given back, and bad input names its field", async () => {
    const id = await bench.addRobot(user, 'wecomRobot');
    await user.call('POST /delivery/robot', { id, name: '改名' });
    await user.call('POST /delivery/test', { id });
    const stored = await Promise.all([
      user.call('GET /delivery/overview'),
      bench.db.selectFrom('channels').selectAll().execute(),
      bench.db.selectFrom('operations').selectAll().execute(),
    ]);
    expect(JSON.stringify(stored)).not.toMatch(/test-key|SECexample/);
    const { send, call } = bench.administrator;
    for (const route of ['POST /delivery/test', 'POST /delivery/robot', 'DELETE /delivery/channel/{id}'] as const) {
      expect((await send(route, { id, name: '别人' })).status).toBe(404);
    }
    expect((await send('POST /delivery/retry', (await log())[0])).status).toBe(404);
    expect((await call('GET /delivery/page')).rows).toEqual([]);
    const refusals = [
      await user.send('POST /delivery/robot', { name: '群', webhook: 'https://chat.example/hook' }),
      await user.send('POST /delivery/personal', { wecom: '@all' }),
      await user.send('POST /delivery/schedule', { digestAt: '8：30', quietFrom: '22:00' }),
    ];
    expect(refusals.flatMap(({ fields }) => Object.keys(fields!))).toEqual(['webhook', 'wecom', 'quietTo']);
  });

  test('quiet hours hold a message, but not the bell', async () => {
    bench.clock.time = startOf('2026-05-11 23:00')!;
    await user.call('POST /delivery/personal', { wecom: 'night' });
    await tell();
    await bench.pass(1, 8 * HOUR);
    expect([bench.texts(), await bell()]).toEqual([[], ['提醒']]);
    await bench.pass(1, 10 * MINUTE);
    expect(bench.texts()).toHaveLength(1);
  });
});

import { load } from 'cheerio';
import { addAttachment } from '@/lib/backend/records/attachments/store';
import { openDeliveryBench, SITE, type DeliveryBench } from '@/lib/backend/messaging/delivery/testing/suite';
import { saveFile } from '@/lib/backend/platform/files/store';
import { verbatim } from '@/lib/backend/messaging/inbox/notify';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { award, contract, FIRST, tender } from '@/lib/backend/records/projects/testing/notices';
import { registry } from '@/lib/backend/main/registry';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';
import { MINUTE, startOf } from '@/lib/domain/time';
import { queueDigests } from './digest';
import { subscriptionHolding } from './save';

registry.digestParts = [];

describeOnBothDatabases('subscriptions', (dialect) => {
  let bench: DeliveryBench;
  let user: TestUser;
  const subscribe = async (keyword: string, more: object = {}) =>
    (
      await user.call('POST /subscriptions/save', {
        name: keyword,
        filter: { keyword },
        mode: 'instant',
        channels: ['bell'],
        ...more,
      })
    ).id;
  const bell = async (of = user) => (await of.call('GET /inbox/page')).rows.map(({ title }) => title);
  async function publish(...rows: object[]) {
    const { ids } = await bench.store(rows.map((row) => ({ publishedAt: '2026-05-10', ...row })));
    await bench.runJobs();
    return ids;
  }
  async function morning(time: string) {
    bench.clock.time = startOf(time)!;
    await enqueue(bench.db, queueDigests, {}, { now: bench.clock.now() });
    await bench.pass(2);
  }

  beforeAll(async () => void (bench = await openDeliveryBench(dialect)));
  afterAll(() => bench.close());
  beforeEach(async () => void (user = await bench.signIn('sales')));

  test('the preview counts 30 days, and leaves out what holds only for today', async () => {
    await publish(
      { title: '算力甲招标公告', publishedAt: '2026-04-10' },
      { title: '算力乙招标公告', publishedAt: '2026-04-09' },
    );
    expect(await user.call('POST /subscriptions/preview', { keyword: '算力', period: 'week', unread: true })).toEqual({
      ...{ filter: { keyword: '算力' }, dropped: true, conditions: ['关键词：算力'], name: '算力' },
      ...{ totalRows: 1, totalCapped: false, link: expect.stringContaining('startDate=2026-04-10') },
    });
    expect((await user.send('POST /subscriptions/preview', { keyword: '-监理', period: 'week' })).status).toBe(400);
  });

  test('a notice alerts once: not as a repost, a back-fill or a fuller version, but when its body first matches', async () => {
    await subscribe('信创', { channels: ['bell', await bench.addRobot(user, 'wecomRobot')] });
    const row = {
      id: 'a',
      source: '甲网',
      title: '青岚市教育局信创终端采购项目招标公告',
      buyer: '青岚市教育局',
      projectNo: 'QL-2026-77',
    };
    const hidden = { id: 'b', title: '白鹭县医院设备更新招标公告' };
    await publish(row, hidden, { title: '旧的信创项目招标公告', publishedAt: '2026-03-01' });
    await publish({ ...row, source: '乙网' });
    await publish({ ...row, text: '采购需求：信创终端两百台，含三年维保。'.repeat(20) });
    await publish({ ...hidden, text: '采购需求：信创服务器十台，含三年维保。'.repeat(20) });
    await bench.pass(2, 3 * MINUTE);
    expect(await bell()).toEqual([hidden.title, row.title]);
    expect(bench.texts()).toEqual([expect.stringContaining(row.title), expect.stringContaining(hidden.title)]);
  });

  test('words that only an attachment holds alert once it is read, but not on a back-fill', async () => {
    await subscribe('防火墙');
    const title = '临溪市公安局设备更新招标公告';
    const [fresh, old] = await publish({ title }, { title: '望川县旧项目招标公告', publishedAt: '2026-03-01' });
    for (const [at, noticeId] of [fresh!, fresh!, old!].entries()) {
      const file = await saveFile(bench, { name: `需求${at}.txt`, ownerId: null, maxBytes: 999 }, [
        Buffer.from(`防火墙${at}台`),
      ]);
      await bench.db.transaction().execute((tx) => addAttachment(tx, { noticeId, file, url: null }, bench.clock.now()));
      await bench.runJobs();
    }
    expect(await bell()).toEqual([title]);
  });

  test("a night's hits come as one message, with a notice that two subscriptions caught listed once", async () => {
    const channels = [await bench.addRobot(user, 'dingtalkRobot')];
    await subscribe('弱电', { channels });
    await subscribe('机房', { channels });
    bench.clock.time = startOf('2026-05-10 23:00')!;
    await publish({ title: '甲楼弱电机房招标公告' });
    await publish({ title: '乙楼弱电招标公告' });
    expect(bench.texts()).toEqual([]);
    await morning('2026-05-11 07:10');
    expect(bench.texts().map((text) => text.match(/.楼/g))).toEqual([['甲楼', '乙楼']]);
    expect(await bell()).toEqual([]);
  });

  test('the digest comes once a morning with its four sections, and keeps personal parts from a group', async () => {
    await user.call('POST /delivery/personal', { wecom: 'lin' });
    const [own] = (await user.call('GET /delivery/overview')).channels;
    const channels = ['bell', own!.id, await bench.addRobot(user, 'wecomRobot')];
    await morning('2026-05-11 10:00');
    await subscribe('专线', { filter: { keyword: '专线', type: [200] }, mode: 'digest', channels });
    const day = { publishedAt: '2026-05-11' };
    const [personal] = await publish(
      { ...day, title: '我的客户食堂招标公告' },
      { ...day, title: '甲局专线招标公告' },
      { title: '乙局专线招标公告', publishedAt: '2026-04-20', bidDeadline: '2026-05-14 09:00' },
      { ...day, title: '丙局专线中标公告', winners: '云杉通信有限公司', awardAmount: '12万元' },
      { ...day, title: '丁局专线采购意向' },
    );
    registry.digestParts = [async () => [{ heading: verbatim('客户'), noticeIds: [personal!] }]];
    for (const time of ['2026-05-11 10:05', '2026-05-12 08:12']) await morning(time);
    expect(bench.texts()).toEqual([]);
    for (const time of ['2026-05-12 08:17', '2026-05-12 08:22']) await morning(time);
    registry.digestParts = [];

    const sent = Object.fromEntries(bench.chat.received.map(({ kind, text }) => [kind, text]));
    expect(bench.texts()).toHaveLength(2);
    expect(sent.wecomRobot).toMatch(
      /新发布.*甲局.*3 天内截止.*乙局.*昨日中标.*丙局.*云杉通信.*12\.00.*采购意向.*丁局/s,
    );
    expect([sent.wecom!.includes('食堂'), sent.wecomRobot!.includes('食堂')]).toEqual([true, false]);
    expect(await bell()).toEqual(['标讯早报 2026-05-12']);
    const digest = (await user.call('GET /subscriptions/digest'))!;
    expect(digest.sections.map(({ rows }) => rows.length)).toEqual([1, 1, 1, 1, 1]);
    expect((await bench.administrator.send('GET /subscriptions/digest', { id: digest.id })).status).toBe(404);

    await morning('2026-05-13 11:00');
    expect(bench.texts().map((text) => text.match(/.局/g))).toEqual([['乙局'], ['乙局']]);
  });

  test('the Atom feed needs only its address, keeps text as text, and can be revoked', async () => {
    const feed = { kind: 'subscription' as const, subject: await subscribe('视频') };
    const title = '视频<b>&"监控"]]>招标公告';
    const [id] = await publish({ title, buyer: '青岚市公安局' });
    const read = (address: string) => bench.visitor.request(address.replace(`${SITE}/api`, ''));
    const { address } = await user.call('POST /feeds/open', feed);
    expect(await user.call('GET /feeds/address', feed)).toEqual({ address });
    const $ = load(await (await read(address)).text(), { xml: true });
    const stored = (await user.call('GET /workbenches/straw/subject/detail/{id}', { id: id! })).title;
    expect([$('entry > title').text(), $('entry > link').attr('href')]).toEqual([stored, `${SITE}/bidsDetails/${id}`]);
    expect($('content').text()).toContain('青岚市公安局');

    expect((await read((await bench.administrator.call('POST /feeds/open', feed)).address)).status).toBe(404);
    await user.call('POST /feeds/revoke', feed);
    expect((await read(address)).status).toBe(404);
    const renewed = await user.call('POST /feeds/open', feed);
    await bench.db.deleteFrom('userRoles').where('userId', '=', user.userId).execute();
    expect((await read(renewed.address)).status).toBe(404);
  });

  test("a subscription is its owner's alone, is silent while paused, and follows a hand-over", async () => {
    const robot = await bench.addRobot(user, 'feishuRobot');
    const id = await subscribe('灾备', { channels: [robot] });
    const other = await bench.signIn();
    const save = { name: '别人', filter: {}, mode: 'instant', channels: ['bell'], enabled: false, id };
    for (const call of [
      'GET /subscriptions/detail',
      'GET /subscriptions/hits',
      'POST /subscriptions/save',
      'POST /subscriptions/switch',
      'POST /subscriptions/delete',
    ] as const) {
      expect((await other.send(call, save)).status).toBe(404);
    }
    expect((await other.send('POST /subscriptions/save', { ...save, id: null, channels: [robot] })).status).toBe(400);
    await user.call('POST /subscriptions/switch', { id, enabled: false });
    await publish({ title: '甲灾备招标公告' });
    await user.call('POST /subscriptions/switch', { id, enabled: true });
    await subscriptionHolding.move(bench.db, user.userId, other.userId, 0);
    await publish({ title: '乙灾备招标公告' });
    expect([await bell(other), bench.texts()]).toEqual([['乙灾备招标公告'], []]);
  });

  async function headingsOn(day: string) {
    bench.clock.time = startOf(`${day} 07:00`)!;
    await user.call('POST /subscriptions/digest');
    await bench.runJobs();
    return (await user.call('GET /subscriptions/digest'))!.sections.map(({ heading }) => heading);
  }

  test("Monday's digest names the contracts that are about to end, until they are tendered again", async () => {
    const own = { buyer: '青岚市教育局' };
    const signed = contract('2025-07-10', FIRST, '120万元', own);
    await publish(tender('2025-06-01', '2025-06-21', own), award('2025-06-25', FIRST, '120万元', own), {
      ...signed,
      text: `${signed.text}\n合同签订日期：2025年7月1日\n服务期限：自合同签订之日起1年`,
    });
    await subscribe('校园', { filter: { keyword: '校园', type: [200], open: true }, mode: 'digest' });
    await subscribe('食堂', { mode: 'digest' });
    expect(await headingsOn('2026-05-17')).toEqual([]);
    expect(await headingsOn('2026-05-18')).toEqual([expect.stringMatching(/合同半年内到期.*校园/)]);
    await publish(tender('2026-05-01', '2026-05-15', { ...own, number: 'QL2026-ZB-0900' }));
    bench.clock.time += MINUTE;
    await user.call('POST /subscriptions/digest');
    await bench.runJobs();
    expect((await user.call('GET /subscriptions/digest'))!.sections).toEqual([]);
  });

  test("Monday's digest names the yearly purchases that are due", async () => {
    const title = (year: number) => `澄江县图书馆${year}年度网络运维服务招标公告`;
    await publish(
      ...[2024, 2025].map((year) => ({ title: title(year), publishedAt: `${year}-07-15`, buyer: '澄江县图书馆' })),
    );
    await subscribe('运维', { filter: { keyword: '运维', open: true }, mode: 'digest' });
    expect(await headingsOn('2026-04-13')).toEqual([]);
    expect(await headingsOn('2026-05-12')).toEqual([]);
    expect(await headingsOn('2026-05-18')).toEqual([expect.stringMatching(/每年.*运维/)]);
  });

  test('deleting a product line pauses its subscriptions, and says so', async () => {
    const administrator = await bench.signIn();
    const { keyCode } = await administrator.call('POST /workbenches/productLine/add', {
      name: '无人机',
      words: ['无人机'],
    });
    const id = await subscribe('巡检', { filter: { keyCode } });
    await administrator.call('POST /workbenches/productLine/delete', { keyCode });
    expect(await bell()).toEqual([expect.stringContaining('产品线“无人机”已被删除，订阅“巡检”已暂停')]);
    expect(await user.call('GET /subscriptions/detail', { id })).toMatchObject({ enabled: false });
    expect((await user.send('POST /subscriptions/switch', { id, enabled: true })).message).toContain('先修改订阅条件');
  });
});

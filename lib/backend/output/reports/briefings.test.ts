import { openDeliveryBench, type DeliveryBench } from '@/lib/backend/messaging/delivery/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';
import type { ReportDocument } from '@/lib/contract/report-document';
import { startOf } from '@/lib/domain/time';
import { blocksOf, cellsOf, queryOf, rowsOf, textOf } from './testing/reading';

const POLICE = '青岚市公安局';
const US = '中国移动通信集团浙江有限公司青岚分公司';
const RIVAL = '云杉科技有限公司';

const notice = (title: string, publishedAt: string, more: object = {}) => ({
  ...{ title, publishedAt, buyer: POLICE, region: '浙江省宁波市' },
  ...more,
});
const tilesOf = (report: ReportDocument) =>
  Object.fromEntries(
    blocksOf(report, 'overview').flatMap((block) =>
      block.kind === 'tiles' ? block.tiles.map(({ label, value }) => [label, value]) : [],
    ),
  );

describeOnBothDatabases("Monday's report and the visit brief", (dialect) => {
  let bench: DeliveryBench;
  let manager: TestUser;
  let companyId: string;
  const weekly = (query: object = {}, user = manager) =>
    user.call('GET /workbenches/report/weekly', { ict: true, ...query });

  beforeAll(async () => {
    bench = await openDeliveryBench(dialect);
    bench.clock.time = startOf('2026-05-08 09:00')!;
    manager = await bench.signIn('manager');
    const contact = '1.采购人信息\n名称：青岚市公安局\n联系人：沈知远\n联系方式：0100-00001234';
    const { ids } = await bench.store([
      notice('政务云资源服务招标公告', '2026-05-06', {
        budget: '300万元',
        bidDeadline: '2026-05-14 09:30',
        text: contact,
      }),
      notice('食堂食材配送招标公告', '2026-05-06', { budget: '900万元', bidDeadline: '2026-05-14 09:30' }),
      notice('互联网专线租用中标公告', '2026-05-07', { winners: US, awardAmount: '25万元', text: '服务期：一年' }),
      notice('雪亮工程中标公告', '2026-05-07', { winners: RIVAL, awardAmount: '75万元' }),
      notice(`${POLICE}关于打印机的网上超市采购项目成交公告`, '2026-05-07', { winners: RIVAL }),
      notice('等保测评中标公告', '2026-04-29', { winners: RIVAL, awardAmount: '10万元' }),
      notice('执法记录仪采购竞争性磋商公告', '2025-03-01', { budget: '40万元' }),
      notice('执法记录仪采购(二次)竞争性磋商公告', '2025-03-20', { budget: '40万元' }),
    ]);
    await bench.administrator.call('POST /workbenches/ourCompany/add', { name: US, kind: 'own' });
    await manager.call('POST /workbenches/customer/add', { name: POLICE });
    await manager.call('POST /workbenches/pursuit/follow', { ids: ids.slice(0, 1) });
    const [lost] = (await manager.call('POST /workbenches/pursuit/follow', { ids: ids.slice(3, 4) })).ids;
    await bench.db.updateTable('pursuits').set({ stage: 'lost', reason: 'price' }).where('id', '=', lost!).execute();
    await bench.runJobs();
    companyId = (await manager.call('GET /workbenches/statistic/companyName', { name: POLICE })).companies[0]!.id;
    bench.clock.time = startOf('2026-05-11 09:00')!;
  });
  afterAll(() => bench.close());

  test("it tells last week's calls, results, share and customers, and the deadlines ahead", async () => {
    const report = await weekly();
    expect(report).toMatchObject({ startDate: '2026-05-04', endDate: '2026-05-10', subject: '全部地区 · ICT' });
    expect(tilesOf(report)).toMatchObject({
      新增招标: '1',
      已投标: '1',
      中标: '0',
      未中标: '1',
      '在跟项目 7 天内截止': '1',
    });
    expect(rowsOf(report, 'results').map(([title]) => title)).toEqual(['雪亮工程中标公告', '互联网专线租用中标公告']);
    expect(rowsOf(report, 'share')[0]).toEqual(['本期', '25.00', '100.00', '25.0%', '+25']);
    const behind = queryOf(cellsOf(report, 'share')[0]![1]!.href!);
    expect((await manager.call('POST /workbenches/statistic/company/history', behind)).totals.amount).toBe(25e6);
    expect(rowsOf(report, 'customers').map(([title]) => title)).toEqual(['雪亮工程中标公告']);
    expect(rowsOf(await weekly({ withMall: true }), 'customers')).toHaveLength(2);
  });

  test('a week with no awards still has its deadlines and a share, and a reader sees only what they may', async () => {
    const quiet = await weekly({ startDate: '2026-05-09', endDate: '2026-05-10' });
    expect(rowsOf(quiet, 'share').map((row) => row[3])).toEqual(['—', '22.7%', '22.7%']);
    expect(rowsOf(quiet, 'deadlines')).toHaveLength(2);
    expect(Object.keys(tilesOf(await weekly({}, await bench.signIn('readOnly'))))).toEqual(['新增招标']);
    expect(tilesOf(await weekly({}, await bench.signIn('sales')))).toMatchObject({ 未中标: '0' });
  });

  test('its mail carries the Word file', async () => {
    await manager.call('POST /delivery/personal', { mail: 'lin@example.com' });
    const saved = { kind: 'weeklyReport', name: '宁波/周报', schedule: 'weekly', ict: true } as const;
    await manager.call(
      'POST /workbenches/report/saved/send',
      await manager.call('POST /workbenches/report/saved/add', saved),
    );
    await bench.pass(2);
    const { text, attachments } = bench.smtp.received.find(({ subject }) => subject?.includes('周报'))!;
    expect(text).toMatch(/新增招标 1.*weeklyReport\?/s);
    expect(attachments).toMatchObject([{ filename: '宁波 周报 2026-05-10.docx' }]);
    expect(Buffer.from(attachments[0]!.content as ArrayBuffer).includes('word/document.xml')).toBe(true);
  });

  test('the brief counts calls as well as awards, a second round once, and no canteen', async () => {
    const brief = await manager.call('GET /workbenches/report/visit', { companyId, ict: true });
    expect(textOf(brief, 'spending')).toContain('2025 年以来采购 6 项。金额合计 450.00 万元。');
    expect(rowsOf(brief, 'spending')).toContainEqual(['视频与安防', '40.00', '75.00', '115.00']);
    expect(rowsOf(brief, 'holders')[0]).toEqual([
      expect.stringContaining('专线'),
      '2026-05-07',
      '25.00',
      US,
      expect.stringContaining('2027-05'),
    ]);
    expect(rowsOf(brief, 'contacts')[0]?.slice(0, 2)).toEqual(['沈知远', '0100-00001234']);
    expect(JSON.stringify(brief)).not.toContain('食堂');
  });

  test("visit notes stay within their writer's data scope", async () => {
    const [writer, other] = [await bench.signIn('sales'), await bench.signIn('sales')];
    const { id } = await writer.call('POST /workbenches/customer/addVisit', { companyId, note: '明年扩容' });
    const notes = (user: TestUser) => user.call('GET /workbenches/customer/visits', { companyId });
    expect([await notes(manager), await notes(other)]).toMatchObject([[{ note: '明年扩容', day: '2026-05-11' }], []]);
    expect((await other.send('POST /workbenches/customer/deleteVisit', { id })).status).toBe(404);
    await writer.call('POST /workbenches/customer/deleteVisit', { id });
    expect(await notes(writer)).toEqual([]);
  });
});

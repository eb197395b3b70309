import { read, utils } from '@e965/xlsx';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { hasShared, readJsonLines, realNoticeFiles } from '@/lib/backend/testing/real-data';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { toQuery } from '@/lib/domain/route';
import { noticeColumns } from './columns';

const ALL = noticeColumns.flatMap(({ key, always }) => (always ? [] : key));
const FORMULAS = ['=1+1专线项目', '+86专线项目', '-1号楼专线项目', '@专线项目'];

const ROWS: NoticeRow[] = [
  {
    ...{ title: '青岚市教育局教育城域网专线项目中标公告', publishedAt: '2026-05-08 14:30', source: '省网' },
    ...{ url: 'https://portal.example/1?a=1&b=2', region: '浙江省宁波市海曙区', projectNo: '320900202603090017' },
    ...{
      buyer: '青岚市教育局',
      winners: '中国移动通信集团浙江有限公司',
      awardAmount: '1281400.56元',
      budget: '150万元',
    },
    text: '服务期限：三年',
  },
  { title: '青岚市档案馆政务云成交公告', projectNo: '007215', winners: '远帆科技有限公司、澄川数据有限公司' },
  {
    title: '青岚市医院等保测评招标公告',
    budget: '30万元',
    bidDeadline: '2026-05-20 09:30',
    documentDeadline: '2026-05-12',
    text: '开标时间：2026年5月20日 10:00',
  },
  { title: '青岚市公安局采购意向', items: [{ name: '视频监控', budget: '80万元', expectedMonth: '2026-08' }] },
  ...FORMULAS.map((title) => ({ title, publishedAt: '2026-04-01' })),
];

async function exported(user: TestUser, request: object = {}) {
  const address = `/workbenches/order/export${toQuery({ kind: 'notices', format: 'xlsx', columns: ALL.filter((key) => key !== 'text'), ...request })}`;
  const response = await user.request(address, { headers: { 'workbench-origin': 'http://bids.example:8080' } });
  expect(response.status).toBe(200);
  return { bytes: Buffer.from(await response.arrayBuffer()), disposition: response.headers.get('content-disposition') };
}

const sheetOf = (bytes: Buffer) => Object.values(read(bytes).Sheets)[0]!;
const rowsOf = (bytes: Buffer) => utils.sheet_to_json<Record<string, string | number>>(sheetOf(bytes));

async function importFile(workbench: TestWorkbench, user: TestUser, name: string, bytes: Buffer) {
  const form = new FormData();
  form.set('start', 'true');
  form.set('file', new File([new Uint8Array(bytes)], name));
  const { id } = await user.call('POST /workbenches/import/upload', form);
  await workbench.runJobs();
  return user.call('GET /workbenches/import/detail/{id}', { id });
}

/** What the list knows of each notice. */
function factsIn({ db }: TestWorkbench) {
  return db
    .selectFrom('notices')
    .select(['id', 'title', 'publishedAt', 'type', 'region', 'source', 'url', 'projectNo', 'buyer', 'agency'])
    .select(['winners', 'budget', 'awardAmount', 'bidDeadline', 'documentDeadline'])
    .where('originalId', 'is', null)
    .orderBy('id')
    .execute();
}

async function withWorkbench(use: (workbench: TestWorkbench, user: TestUser) => Promise<void>) {
  const workbench = await openTestWorkbench();
  await use(workbench, await workbench.signIn()).finally(() => workbench.close());
}

describeOnBothDatabases('exporting notices', (dialect) => {
  let workbench: TestWorkbench;
  let user: TestUser;
  let ids: string[];
  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    user = await workbench.signIn('manager');
    ({ ids } = await workbench.store(ROWS));
  });
  afterAll(() => workbench.close());

  test('a workbook has real numbers and dates, numbers of projects as text, and working links', async () => {
    const { bytes, disposition } = await exported(user);
    expect(disposition).toBe(`attachment; filename*=UTF-8''${encodeURIComponent('标讯-20260510.xlsx')}`);
    const link = `http://bids.example:8080/workbench/bidsDetails/${ids[0]}`;
    const rows = rowsOf(bytes);
    expect(rows[0]).toMatchObject({
      ...{ 项目编号: '320900202603090017', '中标金额（万元）': 128.140056, 发布时间: expect.closeTo(46150.604, 2) },
      ...{
        省份: '浙江省',
        区县: '海曙区',
        中标方所属运营商: expect.stringContaining('移动'),
        服务期限: '三年',
        工作台链接: link,
      },
    });
    expect(rows).toContainEqual(expect.objectContaining({ 项目编号: '007215', '中标金额（万元）': '金额未公开' }));
    const cells = Object.values(sheetOf(bytes));
    expect(cells.map((cell) => cell.l?.Target)).toContain(link);
    for (const title of FORMULAS) expect(cells.find((cell) => cell.v === title)).toMatchObject({ t: 's' });
    expect(cells.filter((cell) => cell.f)).toEqual([]);
  });

  test('CSV keeps them as text too', async () => {
    const text = (await exported(user, { format: 'csv', columns: ['title', 'projectNo'] })).bytes.toString();
    for (const kept of ['"320900202603090017\t"', '"007215\t"', ...FORMULAS.map((title) => `\r\n'${title},`)]) {
      expect(text).toContain(kept);
    }
  });

  test.each([
    { keyword: '专线 -中标' },
    { sortField: 'amount' },
    { sortField: 'fit' },
    { type: [200, 300], sortOrder: 'asc' },
  ])('it holds the rows of the search %j, in their order', async (query) => {
    const { data } = await user.send('POST /workbenches/straw/subject/search', query);
    const { bytes } = await exported(user, { query: toQuery(query) });
    expect(rowsOf(bytes).map((row) => row['公告标题'])).toEqual(data.rows.map(({ title }) => title));
  });

  test('selected rows come with the chosen columns, which are remembered', async () => {
    // The newest order is the one that is remembered, and this clock stands still.
    workbench.clock.time += 1;
    await exported(user, { columns: ['buyer'] });
    const { bytes } = await exported(user, { ids: [ids[0]], columns: null });
    expect(rowsOf(bytes)).toEqual([{ 采购人: '青岚市教育局', 标讯ID: `WB-${ids[0]}` }]);
  });

  test("a user's key projects are in it, and another's are not", async () => {
    const [owner, colleague] = [await workbench.signIn('sales'), await workbench.signIn('sales')];
    const times = { createdAt: 0, stagedAt: 0, updatedAt: 0, calendarSequence: 0, version: 1 };
    await workbench.db
      .insertInto('pursuits')
      .values({
        id: 'p',
        ownerId: owner.userId,
        noticeId: ids[0]!,
        title: '',
        stage: 'noBid',
        reason: 'time',
        ...times,
      })
      .execute();
    expect(rowsOf((await exported(owner)).bytes)[0]).toMatchObject({
      是否投标: '不投标',
      '未投、未中原因': '准备时间不足',
    });
    expect(rowsOf((await exported(colleague)).bytes)[0]).not.toHaveProperty('是否投标');
  });

  test.each(['xlsx', 'csv'])(
    '%s imported again changes nothing, and fills an empty workbench alike',
    async (format) => {
      const before = await workbench.db.selectFrom('readings').selectAll().orderBy('noticeId').execute();
      const { bytes } = await exported(user, { format });
      expect(await importFile(workbench, user, `标讯.${format}`, bytes)).toMatchObject({
        state: 'done',
        unchanged: ROWS.length,
        added: 0,
      });
      expect(await workbench.db.selectFrom('readings').selectAll().orderBy('noticeId').execute()).toEqual(before);
      if (dialect !== 'sqlite') return;
      await withWorkbench(async (other, admin) => {
        await importFile(other, admin, `标讯.${format}`, bytes);
        expect(await factsIn(other)).toEqual(await factsIn(workbench));
        expect((await admin.call('GET /workbenches/straw/subject/detail/{id}', { id: ids[3]! })).items).toMatchObject([
          { budget: 80_000_000 },
        ]);
        expect((await admin.call('GET /workbenches/straw/subject/detail/{id}', { id: ids[2]! })).openingTime).toBe(
          '2026-05-20 10:00',
        );
        // The notices themselves, when they come, take their rows' places.
        expect((await other.store(ROWS)).outcomes.map(({ change }) => change)).not.toContain('added');
      });
    },
  );
});

(hasShared ? test : test.skip)(
  'real notices come through an export and an import unchanged (needs ../shared)',
  async () => {
    const each = Number(process.env.ROUND_TRIP_ROWS ?? 12);
    await withWorkbench(async (workbench, user) => {
      await workbench.store(
        realNoticeFiles().flatMap((file) =>
          readJsonLines(file)
            .filter(({ id }) => !/^[0-4]/.test(String(id)))
            .slice(0, each),
        ),
      );
      const { bytes } = await exported(user, { columns: null });
      await withWorkbench(async (other, admin) => {
        await importFile(other, admin, '标讯.xlsx', bytes);
        expect(await factsIn(other)).toEqual(await factsIn(workbench));
      });
    });
  },
  120_000,
);

import fc from 'fast-check';
import { sql } from 'kysely';
import { occasionOf } from '@/lib/backend/platform/services';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { incoming, openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { withdrawBatch } from '../batches';
import { refreshNotices } from '../refresh';
import { packRow } from '../versions/packing';
import { lasting } from './address';
import { contentHash } from './names';
import { keysOfNotices } from '../sort-key';

type Row = Record<string, unknown>;

describeOnBothDatabases("a notice's identity and versions", (dialect) => {
  let bench: TestWorkbench;
  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
  });
  afterAll(() => bench.close());

  const changes = async (...rows: Row[]) => (await bench.store(rows)).outcomes.map(({ change }) => change).join();
  const stored = (id: string | undefined) =>
    bench.db
      .selectFrom('notices')
      .innerJoin('readings', 'noticeId', 'id')
      .selectAll()
      .where('id', '=', id!)
      .executeTakeFirstOrThrow();
  /** Leaves these as a store made before there were marks has them. */
  async function storeAsReleased(...rows: Row[]) {
    const { ids, batch } = await bench.store(rows);
    await bench.db.deleteFrom('noticeAliases').where('sortKey', 'in', keysOfNotices(bench.db, ids)).execute();
    await bench.db
      .updateTable('batchNotices')
      .set({ turn: 0 })
      .where('sortKey', 'in', keysOfNotices(bench.db, ids))
      .execute();
    await sql`insert into "noticeAliases" select substr("publishedAt", 1, 10) || title, "sortKey" from notices
      where id in (${sql.join(ids)})`.execute(bench.db);
    return { ids, batch };
  }

  test.each(['https://front.example/', 'https://list.example/cggg/index_1.htm'])(
    'unlike rows that share %s are a notice each, in one file or in several',
    async (url) => {
      const host = new URL(url).host;
      const rows = ['校园网一标段', '校园网二标段', '天网运维', '云桌面'].map((name) => ({
        url,
        title: `${host}${name}招标公告`.replace('.example', ''),
      }));
      expect(await changes(rows[0]!, rows[1]!, rows[2]!)).toBe('added,added,added');
      expect(await changes(rows[3]!)).toBe('added');
      expect(await changes(...rows.toReversed())).toBe('unchanged,unchanged,unchanged,unchanged');
      expect(await changes({ ...rows[1], budget: '9万' })).toBe('updated');
    },
  );

  test('a page keeps its id when its title or its day is mended, but its result is another notice', async () => {
    const row = { url: 'https://portal.example/a/81.html', title: '青岚市教育局校园网络升级改造项目招标公告' };
    await changes(row);
    expect(await changes({ ...row, title: row.title.replace('升级', '升極') })).toBe('updated');
    expect(
      await changes({ ...row, title: `${row.title}（已变更）`.replace('升级', '升極'), publishedAt: '2026-05-02' }),
    ).toBe('updated');
    expect(await changes({ ...row, title: row.title.replace('招标', '中标') })).toBe('added');
  });

  test('an address is the same with the time of asking in it, but not with another key', async () => {
    const row = (query: string) => ({ title: '临溪县医院机房招标公告', url: `https://portal.example/show?${query}` });
    expect(await changes(row('id=1&_t=1778000000001'))).toBe('added');
    expect(await changes(row('id=1&_t=1778000099999'), row('id=2&_t=1778000099999'))).toBe('unchanged,added');
  });

  test('a thinner version blanks nothing, and undoing the fuller one takes its values away', async () => {
    const head = { url: 'https://portal.example/a/82.html', title: '白鹭县法院云桌面招标公告' };
    const html = '<p>项目编号：BL-2026-7</p><p>预算金额：90万元</p><p>提交投标文件截止时间：2026年5月30日 09:30</p>';
    const full = await bench.store([{ ...head, html, publishedAt: '2026-05-01 10:20', agency: '远帆招标有限公司' }]);
    const whole = {
      projectNo: 'BL-2026-7',
      budget: 90_000_000,
      bidDeadline: '2026-05-30 09:30',
      agency: '远帆招标有限公司',
    };
    await changes({ ...head, buyer: '白鹭县人民法院', text: '联系人：林小舟' });
    expect(await stored(full.ids[0])).toMatchObject({
      ...whole,
      buyer: '白鹭县人民法院',
      publishedAt: '2026-05-01 10:20',
    });
    expect((await stored(full.ids[0])).text).toContain('预算金额');
    expect(await changes(head)).toBe('unchanged');
    await withdrawBatch(bench, full.batch.id);
    expect(await stored(full.ids[0])).toMatchObject({ budget: null, agency: null, buyer: '白鹭县人民法院' });
  });

  test('what a newer body states wins over an older column, and a failed result keeps no winner', async () => {
    const { ids } = await bench.store([
      { id: 'n1', title: '专线中标公告', budget: '100万', winners: '云杉科技有限公司' },
    ]);
    await changes({ id: 'n1', title: '专线招标公告', text: '预算金额：200万元' });
    expect(await stored(ids[0])).toMatchObject({ budget: 200_000_000 });
    await changes({ id: 'n1', title: '专线废标公告' });
    expect(await stored(ids[0])).toMatchObject({ winners: '[]' });
  });

  test('the file that came last wins, even if it came before, and undoing it goes back one', async () => {
    const row = (budget: string) => [{ id: 'n2', title: '政务云招标公告', budget }];
    await bench.store(row('100万'));
    await bench.store(row('200万'));
    const { ids, batch, outcomes } = await bench.store(row('100万'));
    expect([outcomes[0]?.change, (await stored(ids[0])).budget]).toEqual(['updated', 100_000_000]);
    await withdrawBatch(bench, batch.id);
    expect((await stored(ids[0])).budget).toBe(200_000_000);
  });

  test('a call with neither link nor number has its budget mended in place, and awards stay apart', async () => {
    const call = (budget: string) => ({ title: '白鹭县小学广播招标公告', buyer: '白鹭县小学', budget });
    const { ids } = await bench.store([call('10万')]);
    expect(await changes(call('12万'))).toBe('updated');
    expect((await stored(ids[0])).budget).toBe(12_000_000);
    expect(await changes(call('3万'), call('12万'))).toBe('added,unchanged');
    const award = (awardAmount: string) => ({ ...call('9万'), title: '白鹭县小学硒鼓成交公告', awardAmount });
    expect([await changes(award('1万')), await changes(award('2万'))]).toEqual(['added', 'added']);
  });

  test('a numbered row with no link is mended in place, and its lots stay apart', async () => {
    const head = { title: '监控项目中标公告', buyer: '青岚市公安局', projectNo: 'QL-9' };
    const lots = [
      { ...head, winners: '云杉科技有限公司', awardAmount: '90万' },
      { ...head, winners: '远帆网络有限公司', awardAmount: '30万' },
    ];
    const { ids } = await bench.store(lots);
    expect(await changes({ ...lots[1], awardAmount: '35万' }, lots[0]!)).toBe('updated,unchanged');
    expect((await stored(ids[1])).awardAmount).toBe(35_000_000);
    expect(await changes({ ...head, winners: '星桥通信有限公司', awardAmount: '12万' })).toBe('added');
    expect(await changes({ title: '物业招标公告', budget: '9万' })).toBe('added');
    expect(await changes({ title: '物业招标公告', budget: '8万' })).toBe('added');
  });

  test('rows that were stored before there were marks are found, though more of their columns are read', async () => {
    const rows = [
      { title: '早先一', budget: '9万', projectNo: 'E-1' },
      { title: '早先二', buyer: '青岚市水利局', awardAmount: '17237661万' },
      { title: '早先三', id: 'k3' },
      { title: '早先四', id: '/a/4.html?_t=1778000000001', source: '甲网' },
    ];
    const { ids } = await storeAsReleased(...rows);
    const more = [
      { budget: '19万' },
      { projectNo: 'E-2', awardAmount: '17237661元' },
      { source: '乙网' },
      { id: '/a/4.html?_t=1778000000999' },
    ];
    for (let round = 0; round < 2; round++)
      expect((await bench.store(rows.map((row, at) => ({ ...row, ...more[at] })))).ids).toEqual(ids);
  });

  test('unlike rows that were stored as versions of one notice come apart, and lend each other nothing', async () => {
    const url = 'https://early.example/';
    const rows = [
      { url, title: '早先校园网招标公告', budget: '50万' },
      { url, title: '早先法院云桌面招标公告' },
    ];
    const { ids, batch } = await storeAsReleased(rows[0]!);
    const { row, record } = incoming(rows[1]!);
    const version = { ...(await keysOfNotices(bench.db, ids).executeTakeFirstOrThrow()), hash: contentHash(record) };
    await bench.db
      .insertInto('noticeVersions')
      .values({ ...version, partial: 0, storedAt: 0, row: packRow(row) })
      .execute();
    await bench.db
      .insertInto('batchNotices')
      .values({ ...version, batchId: batch.id })
      .execute();
    expect(await changes(...rows)).toBe('added,unchanged');
    expect(await changes({ ...rows[1], agency: '远帆招标有限公司' })).toBe('updated');
    expect(await stored(ids[0])).toMatchObject({ title: rows[1]!.title, budget: null });
  });

  test('a notice of 2062 that was let in counts from the day that it came, once it is read again', async () => {
    const { ids } = await bench.store([{ title: '早先误年', publishedAt: '2062-05-01' }]);
    await bench.db.transaction().execute((tx) => refreshNotices(tx, ids, occasionOf(bench)));
    expect((await stored(ids[0])).publishedAt).toBe('2026-05-10');
  });

  test('any rows, imported again in any order, add nothing', async () => {
    const maybe = (...values: string[]) => fc.constantFrom(undefined, ...values);
    const rows = fc.array(
      fc.record({
        title: fc.constantFrom('校园网招标公告', '校园网招标公告（二次）', '专线中标公告'),
        url: maybe('https://any.example/', 'https://any.example/a/1.html'),
        projectNo: maybe('P-1'),
        budget: maybe('9万', '8万'),
        winners: maybe('云杉科技有限公司', '远帆网络有限公司'),
      }),
      { minLength: 2, maxLength: 6 },
    );
    await fc.assert(
      fc.asyncProperty(rows, async (some) => {
        const [first, second] = [await bench.store(some), await bench.store(some.toReversed())];
        for (const { batch } of [first, second]) await withdrawBatch(bench, batch.id);
        expect(second.ids.toReversed()).toEqual(first.ids);
      }),
      { seed: 3, numRuns: dialect === 'sqlite' ? 25 : 5 },
    );
  });
});

test.each([
  ['/a.html?_t=1778000000001', '/a.html'],
  ['/a?id=7&v=1778000000&utm_source=x#top', '/a?id=7#top'],
  ['/#/detail?r=0.4821937&uuid=9', '/#/detail?uuid=9'],
  ['/a;jsessionid=F3?1778000000001', '/a'],
  ['/a?infoId=1778000000001&t=2', '/a?infoId=1778000000001&t=2'],
])('%s lasts as %s', (address, expected) => expect(lasting(address)).toBe(expected));

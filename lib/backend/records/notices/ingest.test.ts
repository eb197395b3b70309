import { openServices } from '@/lib/backend/main/open';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { incoming, openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { withdrawBatch } from './batches';
import { ingestNotices } from './ingest';
import { unpackRow } from './versions/packing';
import { keysOfNotices } from './sort-key';

describeOnBothDatabases('storing notices', (dialect) => {
  let bench: TestWorkbench;
  let user: TestUser;
  const titles = async (keyword: string) =>
    (await user.call('POST /workbenches/straw/subject/search', { keyword })).rows.map(({ title }) => title);
  const changes = async (rows: Record<string, unknown>[]) =>
    (await bench.store(rows)).outcomes.map(({ change }) => change);

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    user = await bench.signIn();
  });
  afterAll(() => bench.close());

  test('a notice is known by its source and key, else its address, else its content', async () => {
    const rows = [
      { title: '同名', source: '甲网', id: '1' },
      { title: '同名', source: '乙网', id: '1' },
      { title: '同名', url: 'https://portal.example/1' },
      { title: '同名', buyer: '青岚市教育局' },
      { title: '同名', buyer: '青岚市水利局' },
    ];
    expect(await changes(rows)).toEqual(Array(5).fill('added'));
    expect(await changes(rows)).toEqual(Array(5).fill('unchanged'));
    expect(await changes([{ buyer: '青岚市教育局', publishedAt: '2026/5/1', title: '同名' }])).toEqual(['unchanged']);
  });

  test('changed content is a new version under the same id, and both raw copies are kept', async () => {
    const rows = [
      { id: 'v', title: '改版前', publishedAt: '2026-01-01' },
      { id: 'v', title: '改版后', publishedAt: '2026-02-02' },
    ];
    const { ids, outcomes } = await bench.store(rows);
    expect(outcomes).toEqual([
      { id: ids[0], change: 'added' },
      { id: ids[0], change: 'updated' },
    ]);
    expect(await changes(rows)).toEqual(['unchanged', 'unchanged']);
    expect(await titles('改版')).toEqual(['改版后']);
    const versions = await bench.db
      .selectFrom('noticeVersions')
      .select('row')
      .where('sortKey', '=', keysOfNotices(bench.db, [ids[0]!]))
      .orderBy('id')
      .execute();
    expect(versions.map(({ row }) => unpackRow(row))).toEqual(rows);
  });

  test("a list's row never replaces the whole notice", async () => {
    const { batch } = await bench.store([{ id: 'p', title: '列表行', text: '完整正文' }]);
    await ingestNotices(bench, batch, [{ ...incoming({ id: 'p', title: '列表行' }), partial: true }]);
    expect(await titles('完整正文')).toEqual(['列表行']);
  });

  test('withdrawing a batch takes back only what it alone brought', async () => {
    await bench.store([
      { id: 'both', title: '撤销共有' },
      { id: 'old', title: '撤销原版' },
    ]);
    const { batch } = await bench.store([
      { id: 'both', title: '撤销共有' },
      { id: 'old', title: '撤销新版' },
      { id: 'own', title: '撤销独有' },
    ]);
    expect(await withdrawBatch(bench, batch.id)).toBe(1);
    expect((await titles('撤销')).sort()).toEqual(['撤销共有', '撤销原版']);
  });

  test('two processes that bring the same notices store each once', async () => {
    const other = await openServices(bench.settings);
    const { batch } = await bench.store([]);
    const rows = Array.from({ length: 150 }, (_, index) => incoming({ id: `race${index}`, title: `并发${index}` }));
    const outcomes = await Promise.all([
      ingestNotices(bench, batch, rows),
      ingestNotices(other, batch, rows.toReversed()),
    ]);
    await other.db.destroy();
    expect(outcomes.flat().filter(({ change }) => change === 'added')).toHaveLength(150);
    expect((await user.call('POST /workbenches/straw/subject/search', { keyword: '并发' })).totalRows).toBe(150);
  });

  test('the detail has the facts and a harmless body with the hits marked', async () => {
    const html = '<script>alert(1)</script><p onclick="alert(2)">等保测评</p><img src="https://tracker.example/a.png">';
    const { ids } = await bench.store([{ title: '详情', budget: '128.14万元', html }]);
    const detail = await user.call('GET /workbenches/straw/subject/detail/{id}', { id: ids[0]!, keyword: '等保' });
    expect(detail.budget).toBe(128_140_000);
    expect(detail.html).toContain('<mark class="hit">等保</mark>');
    expect(detail.html).not.toMatch(/alert|<img/);
    expect(await user.send('GET /workbenches/straw/subject/detail/{id}', { id: 'none' })).toMatchObject({
      status: 404,
    });
  });
});

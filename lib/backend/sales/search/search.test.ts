import { occasionOf } from '@/lib/backend/platform/services';
import { deleteNotices } from '@/lib/backend/records/notices/write';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';

const SEARCH = 'POST /workbenches/straw/subject/search';

const NOTICES = [
  { title: '绿化养护招标公告', publishedAt: '2026-05-09', region: '浙江省', text: '不含涉密内容。' },
  { title: '甲单位等级保护测评招标公告', publishedAt: '2026-05-08', text: '本项目专门面向中小企业采购。' },
  { title: '乙单位等保测评招标公告', publishedAt: '2026-05-07', region: '浙江省宁波市', bidDeadline: '2026-05-10' },
  { title: '丙单位视频监控招标公告', publishedAt: '2026-05-06', buyer: '等闲市档案局' },
];

describeOnBothDatabases('searching as a user', (dialect) => {
  let bench: TestWorkbench;
  let ids: string[];
  const found = async (user: TestUser, query: object) =>
    (await user.call(SEARCH, query)).rows.map(({ id }) => ids.indexOf(id));

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    ({ ids } = await bench.store(NOTICES));
  });
  afterAll(() => bench.close());

  test('synonyms are searched when asked for, named, removable and editable', async () => {
    const admin = await bench.signIn();
    expect(await found(admin, { keyword: '等保' })).toEqual([2]);
    expect(await found(admin, { keyword: '等保', synonyms: true })).toEqual([1, 2]);
    expect(await admin.call(SEARCH, { keyword: '等保', synonyms: true })).toMatchObject({
      words: ['等保', '等级保护'],
      synonyms: ['等级保护'],
    });
    expect(await found(admin, { keyword: '等保', synonyms: true, skipSynonyms: '等级保护' })).toEqual([2]);

    await admin.call('POST /workbenches/synonym/save', { words: '安防，视频监控' });
    expect(await found(admin, { keyword: '安防', synonyms: true })).toEqual([3]);
    const twice = await admin.send('POST /workbenches/synonym/save', { words: '安防 技防' });
    expect(twice.fields).toEqual({ words: expect.stringContaining('“安防”已在另一组') });
    const { rows } = await admin.call('GET /workbenches/synonym/page', { keyword: '安防' });
    await admin.call('POST /workbenches/synonym/delete', { id: rows[0]!.id });
    expect(await found(admin, { keyword: '安防', synonyms: true })).toEqual([]);
  });

  test("fit follows the user's lines, regions and size, and gives its reasons", async () => {
    const user = await bench.signIn('sales');
    const lines = await user.call('GET /workbenches/subjectKeyWord/getAllKeyWord');
    const security = lines.find(({ words }) => words.includes('等保'))!;
    await user.call('POST /workbenches/search/fit', { keyCodes: [security.keyCode], regions: '33', largeFirm: true });
    // The points scale with the model's sureness, which each training moves a little.
    await bench.db.updateTable('noticeProductLines').set({ sureness: 100 }).execute();
    const { rows } = await user.call(SEARCH, { sortField: 'fit' });
    expect(rows.map(({ id, fit }) => [ids.indexOf(id), fit.score, fit.reasons.map(({ text }) => text)])).toEqual([
      [2, 54, [security.name, '即将截止', '在浙江', '近期发布']],
      [3, 25, ['其他产品线', '截止时间待查', '近期发布']],
      [1, 4, ['仅限中小企业', security.name, '截止时间待查', '近期发布']],
      [0, 0, ['非 ICT', '截止时间待查', '在浙江', '近期发布']],
    ]);
    expect(await found(user, { largeFirms: true })).toEqual([0, 2, 3]);
  });

  test('calls for bids leave out the other announcements and the results of their families', async () => {
    const titles = ['招标公告', '备案公示', '单一来源采购公告', '单一来源成交公告'].map(
      (kind) => `丁单位机房改造${kind}`,
    );
    const { ids: added } = await bench.store(titles.map((title) => ({ title })));
    const user = await bench.signIn('sales');
    const types = async (filter: object) =>
      (await user.call(SEARCH, { keyword: '丁单位', ...filter })).rows.map(({ type }) => type).sort();
    expect(await types({ type: [200, 400] })).toEqual([201, 205, 400, 401]);
    expect(await types({ callsOnly: true })).toEqual([201, 400]);
    await bench.db.transaction().execute((tx) => deleteNotices(tx, added, occasionOf(bench)));
  });

  test('a qualification that we lack costs points, and the same word elsewhere costs none', async () => {
    const user = await bench.signIn('manager');
    const text = '申请人的资格要求：投标人须具备涉密信息系统集成乙级资质。';
    const { ids: added } = await bench.store([{ title: '丁单位视频监控招标公告', text }]);
    await user.call('POST /workbenches/search/fit', { lacks: '涉密，测绘 %' });
    await bench.runJobs();
    const { rows } = await user.call(SEARCH, { sortField: 'fit' });
    await deleteNotices(bench.db, added, occasionOf(bench));
    const barred = rows.filter(({ fit }) => fit.reasons.some(({ text }) => text.includes('资质')));
    expect(barred).toMatchObject([
      { id: added[0], fit: { score: 11, reasons: [{ text: '要求“涉密”资质' }, {}, {}, {}] } },
    ]);
  });

  test('what one user reads or hides changes nothing for another', async () => {
    const [user, other] = [await bench.signIn('sales'), await bench.signIn('sales')];
    await user.call('POST /account/views', { id: ids[1]! });
    await user.call('POST /workbenches/search/hide', { ids: [ids[0]!, 'unknown'] });
    expect(await found(user, { unread: true })).toEqual([2, 3]);
    expect((await user.call(SEARCH, {})).rows.map(({ read }) => read)).toEqual([true, false, false]);
    expect(await found(user, { hidden: true })).toEqual([0]);
    expect(await found(other, { unread: true })).toEqual([0, 1, 2, 3]);
    await user.call('POST /workbenches/search/hide', { ids: ids[0]!, hidden: false });
    expect(await found(user, {})).toEqual([0, 1, 2, 3]);
  });

  test("suggestions lead with one's own searches, which can be cleared", async () => {
    const user = await bench.signIn('sales');
    for (const keyword of ['等保 医院', '专线', '等保 医院']) {
      bench.clock.time += 1000;
      await user.call('POST /workbenches/search/recent', { keyword });
    }
    expect(await user.call('GET /workbenches/search/recent')).toEqual(['等保 医院', '专线']);
    const suggested = await user.call('GET /workbenches/miscellaneous/keyword/{text}', { text: '等' });
    expect(suggested[0]).toBe('等保 医院');
    expect(suggested).toEqual(expect.arrayContaining(['等保', '等闲市档案局']));
    await user.call('DELETE /workbenches/search/recent');
    expect(await user.call('GET /workbenches/search/recent')).toEqual([]);
  });

  test('regions come as a tree, whole or opened along a path', async () => {
    const user = await bench.signIn('readOnly');
    const opened = await user.call('GET /workbenches/miscellaneous/area/tree', { depth: 1, expand: '3302' });
    const branches = opened.filter(({ children }) => children.length > 0);
    expect(branches.map(({ name }) => name)).toEqual(['浙江省']);
    expect(branches[0]!.children.flatMap(({ children }) => children)).toMatchObject(
      await user.call('GET /workbenches/enterpriseInfo/getRegionList/{code}', { code: '330200' }),
    );
    expect(JSON.stringify(await user.call('GET /workbenches/miscellaneous/area/tree'))).toContain('海曙区');
  });
});

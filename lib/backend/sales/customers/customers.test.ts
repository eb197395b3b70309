import { occasionOf } from '@/lib/backend/platform/services';
import { companyIdOf } from '@/lib/backend/reading/names';
import { award, tender } from '@/lib/backend/records/projects/testing/notices';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { customerDigest } from './digest';
import { accountTeam, sheet } from './testing/accounts';

describeOnBothDatabases('list customers', (dialect) => {
  const { bench, admin, boss, rep, mate, otherBoss, add, by, tenders, buyersFound, told } = accountTeam(dialect);
  const list = async (query = {}, user = rep) => (await user.call('GET /workbenches/customer/page', query)).rows;
  const upload = (user: typeof rep, ...lines: string[]) =>
    user.send('POST /workbenches/customer/import', sheet(...lines));

  test('a customer is its name, aliases, branches and the bodies named after it', async () => {
    const id = await add('浙江省宁波市公安局', { aliases: '宁波警察学校\n甬城警务保障中心' });
    await add('宁波大学');
    const own = [
      '宁波大学附属第一医院',
      '宁波市公安局',
      '宁波市公安局北仑分局',
      '宁波市公安局交通警察支队',
      '甬城警务保障中心',
    ];
    await tenders([...own, '宁波大学园区图书馆', '宁波市教育局']);
    // 甬城警务保障中心 names no place, so it is told from its namesakes by the region.
    const edit = { id, name: '浙江省宁波市公安局', region: '宁波', aliases: ['甬城警务保障中心'] };
    await rep.call('POST /workbenches/customer/edit', { ...edit, version: 1 });
    expect(await buyersFound({ myCustomers: true })).toEqual(own.sort());
    expect(await buyersFound({ myCustomers: true }, mate)).toEqual([]);
    expect(await rep.call('GET /workbenches/customer/detail', { id })).toMatchObject({
      unitCount: 4,
      lastNoticeOn: '2026-05-09',
    });

    expect((await rep.send('POST /workbenches/customer/edit', { ...edit, version: 1 })).status).toBe(409);
    await rep.call('POST /workbenches/customer/edit', { ...edit, version: 2, subUnits: false });
    expect(await buyersFound({ customerId: id })).toEqual(['宁波市公安局', '甬城警务保障中心']);
  });

  test('only the manager and those above reach a customer', async () => {
    const id = await add('青岚市水利局');
    await tenders(['青岚市水利局']);
    expect(await list({}, boss)).toHaveLength(1);
    expect(await buyersFound({ customerId: id }, boss)).toEqual(['青岚市水利局']);
    const everything = { customerId: id, watched: 'all', keyword: '水利', open: true, sortField: 'fit' };
    await boss.call('POST /workbenches/company/monitor/save', { companyName: '青岚市水利局' });
    expect(await buyersFound(everything, boss)).toEqual(['青岚市水利局']);
    expect(await list({ companyId: companyIdOf('青岚市水利局', null) }, boss)).toHaveLength(1);
    for (const user of [mate, otherBoss]) {
      expect(await list({}, user)).toEqual([]);
      expect(await buyersFound({ customerId: id }, user)).toEqual([]);
      const replies = [
        await user.send('GET /workbenches/customer/detail', { id }),
        await user.send('POST /workbenches/customer/edit', { id, version: 1, name: '别家单位' }),
        await user.send('POST /workbenches/customer/assign', { ids: id, managerId: user.userId }),
        await user.send('POST /workbenches/customer/delete', { id }),
      ];
      expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
      expect((await upload(user, '客户名称,级别', '青岚市水利局,A')).message).toContain('已在名单中');
    }
    expect(
      (await boss.send('POST /workbenches/customer/assign', { ids: id, managerId: otherBoss.userId })).status,
    ).toBe(400);
    await boss.call('POST /workbenches/customer/assign', { ids: id, managerId: mate.userId });
    expect([await list(), await told(mate)]).toEqual([[], expect.arrayContaining(['handed'])]);
  });

  test('a company is listed once, however it is written or merged', async () => {
    await add('青岚市财政局');
    await tenders(['青岚市财政局', '青岚市财税局']);
    const [from, into] = ['青岚市财税局', '青岚市财政局'].map((name) => companyIdOf(name, null)!);
    await admin.call('POST /workbenches/companyRecord/merge', { id: from!, intoId: into! });
    for (const name of ['青岚市 财政局（本级）', '青岚市财税局'])
      expect((await mate.send('POST /workbenches/customer/add', { name })).status).toBe(409);
    expect(await buyersFound({ myCustomers: true })).toHaveLength(2);
    for (const bad of [{ name: '某单位' }, { name: '%' }, { name: '人民医院', region: '火星' }])
      expect((await rep.send('POST /workbenches/customer/add', bad)).status).toBe(400);
  });

  test('a notice reaches the manager once, and a back-fill never', async () => {
    await bench.runJobs();
    await add('青岚市民政局');
    await rep.call('POST /workbenches/company/monitor/save', { companyName: '青岚市民政局' });
    const own = by('青岚市民政局婚姻登记处');
    const { text, ...headline } = tender('2026-05-09', '2026-05-30', own);
    await bench.store([{ ...headline, id: 'm1' }]);
    await bench.runJobs();
    await bench.store([
      { ...headline, text, id: 'm1' },
      { ...headline, text, source: '全国网' },
    ]);
    await tenders(['青岚市民政局'], '2026-01-05');
    expect([await told(rep), await told(boss)]).toEqual([['listed'], []]);

    await tenders(['一', '二', '三', '四'].map((number) => `青岚市民政局第${number}福利院`));
    expect(await told(rep)).toEqual(['listed', 'manyListed']);
    const [section] = await customerDigest({ db: bench.db, userId: rep.userId, ...occasionOf(bench) });
    expect(section).toMatchObject({ total: 5, link: expect.stringContaining('myCustomers=true') });
  });

  test('fit counts my customer, and an earlier win of ours', async () => {
    await bench.store([award('2026-02-01', '栖云通信有限公司青岚分公司', '90万元', by('青岚市气象局'))]);
    await tenders(['青岚市气象局']);
    const fits = async () =>
      (
        await rep.call('POST /workbenches/straw/subject/search', { keyword: '青岚市气象局', sortField: 'fit' })
      ).rows.map(({ fit }) => fit);
    const before = await fits();
    await add('青岚市气象局');
    await admin.call('POST /workbenches/ourCompany/add', { name: '栖云通信有限公司', kind: 'own' });
    const after = await fits();
    expect(after.map(({ score }, at) => score - before[at]!.score)).toEqual([18, 12]);
    expect(after[0]!.reasons.map(({ text }) => text)).toEqual(expect.arrayContaining(['我的客户', '我方曾中标']));
  });

  test('a sheet adds and updates, or names every bad row and changes nothing', async () => {
    await add('青岚市统计局', { level: 'C', note: '保留' });
    const header = '序号,集团客户名称,客户等级,所属行业,客户经理,客户经理电话,简称';
    const bad = await upload(
      boss,
      header,
      '1,青岚市审计局,甲,,,,',
      '2,青岚市档案馆,,,无名氏,,',
      '3,青岚市商务局,,,,,青岚商务',
      '4,青岚市商务中心,,,,,青岚商务',
    );
    expect(bad.message).toMatch(/第 2 行.*甲[^]*第 3 行.*无名氏[^]*第 5 行.*第 4 行重复/);
    expect(await list({}, boss)).toHaveLength(1);

    const rows = [
      '1,青岚市统计局,Ａ类,/,,,青岚统计',
      `2,"青岚市\n中心医院",一般客户,医疗,,${mate.phone},`,
      ',合计,,,,,',
    ];
    expect((await upload(boss, '2026 年名单', header, ...rows)).data).toEqual({ added: 1, updated: 1 });
    expect((await upload(boss, header, ...rows)).data).toEqual({ added: 0, updated: 2 });
    expect(await list({}, boss)).toMatchObject([
      { level: 'A', note: '保留', managerId: rep.userId, aliases: ['青岚统计'] },
      { name: '青岚市中心医院', level: 'C', industry: 'health', managerId: mate.userId },
    ]);
    expect(await list({ keyword: '青岚统计' })).toHaveLength(1);
  });

  test('exports name the customer within the scope, and the list imports again unchanged', async () => {
    await add('青岚市农业局', {
      level: 'B',
      region: '宁波市北仑区',
      aliases: ['青岚农业', '青岚市农委'],
      note: '=1+1',
    });
    await bench.store([award('2026-02-01', '栖云通信有限公司', '9万元', by('青岚市农业局'))]);
    const exported = async (kind: 'customers' | 'awards' | 'notices' | 'lots', user = rep) => {
      const { id } = await user.call('POST /workbenches/order/add', {
        kind,
        format: kind === 'customers' ? 'xlsx' : 'csv',
      });
      return user.request(`/workbenches/order/download/${id}`);
    };
    const [before] = await list();
    for (const kind of ['awards', 'notices', 'lots'] as const)
      expect(await (await exported(kind)).text()).toContain(`青岚市农业局,${before!.manager}`);
    expect(await (await exported('notices', mate)).text()).not.toContain(before!.manager);

    const form = new FormData();
    form.set('file', await (await exported('customers')).blob(), '名单.xlsx');
    expect(await rep.call('POST /workbenches/customer/import', form)).toEqual({ added: 0, updated: 1 });
    expect(await list()).toEqual([{ ...before, version: 2 }]);
  });

  test('a near match counts only once it is confirmed, and a refused one stays away', async () => {
    await tenders(['宁波市第九医院', '宁波市第八医院', '绍兴市第九医院', '宁波市文化广电旅游局']);
    await upload(rep, '客户名称', '宁波九院', '宁波市文旅局');
    const matches = (user = rep) => user.call('GET /workbenches/customer/matches', {});
    expect((await matches()).searching).toBe(true);
    await bench.runJobs();
    const { rows, searching } = await matches();
    expect([searching, rows.map(({ company }) => company.name)]).toEqual([
      false,
      ['宁波市第九医院', '宁波市文化广电旅游局'],
    ]);
    expect(await buyersFound({ myCustomers: true })).toEqual([]);
    expect((await matches(mate)).rows).toEqual([]);
    expect((await mate.send('POST /workbenches/customer/answerMatch', { ids: rows[1]!.id, same: false })).status).toBe(
      404,
    );

    await rep.call('POST /workbenches/customer/answerMatch', { ids: rows[0]!.id, same: true });
    await rep.call('POST /workbenches/customer/answerMatch', { ids: rows[1]!.id, same: false });
    await upload(rep, '客户名称', '宁波市文旅局');
    await bench.runJobs();
    expect((await matches()).rows).toEqual([]);
    expect(await buyersFound({ myCustomers: true })).toEqual(['宁波市第九医院']);
    expect(await list({ unmatched: true })).toMatchObject([{ name: '宁波市文旅局' }]);
  });

  test('names that are merely alike are not offered beside the same one', async () => {
    await tenders(['宁波市双岗幼儿园', '宁波市南岗幼儿园']);
    await add('宁波双岗幼儿园');
    await bench.runJobs();
    const { rows } = await rep.call('GET /workbenches/customer/matches', {});
    expect(rows.map(({ company }) => company.name)).toEqual(['宁波市双岗幼儿园']);
  });

  test('province, city and county are read together, and a name that comes again is one customer', async () => {
    const lines = [
      '客户名称,省份,地市,区县,客户级别,备注',
      '云砚科技有限公司,浙江,宁波,江北区,A,政务云',
      '岚图机械有限公司,浙江,宁波,,,',
      '星桥通信有限公司,重庆,市辖区,江北区,,',
      '云砚科技有限公司,,,,,专线',
    ];
    expect((await upload(rep, ...lines)).data).toEqual({ added: 3, updated: 0 });
    expect((await upload(rep, ...lines)).data).toEqual({ added: 0, updated: 3 });
    const listed = await list({});
    expect(listed.map(({ region }) => region).sort()).toEqual(['3302', '330205', '500105']);
    expect(listed.find(({ level }) => level === 'A')).toMatchObject({ note: '政务云；专线' });
  });

  test('a row with no place is its one namesake, in the sheet or in the list', async () => {
    const lines = ['客户名称,地市', '第一人民医院,', '第一人民医院,宁波', '实验小学,宁波', '实验小学,杭州'];
    expect((await upload(rep, ...lines)).data).toEqual({ added: 3, updated: 0 });
    expect((await upload(rep, '客户名称,备注', '第一人民医院,续约')).data).toEqual({ added: 0, updated: 1 });
    expect(await list({})).toContainEqual(expect.objectContaining({ region: '3302', note: '续约' }));
  });

  test('a name that was mended stays mended when its sheet comes again, in both lists', async () => {
    const [lines, name] = [['客户名称,备注', '青岚市教肓局,续约'], '青岚市教育局'];
    await upload(rep, ...lines);
    const [{ id, version }] = await list({});
    await rep.call('POST /workbenches/customer/edit', { id, version, name });
    expect((await upload(rep, ...lines)).data).toEqual({ added: 0, updated: 1 });
    expect(await list({})).toMatchObject([{ name, aliases: [], note: '续约' }]);

    const listed = async () => (await boss.call('GET /workbenches/keyEnterprise/page', {})).rows;
    await boss.call('POST /workbenches/keyEnterprise/import', sheet(...lines));
    const [entry] = await listed();
    await boss.call('POST /workbenches/keyEnterprise/save', { id: entry!.id, name });
    for (let round = 0; round < 2; round++) await boss.call('POST /workbenches/keyEnterprise/import', sheet(...lines));
    expect(await listed()).toMatchObject([{ name, note: '续约' }]);
    await boss.call('POST /workbenches/keyEnterprise/delete', { id: entry!.id });
  });

  test('key enterprises gather tags, and the first claim wins', async () => {
    const lines = [
      '企业名称,标签',
      '宁波市云砚港务有限公司,央国企',
      '宁波市云砚港务有限公司,"专精特新,上市"',
      '岚图机械有限公司,专精特新',
    ];
    expect(await boss.call('POST /workbenches/keyEnterprise/import', sheet(...lines))).toEqual({
      added: 2,
      updated: 0,
    });
    const page = async (query: object, user = rep) =>
      (await user.call('GET /workbenches/keyEnterprise/page', query)).rows;
    const [port] = await page({ tag: '央国企', region: '33' });
    expect(port!.tags).toHaveLength(3);
    expect((await rep.call('GET /workbenches/keyEnterprise/tags'))[0]).toEqual({ tag: '专精特新', enterprises: 2 });
    expect((await boss.send('POST /workbenches/keyEnterprise/save', { name: '岚图机械股份有限公司' })).status).toBe(
      409,
    );

    const claims = await Promise.all(
      [rep, mate].map((user) => user.send('POST /workbenches/keyEnterprise/claim', { id: port!.id })),
    );
    expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await page({ claimed: true }, otherBoss)).toMatchObject([{ manager: expect.any(String), customerId: null }]);
    expect(await page({ claimed: false })).toMatchObject([{ name: '岚图机械有限公司' }]);
    await boss.call('POST /workbenches/keyEnterprise/delete', { id: port!.id });
    expect(await list({}, boss)).toHaveLength(1);
  });
});

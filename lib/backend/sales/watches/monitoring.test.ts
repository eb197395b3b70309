import { accountTeam } from '@/lib/backend/sales/customers/testing/accounts';
import { award, candidates, contract, FIRST, SECOND, tender } from '@/lib/backend/records/projects/testing/notices';
import { rebuild } from '@/lib/backend/records/projects/rebuild';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { watchHolding } from './save';

describeOnBothDatabases('monitoring', (dialect) => {
  const { bench, admin, rep, mate, by, tenders, buyersFound, told } = accountTeam(dialect);
  const watch = async (fields: object, user = rep) =>
    (await user.call('POST /workbenches/company/monitor/save', fields)).id;
  const watches = async (query = {}, user = rep) =>
    (await user.call('POST /workbenches/company/monitor/searchCompanyList', query)).rows;

  test("customers' purchases and rivals' wins form the feed and reach the watcher", async () => {
    const id = await watch({ companyName: '青岚市教育局', group: '教育' });
    await watch({ companyName: FIRST, kind: 'rival' });
    await watch({ companyName: '青岚市教育局', alerts: false }, mate);
    await tenders(['青岚市教育局', FIRST]);
    await bench.store([award('2026-05-08', `${FIRST}宁波分公司`, '9万元', by('青岚市林业局'))]);
    expect(await buyersFound({ watched: 'all' })).toEqual(['青岚市教育局', '青岚市林业局']);
    expect(await buyersFound({ watched: 'rival' })).toEqual(['青岚市林业局']);
    expect(await buyersFound({ watchGroup: '教育' })).toEqual(['青岚市教育局']);
    expect(await buyersFound({ watchId: id }, mate)).toEqual([]);
    expect([await told(rep), await told(mate)]).toEqual([['customer', 'rival'], []]);
    expect(await rep.call('GET /workbenches/company/monitor/detail/{id}', { id })).toMatchObject({
      lastNoticeOn: '2026-05-09',
    });

    await rep.call('DELETE /workbenches/company/monitor/cancel/{id}', { id });
    expect(await buyersFound({ watched: 'customer' })).toEqual([]);
  });

  test("a rival's win rings once, after provisional news of its candidacy, and a consortium's member has won too", async () => {
    await watch({ companyName: SECOND, kind: 'rival' });
    const earlier = await told(rep);
    const news = async () => (await told(rep)).length - earlier.length;
    const own = by('青岚市交通局');
    await bench.store([candidates('2026-05-02', SECOND, '9万元', own)]);
    expect(await told(rep)).toEqual(['candidate', ...earlier].sort());
    await bench.store([award('2026-05-06', SECOND, '9万元', own)]);
    expect(await news()).toBe(2);
    await bench.store([contract('2026-05-09', SECOND, '9万元', own)]);
    expect(await news()).toBe(2);
    await bench.store([award('2026-05-09', `${FIRST}（联合体成员：${SECOND}）`, '9万元', by('青岚市民政局'))]);
    expect(await news()).toBe(3);
    expect(await buyersFound({ watched: 'rival' })).toContain('青岚市民政局');
  });

  test('a body with a proper name is one customer in every district, until staff split one off', async () => {
    const name = '江淮星汉技术协同创新中心';
    const regions = ['安徽省合肥市', '安徽省合肥市庐阳区', '安徽省合肥市包河区'];
    await bench.store(regions.map((region) => tender('2026-05-01', '2026-05-30', by(name, { region }))));
    await watch({ companyName: name });
    const found = async () => (await buyersFound({ watched: 'customer' })).length;
    expect(await found()).toBe(3);
    const { rows } = await admin.call('GET /workbenches/companyRecord/page', { keyword: name });
    const { namesakes } = await admin.call('GET /workbenches/companyRecord/detail/{id}', { id: rows[0]!.id });
    await admin.call('POST /workbenches/companyRecord/unmerge', { id: namesakes[2]!.id });
    await rebuild(bench);
    expect([rows.length, await found()]).toEqual([1, 2]);
  });

  test("a watch is its owner's alone, and is kept once", async () => {
    const id = await watch({ companyName: '青岚市水利局', group: '甲' });
    expect(await watch({ companyName: '青岚市水利局（本级）' })).toBe(id);
    const replies = [
      await admin.send('GET /workbenches/company/monitor/detail/{id}', { id }),
      await admin.send('POST /workbenches/company/monitor/save', { id }),
      await admin.send('DELETE /workbenches/company/monitor/cancel/{id}', { id }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
    await rep.call('POST /workbenches/company/monitor/renameGroup', { group: '甲', name: '乙' });
    await mate.call('POST /workbenches/company/monitor/renameGroup', { group: '乙' });
    expect(await rep.call('GET /workbenches/company/monitor/groups')).toEqual([{ group: '乙', watches: 1 }]);

    await watch({ companyName: FIRST });
    await watch({ companyName: FIRST }, mate);
    await watchHolding.move(bench.db, rep.userId, mate.userId, 0);
    expect([(await watches()).length, (await watches({}, mate)).length]).toEqual([0, 2]);
  });

  test('a name that says no place, or that several places share, is refused', async () => {
    await bench.store(
      ['浙江省宁波市北仑区', '浙江省宁波市鄞州区'].map((region) =>
        tender('2026-05-01', '2026-05-30', by('人民医院', { region })),
      ),
    );
    for (const companyName of ['人民医院', '妇幼保健院'])
      expect((await rep.send('POST /workbenches/company/monitor/save', { companyName })).fields).toHaveProperty(
        'companyName',
      );
  });
});

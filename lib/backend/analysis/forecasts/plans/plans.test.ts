import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

const region = '浙江省宁波市';
const WORKS = '青岚市第三人民医院迁建项目';

describeOnBothDatabases('planned and approved works', (dialect) => {
  const { workbench, admin: user } = sharedWorkbench(dialect);

  const planOf = async (row: Record<string, unknown>) =>
    user.call('GET /workbenches/plan/detail/{id}', { id: (await workbench.store([row])).ids[0]! });

  test.each([
    ['青岚市发展和改革局关于云岭物流园项目可行性研究报告的批复', undefined, 'feasibility'],
    ['关于云岭物流园项目初步设计及概算的批复', undefined, 'design'],
    ['关于云岭物流园项目建议书的批复', undefined, 'proposal'],
    ['关于云岭物流园项目立项的批复', undefined, 'proposal'],
    ['云岭物流园项目核准前公示', undefined, 'authorised'],
    ['云岭物流园项目备案公示', undefined, 'filed'],
    ['云岭物流园项目', '备案', 'filed'],
  ])('%s is an approval', async (title, type, stage) => {
    const text = '项目单位：云岭置业有限公司。项目总投资（万元）：12000';
    expect(await planOf({ title, type, text })).toMatchObject({
      ...{ kind: 'approval', stage, name: expect.stringMatching(/^云岭物流园(项目)?$/), sector: 'park' },
      ...{ owner: '云岭置业有限公司', amount: 12_000_000_000 },
    });
  });

  test.each([
    '云岭物流园项目合同备案公告',
    '等保测评及备案项目招标公告',
    '云岭项目可行性研究报告编制中标公告',
    '机柜项目招标预公告',
  ])('%s is neither', async (title) => expect(await planOf({ title })).toBeNull());

  test('an investment with no unit stays unknown', async () => {
    expect(await planOf({ title: '南湾粮库项目备案公示', text: '总投资：3500' })).toMatchObject({ amount: null });
  });

  test('planned works list their later purchases, whichever arrives first, and are no forecast', async () => {
    const { ids } = await workbench.store([
      { title: `${WORKS}弱电智能化工程招标公告`, publishedAt: '2026-04-20', region },
      { title: `${WORKS}（监理）招标公告`, publishedAt: '2026-03-20', region },
      { title: `${WORKS}勘察招标公告`, publishedAt: '2025-03-01', region },
      { title: `${WORKS}施工招标公告`, publishedAt: '2026-04-01', region: '贵州省贵阳市' },
      {
        title: `${WORKS}项目招标计划`,
        publishedAt: '2026-02-01',
        region,
        buyer: '青岚城建有限公司',
        budget: '8000万元',
        text: '新建住院楼及数据机房。',
      },
    ]);
    const search = async (input: object) =>
      (await user.call('POST /workbenches/plan/search', { kind: 'planned', ...input })).rows;
    for (const keyword of ['门诊楼|住院楼', '住院楼 -门诊楼', '采购人:青岚城建'])
      expect(await search({ keyword })).toHaveLength(1);
    for (const keyword of ['住院楼 -机房', '标题:青岚城建']) expect(await search({ keyword })).toEqual([]);
    expect(await search({ keyword: '住院楼', sector: 'health', region: '33', sortField: 'amount' })).toMatchObject([
      { name: WORKS, owner: '青岚城建有限公司', amount: 8_000_000_000, tenders: [{ id: ids[0] }, { id: ids[1] }] },
    ]);
    expect(await search({ minAmount: 9000 })).toEqual([]);
    await workbench.runJobs();
    expect(
      (await user.call('POST /workbenches/forecast/intention/search', { keyword: WORKS, state: 'all' })).rows,
    ).toEqual([]);
  });
});

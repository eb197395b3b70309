import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import {
  EGRET,
  HOSPITAL,
  idOf,
  market,
  MOBILE,
  SCHOOLS,
  SPRUCE,
  SPRUCE_BRANCH,
  won,
} from '@/lib/backend/analysis/statistics/testing/market';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { Tie } from '@/lib/contract/graph';
import { fromWan } from '@/lib/domain/money';
import { reversed, tieKey } from '@/lib/domain/ties';
import { contest } from './testing/contests';

const [PINE, HERON, DESIGN] = ['青松系统集成有限公司', '苍鹭信息技术有限公司', '远山设计有限公司'];
const [PORT, LIBRARY, DEPOT] = ['青岚市港务管理局', '青岚市图书馆', '青岚市物资储备中心'];
const AGENCY = '青岚招标代理有限公司';

describeOnBothDatabases('ties', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  beforeAll(async () => {
    const first = contest('智慧港口项目', '2026-01-10', PORT, [
      [`${PINE}、${DESIGN}`, '300'],
      [HERON, '310'],
      [MOBILE, '320'],
    ]);
    await workbench.store([
      ...market(),
      first,
      { ...first, source: '全国网' },
      contest(
        '自助借还项目',
        '2026-02-10',
        LIBRARY,
        [
          [HERON, '20'],
          [PINE, '21'],
        ],
        [
          [HERON, '7'],
          [EGRET, '8'],
        ],
      ),
      won('传输设备项目', '2026-03-01', MOBILE, PINE, '50万元'),
      ...Array.from({ length: 30 }, (_, at) =>
        won(`第${at + 1}批货架项目`, '2026-03-02', DEPOT, `货架${at + 1}号商贸有限公司`, `${at + 1}万元`),
      ),
    ]);
  });

  const id = (name: string) => idOf(admin, name);
  const tiesOf = async (name: string, query = {}) =>
    (
      await admin.call('GET /workbenches/statistic/company/relation', {
        companyId: await id(name),
        pageSize: 100,
        ...query,
      })
    ).rows;
  const brief = (ties: Tie[]) =>
    ties.map(({ kind, company, lots, amount }) => [kind, company.name, lots, amount && amount / fromWan(1)]);

  test('a reposted contest counts once, and rivals meet only in their own lot', async () => {
    expect(brief(await tiesOf(PINE)).sort()).toEqual(
      [
        ['customer', PORT, 1, 300],
        ['customer', MOBILE, 1, 50],
        ['partner', DESIGN, 1, 300],
        ['rival', HERON, 2, 320],
        ['rival', MOBILE, 1, 300],
      ].sort(),
    );
    expect(await tiesOf(HERON, { kind: 'rival', sortField: 'lots' })).toMatchObject([
      { company: { name: PINE }, wins: 1, otherWins: 1 },
      { company: { name: MOBILE, operatorName: '中国移动' }, wins: 0, otherWins: 0 },
      { company: { name: EGRET }, wins: 1, otherWins: 0 },
    ]);
    expect(await tiesOf(DESIGN)).toMatchObject([{ kind: 'partner', company: { name: PINE }, wins: 1 }]);
  });

  test('each page of ties has the total, even past the end', async () => {
    const { length } = await tiesOf(PINE);
    const query = { companyId: await id(PINE), pageSize: 1 };
    for (const pageNo of [1, length, length + 1]) {
      const page = await admin.call('GET /workbenches/statistic/company/relation', { ...query, pageNo });
      expect([page.totalRows, page.rows.length]).toEqual([length, pageNo > length ? 0 : 1]);
    }
  });

  test('every tie equals its list of lots, and reads the same from its other end', async () => {
    for (const name of [SCHOOLS, HOSPITAL, PINE, HERON, AGENCY]) {
      const companyId = await id(name);
      const ties = await tiesOf(name);
      expect(ties).not.toEqual([]);
      for (const { id: _, company, ...tie } of ties) {
        const back = await admin.call('POST /workbenches/statistic/project/cooperative/unit', {
          companyId: company.id,
          otherId: companyId,
          kind: reversed(tie).kind,
        });
        expect(back.ties).toContainEqual(expect.objectContaining(reversed(tie)));
        expect(tie).toMatchObject(back.totals);
        expect(back.rows).toHaveLength(tie.lots);
      }
    }
  });

  test('filters narrow the ties, and branches join their parent on request', async () => {
    const customers = async (query: object) => brief(await tiesOf(SPRUCE, { kind: 'customer', ...query }));
    expect(await customers({ region: '11' })).toEqual([['customer', HOSPITAL, 1, 80]]);
    expect(await customers({ keyword: '教育', period: 'year' })).toEqual([['customer', SCHOOLS, 2, 260]]);
    expect(await customers({ minAmount: 100, period: 'year', branches: true })).toEqual([
      ['customer', SCHOOLS, 3, 300],
    ]);
    expect(await customers({ keyword: '%' })).toEqual([]);
  });

  test('the graph holds the largest ties, more on request, and those of an opened company', async () => {
    const companyId = await id(DEPOT);
    const graph = (query = {}) => admin.call('POST /workbenches/company/relationship', { companyId, ...query });
    const all = (await tiesOf(DEPOT)).map(({ id: _, ...tie }) => tie);
    expect((await graph()).branches).toEqual([
      { key: '', groups: [{ kind: 'supplier', companies: 30, ties: all.slice(0, 12) }] },
    ]);
    const key = tieKey(companyId, 'supplier', all[0]!.company.id);
    const { branches } = await graph({ more: `${companyId}.supplier`, open: [key, key] });
    expect(branches[0]!.groups[0]!.ties).toEqual(all.slice(0, 24));
    expect(branches.slice(1)).toMatchObject([
      { key, groups: [{ kind: 'customer', ties: [{ company: { name: DEPOT } }] }] },
    ]);
  });

  test('ties to operators and by region equal their lists', async () => {
    const companyId = await id(PINE);
    const route = 'POST /workbenches/statistic/company/operatorRelationProject';
    const { operators, rows } = await admin.call(route, { companyId, operatorId: 'mobile', kind: 'customer' });
    expect(operators).toMatchObject([
      { operatorName: '中国移动', kind: 'customer', lots: 1, amount: fromWan(50) },
      { operatorName: '中国移动', kind: 'rival', lots: 1, amount: fromWan(300) },
    ]);
    expect(rows).toMatchObject([{ amount: fromWan(50) }]);
    expect((await admin.call(route, { companyId, operatorId: 'telecom' })).rows).toEqual([]);

    const map = (place?: string) =>
      admin.call('POST /workbenches/company/statistic/project/cooperative/unit/map', { companyId, place });
    const { totals } = await admin.call('POST /workbenches/statistic/project/cooperative/unit', {
      companyId,
      place: '33',
    });
    expect(totals).toMatchObject({ lots: 3, amount: fromWan(370) });
    expect(await map()).toEqual([{ ...totals, code: '33', name: '浙江省', companies: 4 }]);
    expect(await map('33')).toMatchObject([{ code: '3302', name: '宁波市' }]);
  });

  test('the path starts from us, with our branches, and does not pass through rivals', async () => {
    const pathTo = async (name: string, query = {}) => {
      const { outcome, from, ties } = await admin.call('GET /workbenches/company/path', {
        companyId: await id(name),
        ...query,
      });
      return from ? [from.name, ...ties.flatMap(({ kind, company }) => [kind, company.name])] : outcome;
    };
    expect(await pathTo(PORT)).toBe('nobody');
    await admin.call('POST /workbenches/ourCompany/add', { name: '中国移动通信集团浙江有限公司', kind: 'own' });
    await admin.call('POST /workbenches/ourCompany/add', { name: '新成立科技有限公司', kind: 'partner' });
    expect(await admin.call('GET /workbenches/ourCompany/list')).toMatchObject([{ branches: 1 }, { branches: null }]);
    expect(await pathTo(PORT)).toEqual([MOBILE, 'supplier', PINE, 'customer', PORT]);
    expect(await pathTo(MOBILE)).toBe('same');
    expect(await pathTo(LIBRARY)).toBe('none');
    expect(await pathTo(LIBRARY, { kind: 'rival,customer' })).toEqual([MOBILE, 'rival', HERON, 'customer', LIBRARY]);
    expect(await pathTo(HOSPITAL, { fromId: await id(SPRUCE_BRANCH) })).toEqual([
      SPRUCE_BRANCH,
      'customer',
      SCHOOLS,
      'supplier',
      SPRUCE,
      'customer',
      HOSPITAL,
    ]);
    expect((await tiesOf(PINE)).filter(({ company }) => company.isOurs)).toHaveLength(2);

    for (const { id } of await admin.call('GET /workbenches/ourCompany/list'))
      await admin.call('POST /workbenches/ourCompany/delete', { id });
    expect(await pathTo(PORT)).toBe('nobody');
  });

  test('an unknown company is not found, and a bad view is refused', async () => {
    const send = (query: object) => admin.send('POST /workbenches/company/relationship', { ...query });
    expect((await send({ companyId: 'nobody' })).status).toBe(404);
    expect(Object.keys((await send({ companyId: await id(PINE), open: 'x' })).fields!).join()).toContain('open');
  });

  test('merged companies are one, and not their own rival', async () => {
    await admin.call('POST /workbenches/companyRecord/merge', { id: await id(HERON), intoId: await id(PINE) });
    expect(brief(await tiesOf(PINE, { kind: 'rival' }))).toEqual([
      ['rival', MOBILE, 1, 300],
      ['rival', EGRET, 1, 7],
    ]);
  });
});

import { parse } from 'csv-parse/sync';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { EGRET, HOSPITAL, idOf, MOBILE, SCHOOLS, SPRUCE, won } from '@/lib/backend/analysis/statistics/testing/market';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { fromWan } from '@/lib/domain/money';

const PINE = '青松系统集成有限公司';
const ELSEWHERE = { region: '四川省成都市' };

describeOnBothDatabases('the ecosystem query', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  beforeAll(() =>
    workbench.store([
      ...[1, 2, 3].map((n) =>
        won(`第${n}期视频监控项目`, `2026-0${n}-05`, `望川市第${n}中学`, SPRUCE, '100万元', ELSEWHERE),
      ),
      won('视频监控维保项目', '2026-01-20', SCHOOLS, EGRET, '30万元'),
      won('视频监控扩容项目', '2024-06-20', SCHOOLS, PINE, ''),
      won('视频监控一期项目', '2022-06-20', SCHOOLS, PINE, '900万元'),
      won('布草洗涤项目', '2026-02-01', HOSPITAL, PINE, '10万元'),
      won('食堂配送项目', '2026-02-02', MOBILE, PINE, '5万元'),
      won('课桌椅项目', '2026-02-03', SCHOOLS, '木作家具有限公司', '5万元'),
    ]),
  );

  const ask = (question: object) =>
    admin.call('POST /workbenches/winbidder/previewQueryCooperation', { keyword: '视频监控', ...question });
  const names = async (question: object) => (await ask(question)).rows.map(({ company }) => company.name);

  test('work in the region and for the customer moves a supplier up', async () => {
    expect(await names({})).toEqual([SPRUCE, EGRET, PINE]);
    expect(await names({ region: '33' })).toEqual([EGRET, PINE, SPRUCE]);
    expect(await names({ region: '33', customerId: await idOf(admin, HOSPITAL) })).toEqual([PINE, EGRET, SPRUCE]);
  });

  test.each([
    [{ region: '33', localOnly: true }, [EGRET, PINE]],
    [{ operatorId: 'mobile' }, [PINE]],
    [{ years: '1' }, [SPRUCE, EGRET]],
    [{ keyword: '视频监控 -维保' }, [SPRUCE, PINE]],
    [{ keyword: '100%"' }, []],
    [{ keyword: '' }, [SPRUCE, EGRET, PINE]],
  ])('%j', async (question, expected) => expect(await names(question)).toEqual(expected));

  test('each part of a score equals its list', async () => {
    const question = { keyword: '视频监控', region: '33', customerId: await idOf(admin, HOSPITAL) };
    const { rows } = await ask(question);
    expect(rows[0]).toMatchObject({ score: 10 + 17 + 12, amount: null, unknown: 1, latest: { day: '2024-06-20' } });
    expect(rows[0]!.operators).toMatchObject([{ operatorId: 'mobile', kind: 'customer', amount: fromWan(5) }]);
    for (const row of rows) {
      for (const { part, lots } of row.parts) {
        const list = await admin.call('GET /workbenches/winbidder/evidence', { ...question, companyId: row.id, part });
        expect(list.rows).toHaveLength(lots);
        if (part === 'product') expect(row).toMatchObject(list.totals);
      }
    }
  });

  test('a page past the end still knows the total', async () => {
    expect(await ask({ pageNo: 2, pageSize: 2 })).toMatchObject({ totalRows: 3, rows: [{ rank: 3 }] });
    expect(await ask({ pageNo: 9 })).toMatchObject({ totalRows: 3, rows: [] });
  });

  test("the first view is for the user's default region", async () => {
    const user = await workbench.signIn('sales');
    await workbench.db.updateTable('users').set({ defaultRegion: '3302' }).where('id', '=', user.userId).execute();
    const { region, rows } = await user.call('GET /workbenches/winbidder/defaultPreview');
    expect([region, rows[0]!.company.name]).toEqual([['3302'], EGRET]);
  });

  test('the export holds what the preview shows, and a read-only user may not take it', async () => {
    const { columns, rows } = await admin.call('GET /workbenches/winbidder/sheet', { region: '33' });
    const address = '/workbenches/winbidder/export?region=33&format=csv';
    const [header, ...lines] = parse(await (await admin.request(address)).text(), { bom: true, cast: true });
    expect(header).toEqual(columns.map((column) => column.header));
    expect(lines).toEqual(rows.map((row) => row.map((cell) => cell ?? '')));
    expect(lines[1]).toEqual(expect.arrayContaining([PINE, '金额未公开', '为其供货 1 项']));
    expect((await (await workbench.signIn('readOnly')).request(address)).status).toBe(403);
  });
});

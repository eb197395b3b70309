import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { idOf } from '@/lib/backend/analysis/statistics/testing/market';
import { describeWithShared, sharedPath } from '@/lib/backend/testing/shared';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

type Award = Record<'标题' | '项目编号' | '采购人' | '中标人', string> & { 中标金额: number };

const BUYERS = ['亳州市谯城区青云中心小学', '合肥湖滨物业管理有限公司', '合肥市公安局瑶海分局'];

describeWithShared('ties in the workbook of awards', () => {
  let awards: Award[];
  beforeAll(() => {
    const { Sheets, SheetNames } = read(readFileSync(sharedPath('notices', 'anhui-awards.xlsx')), { dense: true });
    const all = utils.sheet_to_json<Award>(Sheets[SheetNames[1]!]!).filter((row) => BUYERS.includes(row.采购人));
    awards = [...new Map(all.map((row) => [`${row.项目编号} ${row.中标人} ${row.中标金额}`, row])).values()];
  });

  describeOnBothDatabases('the suppliers of its busiest buyers', (dialect) => {
    const { workbench, admin } = sharedWorkbench(dialect);

    test('have the sums that the sheet gives', async () => {
      await workbench.store(
        awards.map((row) => ({
          ...{ title: row.标题, type: '中标公告', projectNo: row.项目编号, region: '安徽省' },
          ...{ buyer: row.采购人, winners: row.中标人, awardAmount: `${row.中标金额}元` },
        })),
      );
      for (const buyer of BUYERS) {
        const sums: Record<string, number> = {};
        for (const row of awards.filter(({ 采购人 }) => 采购人 === buyer)) {
          sums[row.中标人] = (sums[row.中标人] ?? 0) + Math.round(row.中标金额 * 100);
        }
        const query = { companyId: await idOf(admin, buyer), kind: 'supplier', pageSize: 100 } as const;
        const { rows } = await admin.call('GET /workbenches/statistic/company/relation', query);
        expect(rows.length).toBeGreaterThan(15);
        expect(Object.fromEntries(rows.map(({ company, amount }) => [company.name, amount]))).toEqual(sums);
      }
    });
  });
});

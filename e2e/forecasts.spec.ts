import { award, FIRST, tender } from '@/lib/backend/records/projects/testing/notices';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, test } from './support/test';

const region = '浙江省宁波市';

test.use(PHONE);

// Dated well back, and under buyers of their own, so that other tests' lists are not disturbed.
test('an ending contract and an intention are forecast, and close when their tenders appear', async ({
  page,
  workbench,
  signInAs,
}) => {
  const own = { buyer: '望潮汀市教育局', number: 'WCT2025-ZB-0301' };
  const won = award('2025-06-25', FIRST, '120万元', own);
  const items = [
    { name: '阅卷机房改造', budget: '80万元', need: '更换机柜和空调', expectedMonth: '2026-07' },
    { name: '课桌椅', budget: '12万元', expectedMonth: '2026-08' },
  ];
  await workbench.importRows([
    tender('2025-06-01', '2025-06-21', own),
    { ...won, text: `${won.text}\n服务期限：一年` },
    { title: `${own.buyer}政府采购意向`, publishedAt: '2026-01-05', buyer: own.buyer, region, items },
  ]);
  await signInAs('sales');
  await expect(async () => {
    await page.goto('/workbench/bidsNotice?keyword=望潮汀&keyCode=-1');
    expect(await rowsOf(page).count()).toBe(3);
  }).toPass();
  await expect(rowsOf(page)).toContainText([/约在 2026-06-24 到期.*合同到期/, '阅卷机房改造', '课桌椅']);
  await expect(page.getByText(/命中率/)).toBeVisible();

  await page.getByRole('link', { name: '阅卷机房改造' }).click();
  await expect(page.locator('#items')).toContainText('课桌椅');
  await expect(page.locator('main dl')).toContainText('2026-07预算金额80.00 万元');
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole('link', { name: '校园专线租用项目' }).click();
  await expect(page.locator('#history')).toContainText(`${FIRST}150.00120.0080.0%`);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await workbench.importRows([tender('2026-01-20', '2026-02-10', { ...own, number: 'WCT2026-ZB-0302' })]);
  const closer = page.getByRole('link', { name: '2026-01-20 已招标' });
  await expect(async () => {
    await page.reload();
    expect(await closer.count()).toBe(1);
  }).toPass();
  await closer.click();
  await expect(page.locator('#project')).toBeVisible();
  await expect(page.locator('#rivals')).toContainText(`${FIRST}2025-06-25`);
  await expectNoSidewaysScroll(page);
});

test('an approved project shows its likely needs, and leads to its later tender', async ({
  page,
  workbench,
  signInAs,
}) => {
  const works = '望潮汀市第三人民医院迁建项目';
  await workbench.importRows([
    {
      项目名称: works,
      审批类型: '核准',
      批复日期: '2025-03-01',
      项目单位: '望潮汀城建有限公司',
      '总投资（万元）': '32000',
      地区: region,
    },
  ]);
  await workbench.importRows([{ title: `${works}装修工程招标公告`, publishedAt: '2025-11-01', region }]);
  await signInAs('sales');
  await page.goto('/workbench/approvals?keyword=望潮汀');
  await expect(rowsOf(page)).toContainText([/核准.*望潮汀城建有限公司.*3.20 亿.*医疗信息系统/]);
  await page.getByRole('link', { name: '已招 1 项' }).click();
  await expect(page.locator('#plan').getByRole('link', { name: /装修工程招标公告/ })).toBeVisible();
});

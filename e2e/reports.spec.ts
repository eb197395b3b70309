import { won } from '@/lib/backend/analysis/statistics/testing/market';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const BUYER = '雪岭县融媒体中心';
const PLACE = { region: '青海省西宁市湟源县' };
const DAYS = 'startDate=2019-03-01&endDate=2019-03-31&keyCode=-1';

test.beforeAll(({ workbench }) =>
  workbench.importRows([
    won('演播室传输项目', '2019-03-05', BUYER, '中国电信股份有限公司西宁分公司', '90万元', PLACE),
    won('媒资存储项目', '2019-03-12', BUYER, '雪岭数码有限公司', '30万元', PLACE),
    won('保洁服务采购项目', '2019-03-20', BUYER, '雪岭物业有限公司', '660000万元', PLACE),
  ]),
);

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('the operator home drills from the country to the lots of a county', async ({ page, signInAs }) => {
    await signInAs('sales');
    await page.goto(`/workbench/operatorHome?${DAYS}`);
    await expectNoSidewaysScroll(page);
    await page.locator('#regions').getByRole('checkbox').check();
    for (const name of ['青海', '西宁市', '湟源县']) await page.locator('#regions li a', { hasText: name }).click();
    await expect(rowsOf(page)).toHaveCount(3);
  });
});

test('a report is saved and downloaded, and counts an absurd sum once it is confirmed', async ({ page, signInAs }) => {
  await signInAs('manager');
  const report = `/workbench/dataReport?region=63&${DAYS}`;
  await page.goto(report);
  await expect(page.locator('#totals')).toContainText('共收录成交 3 项，合计 120.00 万元');
  await scriptIsReady(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: '保存与订阅' }).click();
  await page.getByRole('dialog').getByLabel('每周').check();
  await page.getByRole('dialog').getByRole('button', { name: '保存', exact: true }).click();
  await page.getByRole('row', { name: /每周/ }).getByRole('link', { name: '青海省' }).click();

  await page.getByRole('link', { name: '预览与下载' }).click();
  await page.getByRole('button', { name: '下载 Word' }).click();
  await expect(page.locator('main')).toContainText(/数据报告-青海省-\d+\.docx/);

  await page.goto(report);
  await page.getByRole('link', { name: '1 项金额异常' }).click();
  await page.getByRole('link', { name: '去核对' }).click();
  await rowsOf(page).filter({ hasText: BUYER }).getByRole('button', { name: '确认属实' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '确认属实' }).click();
  await expect(page.getByText('已计入统计')).toBeVisible();
  await page.goto(report);
  await expect(page.locator('#totals')).toContainText('合计 66.01 亿元');
});

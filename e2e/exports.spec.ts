import { readFileSync } from 'node:fs';
import type { Download, Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const tenders = (place: string) =>
  ['专线', '机房', '弱电'].map((word) => ({ title: `${place}市档案馆${word}项目招标公告`, publishedAt: '2026-01-06' }));

async function downloadBy(page: Page, act: () => Promise<void>): Promise<Download> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return download;
}

const linesOf = async (download: Download) =>
  readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');

test('selected rows are exported with chosen columns, and the order can be run again', async ({
  page,
  workbench,
  signInAs,
}) => {
  await workbench.importRows(tenders('望海崖'));
  await signInAs('sales');
  await page.goto('/workbench/opportunityCheck?keyword=望海崖');
  await scriptIsReady(page);
  await expect(page.getByRole('grid')).toBeVisible();
  await rowsOf(page).filter({ hasText: '机房' }).getByRole('checkbox').check();
  const button = page.locator('main a', { hasText: '导出所选' });
  await button.click();
  const dialog = page.getByRole('dialog', { name: '导出' });
  await expect(dialog.getByLabel('全部结果（3 条）')).not.toBeChecked();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: '全不选' }).click();
  await dialog.getByRole('button', { name: '开始导出' }).click();
  await expect(dialog).toContainText('请至少选择一列');
  for (const label of ['公告标题', '工作台链接', 'CSV']) await dialog.getByLabel(label).check();

  const download = await downloadBy(page, async () => {
    await page.route('**/order/download/*', async (route) => {
      await expect(button.getByRole('progressbar')).toBeVisible();
      await route.continue();
    });
    await dialog.getByRole('button', { name: '开始导出' }).click();
  });
  await expect(button.getByRole('progressbar')).toHaveCount(0);
  expect(download.suggestedFilename()).toBe('标讯-望海崖-20260510.csv');
  const [header, row, ...others] = await linesOf(download);
  expect([header, others]).toEqual(['公告标题,工作台链接,标讯ID', []]);
  await page.goto(row!.split(',')[1]!);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('望海崖市档案馆机房');

  await page.goto('/workbench/orders');
  await rowsOf(page)
    .getByRole('link', { name: /望海崖/ })
    .click();
  await expect(page.locator('main')).toContainText('文件保留至 2026-05-17');
  await expectAccessible(page);
  const first = page.url();
  await page.getByRole('button', { name: '重新生成' }).click();
  await expect(page).not.toHaveURL(first);
});

test.describe('inside WeChat', () => {
  test.use({ ...PHONE, userAgent: 'Mozilla/5.0 (iPhone) Mobile MicroMessenger/8.0.50' });

  test('the button is a plain link, and a refusal comes back as a message', async ({ page, workbench, signInAs }) => {
    await workbench.importRows(tenders('听涛湾'));
    const role = await workbench.addRole(['notice:query', 'notice:export']);
    await (
      await workbench.addUser('administrator')
    ).call('POST /workbenches/exportQuota/edit', { id: role, rowsADay: 4 });
    await signInAs(role);
    await page.goto('/workbench/opportunityCheck?keyword=听涛湾');
    await scriptIsReady(page);
    const link = page.getByRole('link', { name: '导出', exact: true });
    expect((await downloadBy(page, () => link.click())).url()).toMatch(/^http/);
    await link.click();
    await expect(page.getByText(/额度还剩 1 条/)).toBeVisible();
    await expect(rowsOf(page)).toHaveCount(3);
  });
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('the options are a page, and the file is a link', async ({ page, workbench, signInAs }) => {
    await workbench.importRows(tenders('枕流溪'));
    await signInAs('sales');
    await page.goto('/workbench/opportunityCheck?keyword=枕流溪');
    await page.locator('a[href*="/orders/new"]').click();
    await expectNoSidewaysScroll(page);
    await page.getByLabel('CSV').check();
    await page.getByRole('button', { name: '开始导出' }).click();
    expect(await linesOf(await downloadBy(page, () => page.getByRole('link', { name: '下载' }).click()))).toHaveLength(
      4,
    );
  });

  test('the home page shows my day, and each count is that of its list', async ({ page, workbench, signInAs }) => {
    const own = { region: '西藏自治区阿里地区', buyer: '云栈岭市教育局', publishedAt: '2026-05-09' };
    await workbench.importRows([
      { ...own, title: '云栈岭市教育城域网招标公告', bidDeadline: '2026-05-12 09:30' },
      { ...own, title: '云栈岭市智慧校园招标公告', bidDeadline: '2026-05-30 09:30' },
      { ...own, title: '云栈岭市考场监控中标公告', winners: '远帆科技有限公司', awardAmount: '90万元' },
    ]);
    await (await signInAs('sales')).call('POST /workbenches/search/fit', { regions: ['5425'] });
    await page.goto('/workbench/index');
    const section = (name: string) => page.locator('main section', { has: page.getByRole('heading', { name }) });
    await expect(section('三天内截止').getByRole('listitem')).toContainText([/教育城域网.*剩 2 天/]);
    await expect(section('昨日以来的结果').getByRole('listitem')).toContainText([/远帆科技有限公司.*90.00 万/]);
    await expectNoSidewaysScroll(page);
    await section('本周优选商机').getByRole('link', { name: '全部 2 条' }).click();
    await expect(rowsOf(page)).toHaveCount(2);
  });
});

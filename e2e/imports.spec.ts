import { utimesSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const SHEET =
  '三月标讯\n事项,发布时间,采购单位,预算\n栖霞岭智慧灯杆招标公告,2026/3/9,青岚市城管局,62.8\n栖霞岭机房改造,待定,,\n合计,,,62.8';

test('a sheet is uploaded, asked about, mapped, imported and undone', async ({ page, signInAs }) => {
  await signInAs('administrator');
  await page.goto('/workbench/imports');
  await scriptIsReady(page);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: '三月标讯.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await page.getByRole('button', { name: '上传并预览' }).click();

  await expect(page.getByText('没有找到“标题”列')).toBeVisible();
  await page.getByRole('button', { name: '调整对应关系' }).click();
  await page.getByLabel('事项').selectOption('title');
  await page.getByRole('dialog').getByLabel('万元').check();
  await page.getByRole('button', { name: '保存并重新预览' }).click();
  await expect(rowsOf(page).first()).toContainText('62.80');
  await expectAccessible(page);

  await page.getByRole('button', { name: '导入 2 条' }).click();
  await expect(page.getByText('已完成')).toBeVisible();
  const report = page.url();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: '下载全部 1 行' }).click();
  expect((await download).suggestedFilename()).toBe('三月标讯-未导入.xlsx');
  await page.getByRole('link', { name: '查看这批公告' }).click();
  await expect(rowsOf(page)).toContainText(['栖霞岭智慧灯杆招标公告']);

  await page.goto((await rowsOf(page).locator('a[href*=bidsDetails]').first().getAttribute('href')) ?? '');
  await scriptIsReady(page);
  await page.getByRole('button', { name: '修改标题和日期' }).click();
  await page.getByRole('dialog').getByLabel('标题').fill('栖霞岭多功能灯杆招标公告');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('tab', { name: '栖霞岭多功能灯杆招标公告' })).toBeVisible();

  await page.goto(report);
  await scriptIsReady(page);
  await page.getByRole('button', { name: '撤销导入' }).click();
  await page.getByRole('button', { name: '确认撤销' }).click();
  await expect(page.getByText('这次导入已撤销')).toBeVisible();
});

test('a file that was saved again after it was chosen is asked for again', async ({ page, signInAs }, testInfo) => {
  const file = testInfo.outputPath('mended.csv');
  writeFileSync(file, SHEET);
  await signInAs('administrator');
  await page.goto('/workbench/imports');
  await scriptIsReady(page);
  await page.locator('[type=file]').setInputFiles(file);
  await page.locator('[type=file]').evaluate((input: HTMLInputElement) => input.files?.[0]?.size);
  writeFileSync(file, `${SHEET}\n`);
  utimesSync(file, 1, 1);
  await page.getByRole('button', { name: '上传并预览' }).click();
  await expect(page.getByText('请重新选择')).toBeVisible();
  await page.locator('[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: '上传并预览' }).click();
  await expect(page.getByText('待确认')).toBeVisible();
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('pasted text is previewed and imported', async ({ page, signInAs }) => {
    await signInAs('manager');
    await page.goto('/workbench/imports');
    await page.getByLabel('公告全文或表格内容').fill('栖霞岭中学校园广播项目询价公告\n预算金额：18万元\n2026年3月9日');
    await page.getByRole('button', { name: '识别并预览' }).click();
    await expect(rowsOf(page).first()).toContainText('18.00', { timeout: 15_000 });
    await expectNoSidewaysScroll(page);
    await expect(page.getByText('publishedAt')).toHaveCount(0);
    await page.getByRole('button', { name: '修改', exact: true }).click();
    await page.getByRole('dialog').getByLabel('标题').fill('栖霞岭中学数字广播询价公告');
    await page.getByRole('button', { name: '保存并重新预览' }).click();
    await expect(rowsOf(page).first()).toContainText('数字广播', { timeout: 15_000 });
    await page.getByRole('button', { name: '导入 1 条' }).click();
    await expect(page.getByRole('link', { name: '查看这批公告' })).toBeVisible({ timeout: 15_000 });
  });
});

import { award, FIRST, tender } from '@/lib/backend/records/projects/testing/notices';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

// Dated well back, and under buyers of their own, so that other tests' lists are not disturbed.
test('a manager imports a list, confirms a near match and records a loss', async ({ page, workbench, signInAs }) => {
  await workbench.importRows([
    award('2026-01-08', FIRST, '88万元', { buyer: '丽水市文化广电旅游局', number: 'LS2026-KH-01' }),
  ]);
  await signInAs('sales');
  await page.goto('/workbench/customerEdit');
  await scriptIsReady(page);
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: '导入' }).click();
  const buffer = Buffer.from('客户名称,级别\n丽水市文旅局,A\n');
  await dialog.locator('input[type=file]').setInputFiles({ name: '名单.csv', mimeType: 'text/csv', buffer });
  await dialog.getByRole('button', { name: '开始导入' }).click();
  await expect(page.getByText('新增 1 家')).toBeVisible();
  await page.getByRole('link', { name: '去确认' }).click();
  await page.getByRole('button', { name: '是同一家' }).click();
  await page.getByRole('link', { name: '返回名单' }).click();
  await rowsOf(page).getByRole('link', { name: '丽水市文旅局' }).click();
  await expect(page.getByRole('heading', { name: '计入的单位（1）' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: '编辑客户' }).click();
  await dialog.getByLabel('备注').fill('年底换网');
  await dialog.getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('definition').getByText('年底换网')).toBeVisible();
  await page.locator('main').getByRole('link', { name: '中标复盘' }).click();
  await expect(page.getByRole('grid')).toContainText('待确认');
  await page.getByRole('button', { name: '记录' }).click();
  await dialog.getByLabel('丢标').check();
  await dialog.getByLabel('原因').selectOption('price');
  await dialog.getByRole('button', { name: '保存' }).click();
  await page.getByRole('link', { name: '1 项' }).and(page.locator('[href*="outcome=lost"]')).click();
  await expect(rowsOf(page)).toContainText([/丢标.*林小舟记录/]);
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('a claimed enterprise and a watched company bring their notices', async ({ page, workbench, signInAs }) => {
    const name = '丽水市砚溪水务有限公司';
    await workbench.importRows([tender('2026-01-09', '2026-01-30', { buyer: name, number: 'LS2026-KH-02' })]);
    await (await workbench.addUser('manager')).call('POST /workbenches/keyEnterprise/save', { name, tags: '央国企' });
    await signInAs('sales');
    await page.goto('/workbench/keyEnterprises?keyword=砚溪');
    await page.getByRole('button', { name: '认领' }).click();
    await expect(rowsOf(page)).toContainText([/央国企.*林小舟/]);
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('link', { name: '名单客户 · 林小舟' })).toBeVisible();
    await page.getByRole('button', { name: '监控', exact: true }).click();
    await page.getByRole('dialog').getByLabel('分组').fill('水务');
    await page.getByRole('dialog').getByRole('button', { name: '保存' }).click();
    await expect(page.getByRole('button', { name: '取消监控' })).toBeVisible();
    for (const address of ['addWatchedCompany?watchGroup=水务', 'opportunityCheck?myCustomers=true']) {
      await page.goto(`/workbench/${address}`);
      await expect(rowsOf(page)).toContainText([name]);
      await expect(rowsOf(page)).toHaveCount(1);
      await expectNoSidewaysScroll(page);
    }
  });
});

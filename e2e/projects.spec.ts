import type { Page } from '@playwright/test';
import {
  award,
  contract,
  correction,
  FIRST,
  lotsAward,
  SECOND,
  tender,
  termination,
} from '@/lib/backend/records/projects/testing/notices';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const panelOf = (page: Page) => page.locator('#project');
const stepsOf = (page: Page) => panelOf(page).getByRole('listitem');

// Dated well back, and under buyers of their own, so that other tests' lists are not disturbed.
test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('a reposted re-tender is one row, with its moved deadline and its failed round', async ({
    page,
    workbench,
    signInAs,
  }) => {
    const own = { buyer: '栖霞岭市教育局', number: 'QXL2026-ZB-0101' };
    await workbench.importRows([
      correction('2026-01-20', '2026-05-16', own),
      tender('2026-01-12', '2026-02-03', own, '（二次）'),
      tender('2026-01-13', '2026-02-03', { ...own, source: '全国网' }, '（二次）'),
      tender('2025-12-01', '2025-12-22', own),
      termination('2025-12-23', own),
    ]);
    await signInAs('sales');
    await page.goto('/workbench/opportunityCheck?keyword=栖霞岭&type=200');
    await expect(rowsOf(page)).toContainText([/2 个来源.*剩 6 天/, '已终止']);
    await rowsOf(page)
      .getByRole('link', { name: /（二次）/ })
      .click();
    await expect(panelOf(page)).toContainText('招标中第 2 次采购投标截止 2026-05-16 09:30');
    await expect(stepsOf(page)).toContainText([/当前公告.*已更正为 2026-05-16 09:30.*省网 · 全国网/, '更正公告']);
    await expect(panelOf(page).getByRole('button')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
    await panelOf(page)
      .getByRole('link', { name: /项目公开招标公告/ })
      .click();
    await expect(stepsOf(page)).toContainText(['当前公告', '废标公告']);
  });
});

test('a manager splits a project, merges it by a pasted link, and undoes that', async ({
  page,
  workbench,
  signInAs,
}) => {
  const own = { buyer: '落雁洲市教育局', number: 'LYZ2026-ZB-0202' };
  await workbench.importRows([tender('2026-01-05', '2026-01-26', own), award('2026-01-28', FIRST, '90万元', own)]);
  const manager = await signInAs('manager');
  const [result, call] = (await manager.call('POST /workbenches/straw/subject/search', { keyword: '落雁洲' })).rows;
  await page.goto(`/workbench/bidsDetails/${call!.id}`);
  await scriptIsReady(page);
  await expect(panelOf(page)).toContainText(`${FIRST}90.00 万元依据结果公告`);
  await expectAccessible(page);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await press('拆分');
  await press('确认拆分');
  await expect(page.getByText('请勾选要拆出的公告')).toBeVisible();
  await page.getByRole('checkbox', { name: /中标公告/ }).check();
  await press('确认拆分');
  await expect(stepsOf(page)).toHaveCount(1);
  await expect(panelOf(page)).toContainText('待出结果');

  await press('合并');
  await page.getByLabel('另一条公告的工作台链接').fill(`${workbench.url}/bidsDetails/${result!.id}`);
  await press('确认合并');
  await expect(stepsOf(page)).toHaveCount(2);
  expect((await workbench.command('rebuild')).stdout).toContain('重建完成');
  await page.reload();
  await scriptIsReady(page);
  await expect(panelOf(page).getByText(/手动调整过/)).toContainText(manager.name);

  await press('恢复自动归并');
  await press('确认恢复');
  await expect(panelOf(page).getByText(/手动调整过/)).toHaveCount(0);
});

test('a manager corrects a lot’s row, and settles a contract that disagrees', async ({ page, workbench, signInAs }) => {
  const own = { buyer: '听涛湾市教育局', number: 'TTW2026-ZB-0303' };
  const { title, html, ...lots } = lotsAward('2026-01-05', [FIRST, 900], [SECOND, 30]);
  const renamed = (text: string) => text.replace('青岚市教育局', own.buyer).replace('QL2026-ZB-0417', own.number);
  await workbench.importRows([
    { ...lots, title: renamed(title), html: renamed(html) },
    contract('2026-01-28', FIRST, '88万元', own),
  ]);
  await signInAs('manager');
  await page.goto('/workbench/opportunityCheck?keyword=听涛湾&type=302');
  await rowsOf(page)
    .getByRole('link', { name: /中标公告/ })
    .click();
  await page.getByRole('link', { name: '修正', exact: true }).click();
  await scriptIsReady(page);
  await page.getByRole('button', { name: /修正“.*1.*的中标金额”/ }).click();
  await page
    .getByRole('dialog')
    .getByLabel(/中标金额/)
    .fill('90万');
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByText('请核对哪个正确')).toContainText('880,000');
  await page.getByRole('button', { name: /都改为 900,000/ }).click();
  await expect(panelOf(page)).toContainText(/云杉科技有限公司90\.00 万元依据合同公告/);
  await expect(page.getByText('请核对哪个正确')).toHaveCount(0);
});

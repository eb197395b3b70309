import type { Page } from '@playwright/test';
import { won } from '@/lib/backend/analysis/statistics/testing/market';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const BUYER = '望舒湾市档案局';
const ODD = '百分百（100%）A/B测评有限公司';
const RIVAL = '鹿鸣数据有限公司';

const panel = (page: Page, name: string) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

test.beforeAll(({ workbench }) =>
  workbench.importRows([
    won('库房修缮项目', '2025-03-10', BUYER, ODD, '100万元'),
    won('库房除湿项目', '2026-03-02', BUYER, ODD, '50万元'),
    won('展厅布置项目', '2026-04-02', BUYER, RIVAL, '30万元'),
    won('史料汇编项目', '2026-04-20', BUYER, ODD, '', {
      text: `中标供应商：${ODD}\n中标金额：按收费管理规定所列标准的65%`,
    }),
    won('被服洗涤项目', '2026-01-08', '望舒卫生院', RIVAL, '8万元', { region: '浙江省宁波市象山县' }),
    won('药柜添置项目', '2026-01-09', '望舒卫生院', RIVAL, '9万元', { region: '浙江省宁波市宁海县' }),
  ]),
);

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('a buyer is found, its portrait is read, and a figure opens its list', async ({ page, signInAs }) => {
    await signInAs('sales');
    await page.goto('/workbench/purchaser?companyName=wswsd');
    await rowsOf(page).getByRole('link', { name: BUYER }).click();
    await expect(page.getByRole('link', { name: '1 项金额未公开（25.0%）' })).toBeVisible();
    await expect(panel(page, '最近成交')).toContainText('按费率计价');
    await expect(page.locator('main dl')).not.toContainText('同比');
    await expectNoSidewaysScroll(page);
    await expect(panel(page, '主要供应商').getByRole('link', { name: ODD })).toHaveAttribute('href', /companyDetail/);
    await panel(page, '主要供应商').getByRole('link', { name: '150.00 万元' }).click();
    await expect(rowsOf(page)).toHaveCount(3);
    await expect(page.getByRole('link', { name: '成交 3 项，合计 150.00 万元' })).toBeVisible();

    await rowsOf(page).first().getByRole('link', { name: ODD }).click();
    await page.getByRole('link', { name: '供应商画像' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(ODD);
    await expect(panel(page, '复购客户')).toContainText(BUYER);

    await page.goto(`/workbench/portrayalDetailWin/${RIVAL}`);
    await page.locator('#regions').getByRole('link', { name: '象山县' }).click();
    await expect(rowsOf(page)).toHaveText([/被服洗涤/]);
  });

  test('a shared name offers the choice, another spelling redirects, and an unknown one is a 404', async ({
    page,
    signInAs,
  }) => {
    await signInAs('sales');
    await page.goto('/workbench/portrayalDetail/望舒卫生院');
    await page.getByRole('row', { name: '象山县' }).getByRole('link').click();
    await expect(panel(page, '最近成交')).toContainText('被服洗涤');

    await page.goto(`/workbench/portrayalDetailWin/${encodeURIComponent('百分百(100%)A/B测评有限公司')}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(ODD);

    expect((await page.goto('/workbench/portrayalDetail/望舒湾档案局办'))?.status()).toBe(404);
    await expect(page.getByRole('link', { name: BUYER })).toBeVisible();

    await page.goto(`/workbench/portrayalDetail/${encodeURIComponent(BUYER).slice(0, -4)}`);
    await expect(page.getByRole('link', { name: BUYER })).toBeVisible();
    expect((await page.goto(`/workbench/portrayalDetail/${BUYER}?year=20x`))?.status()).toBe(400);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('链接中的条件有误');
  });
});

test('suppliers are compared, and a manager changes how they are scored', async ({ page, signInAs }) => {
  await signInAs('manager');
  await page.goto(`/workbench/portrayalDetail/${BUYER}`);
  await expectAccessible(page);
  await page.goto(`/workbench/portrayalDetailWin/${RIVAL}`);
  await expectAccessible(page);
  await page.getByRole('link', { name: '与其他供应商对比' }).click();
  await expect(page.getByText('请再添加一家供应商')).toBeVisible();
  await scriptIsReady(page);
  await page.locator('main input[name=companyName]').pressSequentially('bfb');
  await page.getByRole('option', { name: ODD }).click();
  await expect(page.getByRole('table', { name: '供应商对比' })).toContainText(/47\.00\s*150\.00/);
  await expectAccessible(page);

  await page.goto(`/workbench/evaluation?side=winner&companyName=${RIVAL}`);
  await scriptIsReady(page);
  await expect(rowsOf(page)).not.toContainText('数据不足');
  await page.getByRole('button', { name: '调整指标' }).click();
  await page.getByLabel('最少成交项数').fill('4');
  await page.getByRole('button', { name: '保存' }).click();
  await expect(rowsOf(page)).toContainText('数据不足');
});

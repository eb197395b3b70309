import type { Page } from '@playwright/test';
import { contest } from '@/lib/backend/analysis/graph/testing/contests';
import { won } from '@/lib/backend/analysis/statistics/testing/market';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const BUYER = '听涛市港务管理局';
const ODD = '百分百100%（A/B）科技有限公司';
const [RIVAL, DESIGN] = ['鸥影信息技术有限公司', '帆影设计有限公司'];
const graphOf = (name: string) => `/workbench/graphChart/${encodeURIComponent(name)}`;
const node = (page: Page, text: string) => page.locator('.node:visible').filter({ hasText: text });
const scaleOf = (page: Page) => page.locator('.sheet').evaluate((sheet) => new DOMMatrix(sheet.style.transform).a);

// Dated well back, and under buyers of their own, so that other tests' lists are not disturbed.
const ROWS = [
  won('岸桥遥控项目', '2025-11-03', BUYER, ODD, '500万元', { projectNo: 'TT-0' }),
  won('岸桥遥控二期项目', '2025-11-04', '听涛市海事服务中心', RIVAL, '90万元', { projectNo: 'TT-00' }),
  contest('闸口改造项目', '2025-11-05', BUYER, [
    [`${RIVAL}、${DESIGN}`, '300'],
    ['潮声网络有限公司', '310'],
  ]),
  ...Array.from({ length: 20 }, (_, at) =>
    won(`第${at + 1}批缆绳项目`, '2025-11-06', BUYER, `缆绳${at + 1}号商贸有限公司`, `${at + 1}万元`, {
      projectNo: `TT-${at + 1}`,
    }),
  ),
];

test.beforeEach(async ({ workbench, signInAs }) => {
  await workbench.importRows(ROWS);
  await signInAs('sales');
});

test('from a customer to a partner of its supplier, and the project behind their tie', async ({ page }) => {
  await page.goto(graphOf(BUYER));
  await scriptIsReady(page);
  await expect(page.locator('.node.tie')).toHaveCount(12);
  await expectAccessible(page);
  await node(page, '还有 10 家').click();
  await expect(page.locator('.node.tie')).toHaveCount(22);
  await page.getByRole('button', { name: '显示全图' }).click();
  await page.getByRole('link', { name: `展开${RIVAL}` }).click();
  await expect(node(page, DESIGN)).toBeInViewport();

  await page.reload();
  await scriptIsReady(page);
  await page.getByRole('button', { name: '显示全图' }).click();
  await node(page, DESIGN).locator('.face').click();
  await expect(page.locator('.card')).toContainText('共同中标 1 项');
  await page.getByRole('link', { name: '查看项目' }).click();
  await expect(rowsOf(page)).toContainText([/闸口改造项目.*300\.00/]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers zoom, and a path is found from another company', async ({ page, context }) => {
    await page.goto(graphOf(ODD));
    await scriptIsReady(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(ODD);
    await node(page, BUYER).locator('.face').tap();
    await expect(page.locator('.card')).toContainText('500.00 万元');
    await page.getByRole('button', { name: '关闭', exact: true }).tap();

    const [before, box] = [await scaleOf(page), (await page.locator('.stage').boundingBox())!];
    const fingers = (apart: number) => [-apart, apart].map((dx, id) => ({ id, x: 195 + dx, y: box.y + 80 }));
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(60) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => scaleOf(page)).toBeCloseTo(before * 1.5, 1);

    await page.locator('[name=from]').fill(DESIGN);
    await page.locator('[name=from]').press('Enter');
    await expect(page.getByRole('list', { name: '最短路径' }).locator('.company')).toHaveText([
      DESIGN,
      RIVAL,
      BUYER,
      ODD,
    ]);
    await expectNoSidewaysScroll(page);
  });
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('the ecosystem query leads to its evidence and its export, and the graph is there', async ({ page }) => {
    await page.goto(`/workbench/winnerCheck?keyword=岸桥遥控&customer=${BUYER}`);
    await expect(rowsOf(page)).toContainText([ODD, RIVAL]);
    await expectNoSidewaysScroll(page);
    await rowsOf(page).last().locator('[data-label=客户业绩] a').click();
    await expect(rowsOf(page)).toContainText(['闸口改造项目']);
    await page.getByRole('link', { name: '返回查询' }).click();
    await page.getByRole('link', { name: '预览并导出' }).click();
    await expect(page.getByRole('row')).toContainText(['客户业绩', ODD, RIVAL]);
    await expectNoSidewaysScroll(page);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: '导出 Excel' }).click(),
    ]);
    expect(file.suggestedFilename()).toMatch(/^生态查询结果.*\.xlsx$/);

    await page.goto(graphOf(RIVAL));
    await expect(rowsOf(page)).toHaveCount(4);
    await node(page, DESIGN).locator('.face').click();
    await expect(rowsOf(page)).toContainText(['闸口改造项目']);
    expect((await page.goto(graphOf('鸥影信息技术公司乙')))!.status()).toBe(404);
  });
});

import type { Page } from '@playwright/test';
import { AWARD, NUMBERED, TENDER } from './support/notices';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const LIST = `/workbench/opportunityCheck?keyword=${encodeURIComponent('视频监控')}`;
const MOST_SCRIPT_KB = 230;

const titles = (from: number, to: number) => NUMBERED.slice(from - 1, to).map(({ title }) => title);
const queryOf = (page: Page) => Object.fromEntries(new URL(page.url()).searchParams);

/** What opening a page takes from the network, in gzipped KB, and the pages that its script asks for. */
async function downloads(page: Page, address: string) {
  await page.goto(address);
  await scriptIsReady(page);
  await page.waitForLoadState('networkidle');
  return page.evaluate(() => {
    const sent = (performance.getEntries() as PerformanceResourceTiming[]).filter((one) => one.transferSize > 0);
    const kilobytes = (entries: typeof sent) =>
      Math.ceil(entries.reduce((sum, one) => sum + one.encodedBodySize, 0) / 1000);
    return {
      script: kilobytes(sent.filter(({ name }) => new URL(name).pathname.endsWith('.js'))),
      html: kilobytes(sent.filter(({ entryType }) => entryType === 'navigation')),
      fetched: sent.filter(({ initiatorType }) => initiatorType === 'fetch').map(({ name }) => name),
    };
  });
}

test.beforeEach(({ signInAs }) => signInAs());

test('the Data Grid pages, sorts, selects and remembers its columns', async ({ page }) => {
  const pager = page.getByRole('navigation', { name: '分页' });
  await page.route(/opportunityCheck|\/_next\//, (route) => setTimeout(() => route.fallback(), 300));
  await page.goto(`${LIST}&pageNo=3`);
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(rowsOf(page)).toContainText(titles(21, 30));
  await expect(pager).toContainText('21-30 共 35 条');
  expect(queryOf(page).pageNo).toBe('3');
  await page.unrouteAll({ behavior: 'wait' });

  await page.getByRole('checkbox', { name: '选择此行' }).first().check();
  await expect(page.getByText('已选择 1 项')).toBeVisible();
  await page.getByRole('checkbox', { name: '全选本页' }).check();
  await expect(page.getByText('已选择 10 项')).toBeVisible();
  await pager.getByRole('link', { name: '上一页' }).click();
  await expect(rowsOf(page)).toContainText(titles(11, 20));
  await page.getByRole('checkbox', { name: '选择此行' }).first().check();
  await expect(page.getByText('已选择 11 项（10 项在其他页）')).toBeVisible();
  await pager.getByRole('link', { name: '下一页' }).click();
  await expect(page.getByText('已选择 11 项（1 项在其他页）')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: '全选本页' })).toBeChecked();
  await page.getByRole('button', { name: '清空' }).click();
  await expect(page.getByText('已选择')).toBeHidden();

  await pager.getByText('10 条/页').first().click();
  await pager.getByRole('link', { name: '20 条/页' }).click();
  await expect(pager).toContainText('1-20 共 35 条');

  await page.getByRole('grid').getByRole('link', { name: '金额' }).click();
  await expect(rowsOf(page).first()).toContainText('第35号');
  expect(queryOf(page)).toMatchObject({ sortField: 'amount', sortOrder: 'desc', pageSize: '20' });

  const buyer = rowsOf(page)
    .first()
    .getByRole('link', { name: /街道办事处/ });
  await expect(buyer).toBeVisible();
  await page.getByText('列设置').click();
  await page.getByRole('checkbox', { name: '采购人' }).uncheck();
  await expect(buyer).toBeHidden();
  await page.reload();
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(buyer).toBeHidden();
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('a list takes either spelling of its query, and steps back from an empty page', async ({ page }) => {
    await page.goto(`${LIST}&page=2&size=20`);
    await expect(rowsOf(page)).toContainText(titles(21, 35));
    await page.getByRole('link', { name: '上一页' }).click();
    await expect(rowsOf(page)).toContainText(titles(1, 20));

    await page.goto(`${LIST}&pageNo=5`);
    expect(queryOf(page).pageNo).toBe('4');
    await expect(rowsOf(page)).toContainText(titles(31, 35));
  });

  test('filters narrow the list, and a refused one is explained', async ({ page }) => {
    await page.goto('/workbench/opportunityCheck?keyword=等保&region=33&type=200&minAmount=100&startDate=2026-05-01');
    await expect(rowsOf(page)).toContainText([TENDER.title]);
    await expect(rowsOf(page)).toHaveCount(1);

    await page.goto('/workbench/opportunityCheck?keyword=等保&type=300');
    await expect(rowsOf(page)).toContainText([AWARD.title]);
    await page.getByLabel('搜索范围').selectOption({ label: '标题' });
    await page.locator('main').getByRole('button', { name: '搜索', exact: true }).click();
    await expect(page.getByText('没有找到符合条件的公告')).toBeVisible();

    await page.goto('/workbench/opportunityCheck?minAmount=9&maxAmount=1');
    await expect(page.getByText('最高金额不能低于最低金额').first()).toBeVisible();
    await expect(page.getByRole('textbox', { name: '最低金额（万元）' })).toHaveValue('9');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the folded filters open', async ({ page }) => {
    await page.goto(LIST);
    const filters = page.getByRole('search', { name: '筛选条件' });
    await expect(filters.getByLabel('发布时间')).toBeHidden();
    await filters.getByText('筛选', { exact: true }).tap();
    await expect(filters.getByLabel('发布时间')).toBeVisible();
    await expectNoSidewaysScroll(page);
  });

  test('the list and the notice keep to their budgets, fetch no page ahead, and no script twice', async ({
    page,
    browser,
  }) => {
    await page.goto('/workbench/opportunityCheck?keyword=等保');
    const notice = await page.getByRole('link', { name: TENDER.title }).getAttribute('href');
    const storageState = await page.context().storageState();
    for (const address of [LIST, notice!]) {
      const cold = await browser.newPage({ ...PHONE, storageState });
      const first = await downloads(cold, new URL(address, page.url()).href);
      console.log(`${first.script} KB of script and ${first.html} KB of HTML for ${address}`);
      expect(first.script).toBeGreaterThan(100);
      expect(first.script).toBeLessThanOrEqual(MOST_SCRIPT_KB);
      expect(first.html).toBeLessThanOrEqual(40);
      expect(first.fetched).toEqual([]);
      await expect(cold.getByRole('grid')).toHaveCount(0);
      expect((await downloads(cold, cold.url())).script).toBe(0);
      await cold.close();
    }
  });

  test('a page is styled and painted while every other file is still on its way', async ({ page }) => {
    await page.route(/\/_next\//, () => undefined);
    await page.goto(LIST, { waitUntil: 'commit' });
    await expect(rowsOf(page).first()).toHaveCSS('display', 'flex');
    await expect.poll(() => page.evaluate(() => performance.getEntriesByName('first-contentful-paint').length)).toBe(1);
  });
});

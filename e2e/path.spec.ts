import type { Page } from '@playwright/test';
import { AWARD, TENDER } from './support/notices';
import { expect, expectNoSidewaysScroll, fillSignInForm, followTitle, PHONE, rowsOf, test } from './support/test';

const WAYS = {
  'at 1440 px': {},
  'at 390 px': PHONE,
  'at 1440 px without script': { javaScriptEnabled: false },
  'at 390 px without script': { ...PHONE, javaScriptEnabled: false },
};

async function expectTheTender(page: Page) {
  await expect(page).toHaveTitle('标讯详情 - 标讯工作台');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TENDER.title);
  const facts = page.locator('section', { has: page.getByRole('heading', { name: '关键信息' }) });
  for (const fact of ['128.14 万元', '2026-05-27 09:30', '剩 17 天', '青岚市大数据发展管理局', 'QL2026-ZB-0417']) {
    await expect(facts).toContainText(fact);
  }
  await expect(page.locator('article').getByRole('cell', { name: '测试评估认证服务' })).toBeVisible();
  await expect(page.getByRole('link', { name: '查看原文' })).toHaveAttribute('href', TENDER.url);
  await expectNoSidewaysScroll(page);
}

for (const [way, options] of Object.entries(WAYS)) {
  test.describe(way, () => {
    test.use(options);

    test('a user searches, opens a notice and sends its link to a colleague', async ({ page, workbench, context }) => {
      const [user, colleague] = [await workbench.addUser(), await workbench.addUser('readOnly')];
      await page.goto('/workbench/login');
      await fillSignInForm(page, { ...user, password: 'not-the-password' });
      await expect(page.getByText('账号或密码错误')).toBeVisible();
      await expect(page.locator('input[name=phone]:visible')).toHaveValue(user.phone);
      await fillSignInForm(page, user);
      await expect(page).toHaveURL('/workbench/index');

      await page.getByRole('combobox', { name: '全站查找' }).fill('等保');
      await page.keyboard.press('Enter');
      await expect(page).toHaveTitle('实时标讯 - 标讯工作台');
      await expect(rowsOf(page)).toContainText([TENDER.title, AWARD.title]);
      await expect(rowsOf(page).locator('mark')).toHaveText(['等保', '等级保护', '等保']);
      await expectNoSidewaysScroll(page);

      await followTitle(page, TENDER.title);
      await expectTheTender(page);

      const link = page.url();
      await context.clearCookies();
      await page.goto(link);
      await expect(page).toHaveURL(/\/workbench\/login\?redirect=/);
      await fillSignInForm(page, colleague);
      await expect(page).toHaveURL(link);
      await expectTheTender(page);
    });
  });
}

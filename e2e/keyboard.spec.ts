import type { Locator, Page } from '@playwright/test';
import { TENDER } from './support/notices';
import { expect, rowsOf, scriptIsReady, test } from './support/test';

const MOST_STOPS = 90;

/** Presses Tab until the target has the focus, and checks that the focus can be seen there. */
async function tabTo(page: Page, target: Locator) {
  const element = await target.elementHandle();
  for (let stops = 0; !(await element!.evaluate((own) => own === document.activeElement)); stops++) {
    expect(stops, `${target} is out of reach`).toBeLessThan(MOST_STOPS);
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeInViewport();
  await expect(target).not.toHaveCSS('outline-style', 'none');
}

async function choose(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

test('signing in, searching, following a project and noting a visit need no mouse', async ({ page, workbench }) => {
  const { phone, password } = await workbench.addUser();
  const { keyboard } = page;
  const main = page.locator('main');
  await page.goto('/workbench/login');
  await scriptIsReady(page);
  await tabTo(page, page.locator('input[name=phone]:visible'));
  await keyboard.type(phone);
  await tabTo(page, page.locator('input[name=password]:visible'));
  await keyboard.type(`${password}\n`);
  await expect(page).toHaveURL('/workbench/index');
  await scriptIsReady(page);

  await choose(page, page.locator('.folding').getByRole('link', { name: '实时标讯' }));
  await expect(page.getByRole('grid')).toBeVisible();
  await tabTo(page, main.locator('input[name=keyword]'));
  await keyboard.insertText('政务云平台');
  await keyboard.press('Enter');
  await expect(rowsOf(page)).toHaveCount(1);
  await choose(page, main.getByRole('link', { name: TENDER.title }));
  await choose(page, main.getByRole('link', { name: '完整页面' }));

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TENDER.title);
  await choose(page, main.getByRole('button', { name: /^关注/ }));
  await choose(page, main.getByRole('link', { name: /我的跟进/ }));
  await tabTo(page, page.getByLabel('写跟进记录'));
  await keyboard.insertText('周三拜访信息中心');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(main.getByRole('listitem').getByText('周三拜访信息中心')).toBeVisible();
});

test("a row's buttons are in reach, and a dialog hands the focus back", async ({ page, signInAs }) => {
  await signInAs('administrator');
  const { keyboard } = page;
  await page.goto('/workbench/synonyms');
  await expect(page.getByRole('grid')).toBeVisible();
  await choose(page, page.locator('.skip'));
  await expect(page.locator('main')).toBeFocused();

  const edit = rowsOf(page).nth(1).getByRole('button', { name: '编辑' });
  await tabTo(page, edit);
  await keyboard.press('Space');
  const words = page.getByRole('dialog').getByRole('textbox');
  await expect(words).toBeFocused();
  const before = await words.inputValue();
  // The grid moves between its cells on these keys.
  for (const key of ['Home', 'ArrowRight', 'Space', 'End', 'ArrowDown']) await keyboard.press(key);
  await expect(words).toBeFocused();
  await expect(words).toHaveValue(`${before[0]} ${before.slice(1)}`);
  await keyboard.press('Escape');
  await expect(edit).toBeFocused();
});

test('filters, paging and exporting need no mouse', async ({ page, signInAs }) => {
  await signInAs();
  const { keyboard } = page;
  const main = page.locator('main');
  await page.goto('/workbench/opportunityCheck');
  await expect(page.getByRole('grid')).toBeVisible();
  await choose(page, page.locator('.skip'));
  await choose(page, main.locator('[data-field=multi]:has([name=type]) summary'));
  const tenders = main.locator('[name=type][value="200"]');
  await tabTo(page, tenders);
  await keyboard.press('Space');
  await expect(page).toHaveURL(/type=200/);
  await expect(tenders).toBeFocused();
  await keyboard.press('Escape');
  await expect(tenders).toBeHidden();

  const exporter = main.getByText('导出', { exact: true });
  await choose(page, exporter);
  const downloaded = page.waitForEvent('download');
  await choose(page, page.getByRole('dialog').locator('button[type=submit]'));
  expect((await downloaded).suggestedFilename()).toMatch(/\.xlsx$/);
  await expect(page.getByRole('dialog')).toBeHidden();

  await choose(page, main.getByRole('link', { name: '下一页' }));
  await expect(page).toHaveURL(/pageNo=2/);
});

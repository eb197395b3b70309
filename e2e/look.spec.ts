import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { NUMBERED, TENDER } from './support/notices';
import { expect, expectNoSidewaysScroll, fillSignInForm, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const LIST = `/workbench/opportunityCheck?keyword=${encodeURIComponent('视频监控')}`;
const menu = (page: Page) => page.getByRole('navigation', { name: '主菜单' });

test('ten rows fit, a notice opens beside them, and the arrow keys step over the edge of the page', async ({
  page,
  signInAs,
}) => {
  await signInAs('sales');
  await page.goto(LIST);
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(rowsOf(page).nth(9)).toBeInViewport({ ratio: 0.99 });
  const pane = page.getByRole('complementary', { name: '公告预览' });
  const expectOpen = async (at: number) => {
    await expect(pane.getByRole('heading').first()).toHaveText(NUMBERED[at]!.title);
    await expect(rowsOf(page).getByRole('link', { name: NUMBERED[at]!.title })).toBeFocused();
  };
  await page.getByRole('link', { name: NUMBERED[8]!.title }).click();
  await expectOpen(8);
  await expectAccessible(page);
  for (const [key, at] of [
    ['ArrowDown', 9],
    ['ArrowDown', 10],
    ['ArrowUp', 9],
  ] as const) {
    await page.keyboard.press(key);
    await expectOpen(at);
  }
  await page.reload();
  await expect(pane).toContainText(NUMBERED[9]!.title);
  await expect(page.getByRole('grid')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(pane).toBeHidden();
  await expect(rowsOf(page)).toHaveCount(10);
});

test('a list remembers its widths and its page size', async ({ page, signInAs }) => {
  await signInAs();
  await page.goto(LIST);
  const amount = page.getByRole('grid').getByRole('columnheader', { name: '金额' });
  const before = (await amount.boundingBox())!;
  await page.mouse.move(before.x + before.width - 1, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x + before.width + 59, before.y + 10, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole('button', { name: '恢复默认列宽', includeHidden: true })).toBeAttached();
  await page.reload();
  await scriptIsReady(page);
  await page.getByText('10 条/页').first().click();
  await page.getByRole('link', { name: '20 条/页' }).click();
  await expect(rowsOf(page)).toHaveCount(20);

  await page.goto(LIST);
  await expect(rowsOf(page)).toHaveCount(20);
  expect((await amount.boundingBox())!.width).toBeCloseTo(before.width + 60, -1);
  await page.getByText('列设置').click();
  await page.getByRole('button', { name: '恢复默认列宽' }).click();
  await expect.poll(async () => (await amount.boundingBox())!.width).toBe(before.width);
  await page.goto(`${LIST}&pageNo=2`);
  await expect(rowsOf(page)).toHaveCount(10);
});

test('kin are tabs of one entry, and each application keeps its user', async ({ page, signInAs, workbench }) => {
  const colleague = await workbench.addUser('sales', '岑望舒');
  await signInAs('manager');
  await page.goto('/workbench/bidsNotice');
  await page.getByRole('navigation', { name: '相关页面' }).getByRole('link', { name: '立项批复' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('立项批复');
  await expect(menu(page).locator('a[aria-current]:visible')).toHaveText('标前预测');

  await page.goto(`/workbench/userManagement?searchValue=${colleague.phone}`);
  await page.getByRole('link', { name: '岑望舒' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('岑望舒');
  await expect(menu(page).getByRole('link').first()).toHaveAccessibleName('标讯工作台');

  await page.goto('/workbench/index?inApp=operator');
  await expect(page).toHaveURL('/workbench/operatorHome?inApp=operator');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('运营商首页');
});

test('a cancelled dialog starts afresh, and being offline is named', async ({ page, signInAs, context }) => {
  await signInAs('administrator');
  await page.goto('/workbench/synonyms');
  await expect(page.getByRole('grid')).toBeVisible();
  const [edit, dialog] = [rowsOf(page).first().getByRole('button', { name: '编辑' }), page.getByRole('dialog')];
  await edit.click();
  const before = await dialog.getByRole('textbox').inputValue();
  await dialog.getByRole('textbox').fill('不要的词，也不要');
  await context.setOffline(true);
  await dialog.getByRole('button', { name: '保存' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('网络已断开，请联网后重试');
  await dialog.getByRole('button', { name: '取消' }).click();
  await edit.click();
  await expect(dialog.getByRole('textbox')).toHaveValue(before);
  await expect(dialog.getByRole('alert')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('five cards fit, a link keeps its anchor through signing in, and a frozen user is told why', async ({
    page,
    workbench,
    signInAs,
    context,
  }) => {
    await signInAs('sales');
    await page.goto(LIST);
    const bar = await page.getByRole('navigation', { name: '常用页面' }).boundingBox();
    const fifth = (await rowsOf(page).nth(4).boundingBox())!;
    expect(fifth.y + fifth.height).toBeLessThanOrEqual(bar!.y);
    await page.goto('/workbench/opportunityCheck?keyword=等保');
    await page.getByRole('link', { name: TENDER.title }).tap();
    expect((await page.getByRole('button', { name: '关注项目' }).boundingBox())!.y).toBeGreaterThan(bar!.y);
    await expectNoSidewaysScroll(page);
    await page.getByTitle('项目编号的依据').tap();
    await expect(page).toHaveURL(/#proof-/);

    const [link, user] = [page.url(), await workbench.addUser('sales')];
    await context.clearCookies();
    await page.goto('about:blank');
    await page.goto(link);
    await scriptIsReady(page);
    await fillSignInForm(page, user);
    await expect(page).toHaveURL(link);

    const { id } = await user.call('GET /workbenches/companyUser/userInfo');
    await (await workbench.addUser('administrator')).call('POST /sysUser/disable', { ids: [id] });
    await page.reload();
    await expect(page).toHaveURL(/login/);
    await expect(page.getByText('账号被冻结，请联系管理员')).toBeVisible();
  });
});

test('English cuts off no sum or deadline, and the actions at the thumb keep to one line', async ({
  page,
  signInAs,
}) => {
  const user = await signInAs('sales');
  await user.call('POST /account/profile', { name: '岑望舒', locale: 'en' });
  await page.goto('/workbench/opportunityCheck?keyword=等保');
  await expect(page.getByRole('grid')).toBeVisible();
  const figures = rowsOf(page).getByText(/¥10k|days? left/);
  await expect(figures.first()).toBeVisible();
  const cutOff = (all: Element[]) =>
    all.filter((one) => one.getBoundingClientRect().right > one.closest('.keys')!.getBoundingClientRect().right + 1);
  expect(await figures.evaluateAll(cutOff)).toEqual([]);

  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('link', { name: TENDER.title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TENDER.title);
  const follow = (await page.getByRole('button', { name: 'Follow', exact: true }).boundingBox())!;
  expect(follow.y).toBeGreaterThan(PHONE.viewport.height - 60);
});

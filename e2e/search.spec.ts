import { AWARD, TENDER } from './support/notices';
import { expect, rowsOf, scriptIsReady, test } from './support/test';

const SEARCH = '/workbench/opportunityCheck';

test('suggestions, synonyms, the region tree, fit and "not relevant" work together', async ({ page, signInAs }) => {
  const user = await signInAs();
  await user.call('POST /account/profile', { name: user.name, locale: 'zh-CN', defaultRegion: '32' });
  const filters = page.getByRole('search', { name: '筛选条件' });
  await page.goto(SEARCH);
  await expect(rowsOf(page).first()).toContainText(AWARD.title);
  await filters.getByRole('link', { name: '去掉“江苏省”' }).click();
  await expect(filters.getByText('默认地区')).toBeHidden();

  await scriptIsReady(page);
  await filters.getByRole('searchbox').pressSequentially('等级');
  await filters.getByRole('option', { name: '等级保护', exact: true }).click();
  await expect(rowsOf(page)).toContainText([TENDER.title, AWARD.title]);
  await filters.getByRole('link', { name: '去掉“等保”' }).click();
  await expect(rowsOf(page)).toHaveCount(1);
  await expect(rowsOf(page)).toContainText([/仍可投标.*文件 05-13 剩 3 天.*投标 05-27 剩 17 天/]);

  await page.goto(`${SEARCH}?keyword=等保`);
  await scriptIsReady(page);
  await filters.getByRole('group', { name: '项目地区' }).locator('summary').click();
  await filters.getByRole('checkbox', { name: '浙江省' }).check();
  await filters.getByRole('checkbox', { name: '宁波市' }).check();
  await expect(filters.getByLabel('海曙区')).toBeVisible();
  await expect(filters.getByRole('checkbox', { name: '浙江省' })).not.toBeChecked();
  await page.keyboard.press('Escape');
  await expect(rowsOf(page)).toHaveCount(1);

  await rowsOf(page).getByRole('button', { name: '不相关' }).click();
  await expect(page.getByText('没有找到符合条件的公告')).toBeVisible();
  await filters.getByText(/^筛选/).click();
  const [left, right] = await Promise.all(
    ['包含任一词', '排除词'].map((name) => filters.getByLabel(name).boundingBox()),
  );
  expect(left!.x + left!.width).toBeLessThan(right!.x);
  await filters.getByRole('checkbox', { name: '已标不相关' }).check();
  await expect(rowsOf(page)).toContainText([TENDER.title]);

  await page.goto(`${SEARCH}?keyword=-监理`);
  await expect(page.getByText('只有排除词无法搜索').first()).toBeVisible();
  await page.goto(SEARCH);
  await expect(filters.getByRole('link', { name: '等级保护' })).toBeVisible();
  await scriptIsReady(page);
  await filters.getByRole('button', { name: '清除' }).click();
  await expect(filters.getByText('最近搜索')).toBeHidden();
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the filters under the recent searches are sent, and those can be cleared', async ({ page, signInAs }) => {
    await (await signInAs()).call('POST /workbenches/search/recent', { keyword: '专线' });
    const filters = page.getByRole('search', { name: '筛选条件' });
    await page.goto(SEARCH);
    await filters.getByLabel('仍可投标').check();
    await filters.getByRole('button', { name: '搜索', exact: true }).click();
    await expect(page).toHaveURL(/open=true/);
    await filters.getByRole('link', { name: '重置' }).click();
    await filters.getByRole('button', { name: '清除' }).click();
    await expect(filters.getByText('最近搜索')).toBeHidden();
  });
});

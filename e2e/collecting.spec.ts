import { startCcgp } from '@/lib/backend/intake/sources/testing/ccgp';
import type { StandIn } from '@/lib/backend/intake/sources/testing/stand-in';
import { startOf } from '@/lib/domain/time';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, signIn, test } from './support/test';
import { ADMINISTRATOR, NOW, startWorkbench } from './support/workbench';

let portal: StandIn;
let own: Awaited<ReturnType<typeof startWorkbench>>;

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  portal = await startCcgp({ count: 6, now: startOf(NOW)!, categories: ['dfgg/gkzb'] });
  // A chart is drawn only when more than one day has notices.
  portal.publish({ publishedAt: '2026-05-09 10:00' });
  // With the stand-in as its proxy, a source switched on by mistake still reaches no real site.
  own = await startWorkbench({
    CCGP_BASE_URL: portal.url,
    HTTPS_PROXY: portal.url,
    HTTP_PROXY: portal.url,
    COLLECT_PACE_MS: '0',
  });
});

test.afterAll(() => Promise.all([own.stop(), portal.close()]));

test.beforeEach(({ page }) => signIn(page, own.url, ADMINISTRATOR));

test('an administrator sets up collecting, and learns when the portal turns us away', async ({ page }) => {
  await page.goto(`${own.url}/sources/setup`);
  await page.getByRole('link', { name: '浙江', exact: true }).click();
  await expect(page.locator('[name=sources][value=zcy-zhejiang]')).toBeChecked();
  // Only the source that reads our own stand-in may be tried or switched on.
  await page.getByRole('button', { name: '先试一试' }).click();
  for (const box of await page.locator('[name=tried]').all()) await box.setChecked((await box.inputValue()) === 'ccgp');
  await expect(page.locator('[name=tried]:checked')).toHaveCount(1);
  await page.getByRole('button', { name: '开始试采' }).click();
  await expect(page.getByText('可以采集', { exact: true })).toBeVisible({ timeout: 15_000 });
  await page.getByRole('link', { name: '选用可以采集的' }).click();
  await expect(page.locator('[name=sources]:checked')).toHaveCount(1);
  await expect(page.locator('[name=sources][value=ccgp]')).toBeChecked();
  await page.getByLabel('不补采').check();
  await page.getByRole('button', { name: '开始采集' }).click();
  await expect(page.locator('[data-id=ccgp]')).toContainText(/正常.*7 条/, { timeout: 15_000 });
  await expectAccessible(page);

  await page.getByRole('link', { name: '中国政府采购网', exact: true }).click();
  await page.locator('.recharts-bar-rectangle path').last().hover();
  await expect(page.locator('.recharts-tooltip-wrapper')).toContainText('公告 6 条');
  portal.blocked = true;
  await page.getByRole('button', { name: '立即采集' }).click();
  await expect(page.locator('main [role=alert]')).toContainText('网站拒绝了访问', { timeout: 15_000 });
  portal.blocked = false;

  await page.locator('.recharts-bar-rectangle path').last().click();
  await expect(page.getByText('1 个数据源目前没有正常更新')).toBeVisible();
  await expect(rowsOf(page)).toHaveCount(6);
});

test('a pasted address becomes a source, and an export shows what we lack', async ({ page }) => {
  await page.goto(`${own.url}/sources/new`);
  await scriptIsReady(page);
  await page.getByLabel('列表地址').fill(`${portal.url}/cggg/dfgg/gkzb/index.htm`);
  await page.getByRole('button', { name: '识别并预览' }).click();
  await expect(rowsOf(page).first()).toContainText(portal.notices[0].title);
  await page.getByLabel('名称').fill('青岚采购网');
  await page.getByRole('button', { name: '保存来源' }).click();
  await expect(page.getByRole('heading', { name: '青岚采购网', exact: true })).toBeVisible();

  const lines = ['标题,发布时间', `${portal.notices[0].title},2026/5/10`, '别处的数据中心招标公告,2026/5/10'];
  await page.goto(`${own.url}/coverage/check`);
  await scriptIsReady(page);
  await page
    .getByLabel('导出的文件')
    .setInputFiles({ name: '导出.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) });
  await page.getByRole('button', { name: '开始对照' }).click();
  await expect(page.getByRole('heading', { name: '覆盖率 50%' })).toBeVisible();
  await expect(rowsOf(page)).toHaveText([/别处的数据中心/]);
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test("coverage, and a chart's figures, lead to their notices", async ({ page }) => {
    await page.goto(`${own.url}/coverage`);
    await expectNoSidewaysScroll(page);
    await expect(
      page
        .getByRole('row', { name: /^浙江 关注/ })
        .getByRole('link')
        .last(),
    ).toHaveText('2');
    await page.getByText('查看数据').click();
    await page.locator('figure').getByRole('link', { name: '6' }).click();
    await expect(rowsOf(page)).toHaveCount(6);
  });
});

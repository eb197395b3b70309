import type { Page } from '@playwright/test';
import { docxOf, wordParagraph } from '@/lib/backend/formats/documents/testing/files';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, test } from './support/test';

const LIT = 'rgb(207, 228, 255)';

const DISPUTED = {
  id: 'facts-disputed',
  title: '栖霞岭县档案馆温湿度传感项目中标公告',
  publishedAt: '2026-01-12',
  awardAmount: '79万元',
  html: `<p>项目编号：QXL-2026-007</p><p>采购人：栖霞岭县档案馆</p>${'<p>本项目已完成评审。</p>'.repeat(40)}
    <p>中标供应商：岚溪仪表有限公司</p><p>中标金额：79.72万元</p>`,
};

const BARE = {
  id: 'facts-bare',
  title: '栖霞岭县图书馆密集书架招标公告',
  publishedAt: '2026-01-13',
  text: '采购人：栖霞岭县图书馆\n投标保证金：2万元\n其余详见附件。',
};

const RENAMED = {
  id: 'facts-renamed',
  title: '栖霞岭县水文站雨量筒成交公告',
  publishedAt: '2026-01-14',
  winners: ['岚溪智测有限公司'],
};

const panel = (page: Page, name: string) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

async function openNotice(page: Page, { title }: { title: string }) {
  await page.goto(`/workbench/opportunityCheck?keyword=${title}`);
  await page.goto((await rowsOf(page).getByRole('link', { name: title }).getAttribute('href'))!.split('?')[0]!);
}

test.beforeAll(({ workbench }) => workbench.importRows([DISPUTED, BARE, RENAMED]));

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('choosing a fact lights its passage, and a conflict is shown', async ({ page, signInAs }) => {
    await signInAs('sales');
    await openNotice(page, DISPUTED);
    await expect(panel(page, '关键信息')).toContainText('另有一处写作');
    await expect(page.getByRole('link', { name: '修正', exact: true })).toHaveCount(0);
    const passage = page.locator('article mark', { hasText: 'QXL-2026-007' });
    await expect(passage).not.toHaveCSS('background-color', LIT);
    await page.locator('#facts').getByTitle('项目编号的依据').click();
    await expect(passage).toHaveCSS('background-color', LIT);
    await expect(passage).toBeInViewport();

    await page.getByRole('link', { name: '回到关键信息' }).click();
    await page.locator('#facts').getByTitle('中标单位的依据').click();
    await expect(page.locator('article mark', { hasText: '岚溪仪表' })).toBeInViewport();
    await expect(passage).not.toHaveCSS('background-color', LIT);
    await expectNoSidewaysScroll(page);
  });
});

test('the body travels once, and is still there after another page', async ({ page, signInAs }) => {
  await signInAs('sales');
  await openNotice(page, BARE);
  await scriptIsReady(page);
  expect((await (await page.request.get(page.url())).text()).split('其余详见附件')).toHaveLength(2);
  await page.getByRole('navigation', { name: '主菜单' }).getByRole('link', { name: '订阅方案' }).click();
  await expect(page.locator('article')).toHaveCount(0);
  await page.goBack();
  await expect(page.locator('article')).toContainText('其余详见附件');
});

test('a manager attaches files and corrects a fact, and the correction outlives a re-reading', async ({
  page,
  signInAs,
}) => {
  await signInAs('administrator');
  await openNotice(page, BARE);
  await scriptIsReady(page);
  const facts = panel(page, '关键信息');
  const files = {
    '盖章页.pdf': Buffer.from('%PDF-1.4'),
    '招标文件.docx': await docxOf(wordParagraph('预算金额：86万元')),
  };
  for (const [name, buffer] of Object.entries(files)) {
    await press(page, '上传附件');
    await page
      .getByRole('dialog')
      .locator('[type=file]')
      .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
    await confirm(page, '上传');
    await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
  }
  await expect(facts).toContainText('86.00 万元', { timeout: 15_000 });
  await expect(panel(page, '附件')).toContainText('已损坏', { timeout: 15_000 });
  await expectAccessible(page);
  const address = page.url();

  await page.locator('#facts').getByTitle('预算金额的依据').click();
  await page.getByRole('link', { name: '附件 招标文件.docx' }).click();
  await expect(page.locator('article mark')).toHaveCSS('background-color', LIT);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: '下载' }).click();
  expect((await download).suggestedFilename()).toBe('招标文件.docx');

  await page.goto(address);
  await page.getByRole('link', { name: '修正', exact: true }).click();
  await press(page, '修正“预算金额”');
  const sum = page.getByRole('dialog').getByRole('textbox', { name: '预算金额' });
  await sum.fill('很多');
  await confirm(page, '保存');
  await expect(page.getByRole('dialog')).toContainText('请填写大于 0 的金额');
  await sum.fill('68万');
  await confirm(page, '保存');
  await expect(facts).toContainText('68.00 万元');

  await page.goto('/workbench/reread');
  await press(page, '重新识别全部公告');
  await confirm(page, '开始');
  await expect(panel(page, '最近一次')).toContainText('已完成', { timeout: 15_000 });

  await page.goto(address);
  await expect(facts).toContainText('68.00 万元');
  await expect(panel(page, '修正记录')).toContainText(/860,000.00 元 → 680,000.00 元.*林小舟 2026-05-10/);
  await press(page, '撤销');
  await expect(facts).toContainText('86.00 万元');
});

test('a manager merges two companies and parts them, and filters by a new product line', async ({ page, signInAs }) => {
  await signInAs('manager');
  await openNotice(page, DISPUTED);
  await panel(page, '关键信息').getByRole('link', { name: '岚溪仪表有限公司' }).click();
  await page.getByRole('link', { name: '合并到其他单位' }).click();
  await page.getByRole('searchbox', { name: '单位名称' }).fill('岚溪智测');
  await page.keyboard.press('Enter');
  await expect(rowsOf(page)).toHaveCount(1);
  await expect(page.getByRole('grid')).toBeVisible();
  await press(page, '合并到这家');
  await confirm(page, '确定');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('岚溪智测有限公司');
  await expect(rowsOf(page)).toContainText([RENAMED.title, DISPUTED.title]);
  await press(page, '撤销合并');
  await expect(page.getByRole('link', { name: '中标 1 条' })).toBeVisible();

  await page.goto('/workbench/productLines');
  await press(page, '添加产品线');
  await page.getByRole('dialog').getByRole('textbox', { name: '名称' }).fill('环境监测');
  await page.getByRole('dialog').getByRole('textbox', { name: '匹配词' }).fill('温湿度传感，雨量筒');
  await confirm(page, '保存');
  await expect(rowsOf(page).filter({ hasText: '环境监测' }).getByRole('link')).toHaveText('2', { timeout: 15_000 });
  await rowsOf(page).filter({ hasText: '环境监测' }).getByRole('link').click();
  await expect(rowsOf(page)).toContainText([RENAMED.title, DISPUTED.title]);
  await expect(rowsOf(page)).toHaveCount(2);
});

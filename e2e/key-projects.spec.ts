import type { Page } from '@playwright/test';
import { correction, tender } from '@/lib/backend/records/projects/testing/notices';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, signIn, test } from './support/test';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const open = (page: Page, name: string | RegExp) => page.locator('main').getByRole('link', { name }).click();

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('a correction moves a followed date in the list, the calendar and the bell', async ({
    page,
    workbench,
    signInAs,
  }) => {
    const own = { buyer: '听涛湾市教育局', number: 'TTW2026-ZB-0301' };
    await workbench.importRows([tender('2026-02-02', '2026-05-27', own)]);
    await signInAs('sales');
    await page.goto('/workbench/opportunityCheck?keyword=听涛湾');
    await open(page, /公开招标公告/);
    await press(page, '关注项目');
    await open(page, '我的跟进：关注中');
    await page.getByLabel('写跟进记录').fill('<b>周三拜访信息中心</b>');
    await press(page, '添加记录');
    await expect(page.getByRole('listitem').getByText('<b>周三拜访信息中心</b>')).toBeVisible();
    await expectNoSidewaysScroll(page);

    await page.goto('/workbench/keyProjects');
    await expect(rowsOf(page)).toContainText(['2026-05-27 09:30']);
    await open(page, '订阅日历');
    await page.locator('main').getByRole('button').click();
    const address = await page.locator('main code').innerText();
    const calendar = async () => (await fetch(address)).text();
    expect(await calendar()).toContain('DTSTART:20260527T013000Z');

    await workbench.importRows([correction('2026-02-04', '2026-06-03', own)]);
    await expect(async () => {
      await page.goto('/workbench/inbox');
      await expect(page.locator('main')).toContainText('由 2026-05-27 09:30 改为 2026-06-03 09:30', { timeout: 200 });
    }).toPass();
    expect(await calendar()).toMatch(/SEQUENCE:1\r\n.*\r\nDTSTART:20260603T013000Z/);
    await page.goto('/workbench/keyProjects');
    await expect(rowsOf(page)).toContainText(['2026-06-03 09:30']);
    await open(page, '看板');
    await expect(page.getByRole('region', { name: '关注中' })).toContainText('剩 24 天');
    await expectNoSidewaysScroll(page);
  });
});

test('a row is handed on, its no-bid is approved, and a stale edit is refused', async ({
  page,
  workbench,
  signInAs,
}) => {
  await workbench.importRows([
    tender('2026-02-03', '2026-05-20', { buyer: '枕溪坞市教育局', number: 'ZXW2026-ZB-0302' }),
  ]);
  const rep = await workbench.addUser('sales');
  const manager = await signInAs('manager');
  const repId = (await rep.call('GET /workbenches/companyUser/userInfo')).id;
  await page.goto('/workbench/opportunityCheck?keyword=枕溪坞');
  await rowsOf(page).getByRole('link', { name: '转交同事' }).click();
  await page.getByRole('group', { name: '接收人' }).locator(`[value="${repId}"]`).check();
  await page.getByLabel('留言').fill('你的名单客户');
  await press(page, '确认转交');
  await expect(page).toHaveURL(/opportunityCheck/);

  await signIn(page, workbench.url, rep);
  await page.goto('/workbench/keyProjects?view=board');
  await scriptIsReady(page);
  await press(page, '推进');
  await page.getByLabel('申请不投').check();
  await press(page, '提交');
  await expect(page.getByText('请选择不投的原因')).toBeVisible();
  await page.getByLabel(/不投原因/).selectOption('qualification');
  await press(page, '提交');
  await expect(page.getByRole('region', { name: '待审批' })).toContainText('资质或业绩不符');
  await expectAccessible(page);

  await signIn(page, workbench.url, manager);
  await page.goto('/workbench/inbox?tab=todos');
  await page
    .locator('main')
    .getByText(/申请不投：枕溪坞/)
    .click();
  await expect(page.locator('main')).toContainText('你的名单客户');
  await scriptIsReady(page);
  await expectAccessible(page);
  const { id, version } = (await rep.call('GET /workbenches/pursuit/page', {})).rows[0]!;
  await rep.call('POST /workbenches/pursuit/plan', { id, version, nextStep: '找伙伴补资质' });
  await press(page, '同意');
  await expect(page.getByText(/本次操作未保存/)).toBeVisible();
  await page.reload();
  await press(page, '同意');
  await expect(page.getByRole('listitem').filter({ hasText: '同意不投' })).toContainText(manager.name);
});

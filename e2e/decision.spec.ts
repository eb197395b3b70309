import { tenderDocument } from '@/lib/backend/admin/sample/write/terms';
import { expectAccessible } from './support/axe';
import { expect, expectNoSidewaysScroll, PHONE, scriptIsReady, test } from './support/test';

test.use(PHONE);

test('a call is judged by the company record, its document is read, and its checklist is ticked', async ({
  page,
  workbench,
  signInAs,
}) => {
  const text = [
    '采购人：望潮港务集团有限公司\n预算金额：400万元\n采购需求：码头闸口系统改造。',
    '二、投标人资格要求\n1.具有港口通信导航工程专业承包二级及以上资质；\n2.近三年具有330万元以上的类似项目业绩。',
    '三、投标保证金\n金额：5万元。保证金到账截止时间：2026年5月26日15:00。\n四、投标截止时间：2026年5月27日9:30',
  ].join('\n');
  await workbench.importRows([{ title: '望潮港码头闸口系统改造项目招标公告', publishedAt: '2026-02-02', text }]);
  await signInAs('manager');
  await page.goto('/workbench/holdings');
  await scriptIsReady(page);
  await page.getByRole('button', { name: '添加资质', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('名称').fill('港口通信导航工程专业承包');
  await dialog.getByLabel('等级').fill('一级');
  await dialog.getByRole('button', { name: '保存' }).click();
  await expect(page.locator('#licence')).toContainText('一级');

  await page.goto('/workbench/opportunityCheck?keyword=望潮港');
  await page
    .locator('main')
    .getByRole('link', { name: /招标公告/ })
    .click();
  const card = page.locator('#decision');
  await expect(card).toContainText(/2026-05-26 15:00[^]*待核实 1\s*满足 1/);
  expect((await card.boundingBox())?.height).toBeLessThan(PHONE.viewport.height - 110);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const address = page.url().split('?')[0]!;
  const file = { name: '招标文件.html', mimeType: 'text/html', buffer: Buffer.from(tenderDocument()) };
  const upload = { multipart: { file }, headers: { origin: new URL(address).origin } };
  await page.request.post(address.replace('/bidsDetails/', '/api/workbenches/attachment/add/'), upload);
  await expect(async () => {
    await page.goto(`${address}?price=400&lowest=360`);
    await expect(page.locator('#price')).toContainText('价格分为 27 分', { timeout: 200 });
  }).toPass();
  await page.getByText('评分表（6 项）').click();
  await page.locator('#tender tbody tr', { hasText: '售后服务' }).getByRole('link').click();
  await expect(page.locator('mark[data-anchors~="proof-scoring-4"]').first()).toBeInViewport();

  await page.goto(address);
  await page.getByRole('button', { name: '关注项目' }).click();
  await page.getByRole('link', { name: /我的跟进/ }).click();
  const list = page.locator('#checklist');
  await list.getByRole('button', { name: /^完成 近三年/ }).click();
  await expect(list).toContainText('资格条件 1/2');
  await list.getByRole('button', { name: /^撤销/ }).click();
  await expect(list).toContainText('资格条件 0/2');
  await expectNoSidewaysScroll(page);
});

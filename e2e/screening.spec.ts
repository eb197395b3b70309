import { expect, expectNoSidewaysScroll, PHONE, scriptIsReady, test } from './support/test';

const BUYER = '岚溪县公安局';
const call = (subject: string, budget: string) => ({
  ...{ title: `${BUYER}${subject}招标公告`, buyer: BUYER, budget },
  ...{ publishedAt: '2019-06-03', region: '西藏自治区拉萨市' },
});

test.beforeAll(({ workbench }) =>
  workbench.importRows([
    call('政务云资源服务', '900万元'),
    call('互联网专线租用', '60万元'),
    call('食堂食材配送', '80万元'),
  ]),
);

test('the morning list is screened from the keyboard', async ({ page, signInAs }) => {
  const user = await signInAs('sales');
  await page.goto(`/workbench/opportunityCheck?keyword=${BUYER}&ict=true&sortField=fit`);
  await scriptIsReady(page);
  await expect(page.getByRole('link', { name: '全网标讯另有 1 条' })).toBeVisible();
  await expect(page.getByRole('grid')).toBeVisible();
  for (const key of 'jf') await page.keyboard.press(key);
  await expect(page.getByRole('row', { name: /政务云/ })).toContainText('关注中');
  for (const key of 'jx') await page.keyboard.press(key);
  await expect(page.getByRole('row', { name: /专线租用/ })).toHaveCount(0);
  expect((await user.call('GET /workbenches/pursuit/page', {})).totalRows).toBe(1);
});

test("Monday's report prints on one sheet, with every table full", async ({ page, signInAs }) => {
  await signInAs('manager');
  await page.goto('/workbench/preview?report=weeklyReport&startDate=2019-06-03&endDate=2019-06-09');
  await scriptIsReady(page);
  await page.locator('#calls table').evaluate((table: HTMLTableElement) => {
    const row = table.tBodies[0]!.rows[0]!;
    row.querySelector('a')!.textContent = '很长的项目名称'.repeat(12);
    const most = { calls: [5], results: [10, 5], share: [3], customers: [5], deadlines: [5, 5], coming: [5] };
    document.querySelectorAll('main table').forEach((each) => each.remove());
    for (const [id, lengths] of Object.entries(most))
      for (const length of lengths) {
        const full = table.cloneNode(true) as HTMLTableElement;
        full.tBodies[0]!.replaceChildren(...Array.from({ length }, () => row.cloneNode(true)));
        document.querySelector(`#${id} > :last-child`)!.append(full);
      }
  });
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('a buyer with no awards has a brief, with 全网标讯 one tap away', async ({ page, signInAs }) => {
    await signInAs('sales');
    await page.goto(`/workbench/portrayalDetail/${BUYER}`);
    await expect(page.locator('#spending')).toContainText('960.00 万元');
    await page.getByRole('link', { name: '拜访简报' }).click();
    await page.getByRole('link', { name: '全网标讯' }).click();
    await expect(page.locator('#spending')).toContainText('1,040.00 万元');
    await expectNoSidewaysScroll(page);
  });
});

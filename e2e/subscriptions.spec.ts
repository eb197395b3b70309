import { ROBOT_SECRET, startChatServer, WEBHOOKS, WECOM_APP } from '@/lib/backend/messaging/delivery/testing/chat';
import { startSmtpServer } from '@/lib/backend/messaging/mail/testing/smtp';
import { startCcgp } from '@/lib/backend/intake/sources/testing/ccgp';
import { startOf } from '@/lib/domain/time';
import { expectAccessible } from './support/axe';
import { freePort } from './support/free-port';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, signIn, test } from './support/test';
import { NOW, startWorkbench } from './support/workbench';

test('a notice that the portal publishes reaches every channel once, with a link that opens it', async ({ page }) => {
  test.slow();
  const portal = await startCcgp({ count: 0, now: startOf(NOW)!, categories: ['dfgg/gkzb'] });
  const [chat, smtp, PORT] = await Promise.all([startChatServer(), startSmtpServer(), freePort().then(String)]);
  const collecting = {
    CCGP_BASE_URL: portal.url,
    HTTPS_PROXY: portal.url,
    HTTP_PROXY: portal.url,
    COLLECT_PACE_MS: '0',
  };
  const own = await startWorkbench({
    ...collecting,
    ...chat.environment,
    PORT,
    PUBLIC_URL: `http://127.0.0.1:${PORT}`,
  });
  try {
    const [administrator, user] = [await own.addUser('administrator'), await own.addUser()];
    for (const config of [smtp.config, WECOM_APP]) await administrator.call('POST /sysConfig/edit', config);
    await signIn(page, own.url, user);
    await page.goto(`${own.url}/account/settings/channels`);
    await scriptIsReady(page);
    const dialog = page.locator('dialog[open]');
    await page.getByRole('button', { name: '设置邮箱和企业微信' }).click();
    await dialog.getByLabel('邮箱', { exact: true }).fill('lin@example.com');
    await dialog.getByLabel('企业微信账号').fill('lin');
    await dialog.getByRole('button', { name: '保存' }).click();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'lin@example.com' })
      .getByRole('button', { name: '发送测试' })
      .click();
    await expect.poll(() => smtp.received.splice(0).map(({ subject }) => subject)).toEqual(['标讯工作台测试消息']);
    for (const [name, webhook] of Object.entries(WEBHOOKS)) {
      await page.getByRole('button', { name: '添加机器人' }).click();
      await dialog.getByLabel('群名称').fill(name);
      await dialog.getByLabel('Webhook 地址').fill(webhook);
      await dialog.getByLabel('签名密钥').fill(ROBOT_SECRET);
      await dialog.getByRole('button', { name: '保存' }).click();
      await expect(page.getByText(name, { exact: true })).toBeVisible();
    }

    await page.goto(`${own.url}/opportunityCheck?keyword=算力`);
    await page.getByRole('link', { name: '订阅此搜索' }).click();
    await expect(page.getByRole('link', { name: '近 30 天有 0 条符合条件' })).toBeVisible();
    for (const name of Object.keys(WEBHOOKS)) {
      await expect(page.getByLabel(name)).not.toBeChecked();
      await page.getByLabel(name).check();
    }
    await page.getByRole('button', { name: '保存订阅' }).click();
    await expect(rowsOf(page)).toHaveText([/算力.*即时推送/]);

    const { title } = portal.publish({ title: '云栖区算力中心扩容项目公开招标公告', publishedAt: NOW });
    await own.command('collect', 'ccgp');
    await expect.poll(() => chat.received.length + smtp.received.length, { timeout: 20_000 }).toBe(5);
    expect(chat.received.map(({ kind }) => kind).sort()).toEqual([...Object.keys(WEBHOOKS), 'wecom'].sort());
    const texts = [smtp.received[0].text!, ...chat.received.map(({ text }) => text)];
    const links = new Set(texts.map((text) => /http:[\w/.:]+\/bidsDetails\/\w+/.exec(text)![0]));
    expect(links.size).toBe(1);
    await page.goto([...links][0]);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await scriptIsReady(page);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.getByText('更多', { exact: true }).click();
    await page.getByRole('button', { name: '复制摘要' }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(new RegExp(`^${title}\n采购人：.*万元.*原文：${portal.url}.*详情：${[...links][0]}$`, 's'));
  } finally {
    await Promise.all([own.stop(), portal.close(), chat.stop(), smtp.stop()]);
  }
});

test('a feed address works without signing in, until it is revoked', async ({ page, signInAs, request }) => {
  const user = await signInAs();
  const { id } = await user.call('POST /subscriptions/save', {
    name: '等保',
    filter: { keyword: '等保' },
    mode: 'digest',
    channels: ['bell'],
  });
  await page.goto(`/workbench/subscriptions/${id}`);
  await scriptIsReady(page);
  await page.getByRole('button', { name: '生成私密地址' }).click();
  const address = await page.locator('main code').innerText();
  await expectAccessible(page);
  expect(await (await request.get(address)).text()).toContain('政务云平台等保测评');
  await page.getByRole('button', { name: '作废地址' }).click();
  await page.getByRole('button', { name: '确认作废' }).click();
  await expect(page.locator('main code')).toHaveCount(0);
  expect((await request.get(address)).status()).toBe(404);
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('a search is subscribed to, and its words are changed later', async ({ page, signInAs }) => {
    await signInAs();
    await page.goto('/workbench/opportunityCheck?keyword=视频监控&period=year');
    await page.getByRole('link', { name: '订阅此搜索' }).click();
    await expect(page.getByRole('link', { name: '近 30 天有 35 条符合条件' })).toBeVisible();
    await page.getByRole('button', { name: '保存订阅' }).click();
    await expectNoSidewaysScroll(page);
    await rowsOf(page).getByRole('link', { name: '编辑' }).click();
    await page.getByRole('link', { name: '修改条件' }).click();
    await page.locator('main [name=keyword]').fill('等保');
    await page.keyboard.press('Enter');
    await page.waitForURL(/keyword=%E7%AD%89/);
    await page.getByRole('link', { name: '用此条件更新订阅' }).click();
    await page.getByRole('button', { name: '保存订阅' }).click();
    await expect(rowsOf(page)).toHaveText([/视频监控.*关键词：等保/]);
  });
});

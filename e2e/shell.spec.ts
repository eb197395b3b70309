import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { COLOURS, DEFAULT_DISPLAY, type Display } from '@/components/shell/display/settings';
import { verbatim } from '@/lib/backend/messaging/inbox/notify';
import { toJson } from '@/lib/backend/platform/core/json';
import { expectAccessible } from './support/axe';
import { TENDER } from './support/notices';
import { expect, expectNoSidewaysScroll, PHONE, rowsOf, scriptIsReady, signIn, test } from './support/test';
import { ADMINISTRATOR, startWorkbench } from './support/workbench';

// This file runs last, when the other worker would be idle.
test.describe.configure({ mode: 'parallel' });

const menu = (page: Page) => page.getByRole('navigation', { name: '主菜单' });
const tabs = (page: Page) => page.getByRole('navigation', { name: '已打开的页面' }).getByRole('tab');
const toast = (page: Page) => page.getByTestId('toast');
const header = (page: Page) => page.getByRole('banner');
const finder = (page: Page) => page.getByRole('combobox', { name: '全站查找' });
const leftEdge = async (page: Page) => (await page.locator('main').boundingBox())!.x;
const scrollTo = (page: Page, top: number) =>
  page.evaluate((y) => (window.scrollTo(0, y), new Promise(requestAnimationFrame)), top);

async function open(page: Page, address: string) {
  await page.goto(`/workbench${address}`);
  await scriptIsReady(page);
}

function setDisplay(page: Page, url: string, display: Partial<Display>) {
  const value = encodeURIComponent(JSON.stringify(display));
  return page
    .context()
    .addCookies([{ name: 'workbench_display', value, domain: new URL(url).hostname, path: '/workbench' }]);
}

/** Stops the page's timers, so that a test can step to each side of a delay. */
async function stopClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test('menus, applications and device classes', async ({ page, signInAs }) => {
  await page.goto('/workbench/businessOpportunity');
  await expect(page).toHaveURL('/workbench/login?redirect=%2FbusinessOpportunity');
  await signInAs('administrator');
  await page.goto('/workbench/no/such/page');
  await expect(page).toHaveURL('/workbench/index');
  await open(page, '/businessOpportunity');
  await expect(page).toHaveURL('/workbench/opportunityCheck');
  await expect(page).toHaveTitle('实时标讯 - 标讯工作台');
  await expect(header(page).getByRole('listitem')).toHaveText(['商机发现', '实时标讯']);
  await expect(menu(page).getByRole('link', { name: '实时标讯' })).toHaveAttribute('aria-current', 'page');
  expect((await menu(page).boundingBox())!.width).toBe(200);
  for (const [width, edge] of [
    [576, 12],
    [577, 80],
    [1199, 80],
    [1200, 230],
  ] as const) {
    await page.setViewportSize({ width, height: 900 });
    expect(await leftEdge(page), `at ${width} px`).toBe(edge);
  }
  await page.locator('.menu-button').click();
  expect(await leftEdge(page)).toBe(80);
  await menu(page).locator('summary:visible', { hasText: '商机发现' }).click();
  await expect(menu(page).getByRole('link', { name: '实时标讯' })).toBeVisible();

  async function switchTo(name: string) {
    await header(page).locator('summary[aria-label=切换应用]').click();
    await header(page).getByRole('link', { name }).click();
  }
  await page.route(
    '**/sysMenu/change',
    async (route) => {
      await expect(toast(page)).toHaveText('正在切换应用…');
      await route.abort();
    },
    { times: 1 },
  );
  await switchTo('运营商工作台');
  await expect(toast(page)).toHaveText('应用切换异常');
  await switchTo('运营商工作台');
  await expect(menu(page).getByRole('link').first()).toHaveAccessibleName('运营商工作台');
  await expect(toast(page)).toBeEmpty();
  await open(page, '/opportunityCheck');
  await expect(menu(page).getByRole('link').first()).toHaveAccessibleName('运营商工作台');
  await open(page, '/system/config');
  await expect(menu(page).getByRole('link').first()).toHaveAccessibleName('系统管理');

  await page.getByRole('button', { name: '全屏', exact: true }).click();
  await page.getByRole('button', { name: '退出全屏' }).click();
  await page.evaluate(() => Object.assign(document.documentElement, { requestFullscreen: undefined }) && 0);
  await page.getByRole('button', { name: '全屏', exact: true }).click();
  await expect(toast(page)).toHaveText('你的浏览器不支持全屏');
  await switchTo('切换到官网');
  await expect(page).toHaveURL('/workbench/index');
});

test('tabs keep their place, survive a reload and stay with their user', async ({ page, signInAs }) => {
  await signInAs();
  await page.setViewportSize({ width: 1440, height: 600 });
  const list = `/opportunityCheck?keyword=${encodeURIComponent('视频监控')}&pageNo=2`;
  await open(page, list);
  await expect(page.getByRole('grid')).toBeVisible();
  await page.getByRole('searchbox', { name: '关键词' }).fill('还没搜的词');
  await rowsOf(page)
    .getByRole('link', { name: /第13号片区/ })
    .click();
  await expect(page.locator('[data-beside] a')).toBeFocused();
  const beside = page.url();
  // The grid measures its rows again beside the pane, and the browser then shifts the page to keep them in place.
  await expect(async () => {
    await scrollTo(page, 330);
    await page.waitForTimeout(300);
    expect(await page.evaluate(() => window.scrollY)).toBe(330);
  }).toPass();
  // Playwright's own click may scroll to where a sticky link would otherwise stand.
  const whole = (await page.getByRole('link', { name: '完整页面' }).boundingBox())!;
  await page.mouse.click(whole.x + whole.width / 2, whole.y + whole.height / 2);
  await expect(tabs(page)).toHaveText(['实时标讯', /^第13号片区/]);
  expect((await tabs(page).last().locator('.title').boundingBox())!.width).toBe(150);
  await page.getByRole('link', { name: '望川市第13街道办事处' }).first().click();
  await expect(tabs(page).last()).toHaveText('望川市第13街道办事处');
  await page.getByRole('columnheader', { name: '金额' }).click();
  await expect(page).toHaveURL(/companyDetail.*sortField=amount/);
  const company = page.url();

  await tabs(page).first().click();
  await expect(page).toHaveURL(beside);
  await expect(page.getByRole('searchbox', { name: '关键词' })).toHaveValue('还没搜的词');
  await expect(page.getByRole('grid')).toBeVisible();
  expect(await page.evaluate(() => window.scrollY)).toBe(330);
  await tabs(page).last().click();
  await expect(page).toHaveURL(company);
  await tabs(page).first().click();
  await expect(page).toHaveURL(beside);
  await page.reload();
  await expect(tabs(page)).toHaveCount(3);

  async function choose(at: number, name: string) {
    await tabs(page).nth(at).click({ button: 'right' });
    await page.getByRole('menuitem', { name }).click();
  }
  await choose(0, '关闭左侧');
  await expect(toast(page)).toHaveText('左侧没有标签');
  await choose(2, '关闭右侧');
  await expect(toast(page)).toHaveText('右侧没有标签');
  await tabs(page).first().press('Shift+F10');
  await page.getByRole('menuitem', { name: '关闭当前' }).press('Enter');
  await expect(page).toHaveTitle('标讯详情 - 标讯工作台');
  await expect(tabs(page)).toHaveCount(2);

  await signInAs();
  await open(page, '/index');
  await expect(tabs(page)).toHaveText(['首页']);
  await tabs(page).press('Delete');
  await expect(toast(page)).toHaveText('这是最后一个标签，无法关闭');
});

test('the greeting comes after a second, once; the finder waits for typing and the input method', async ({
  page,
  signInAs,
}) => {
  await signInAs();
  await stopClock(page);
  await open(page, '/inbox');
  await page.clock.runFor(999);
  await expect(page.getByTestId('greeting')).toBeEmpty();
  await page.clock.runFor(1);
  await expect(page.getByTestId('greeting')).toHaveText('上午好欢迎回来');
  await open(page, '/inbox');
  await page.clock.runFor(1000);
  await expect(page.getByTestId('greeting')).toBeEmpty();

  await page.keyboard.press('Control+k');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'qinglan', selectionStart: 7, selectionEnd: 7 });
  await page.clock.runFor(1000);
  await expect(finder(page)).toHaveAttribute('aria-expanded', 'false');
  await browser.send('Input.insertText', { text: '青岚' });
  await page.clock.runFor(299);
  await expect(finder(page)).toHaveAttribute('aria-expanded', 'false');
  await page.clock.runFor(1);
  await expect(finder(page)).toHaveAttribute('aria-expanded', 'true');
  await page.clock.resume();
  await expect(page.getByRole('option', { name: TENDER.title })).toBeVisible();
  await page.getByRole('option', { name: '青岚市大数据发展管理局' }).click();
  await expect(tabs(page).last()).toHaveText('青岚市大数据发展管理局');

  await finder(page).fill('个性');
  await expect(page.getByRole('option', { name: '个性化' })).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await finder(page).press(key);
  await expect(page).toHaveTitle('个性化 - 标讯工作台');
  await finder(page).fill('等保');
  await finder(page).press('Enter');
  await expect(page).toHaveURL(`/workbench/opportunityCheck?keyword=${encodeURIComponent('等保')}`);
});

test('the bell counts what is unread, and its kinds can be switched off', async ({ page, signInAs, workbench }) => {
  const user = await signInAs('administrator');
  await workbench.inStore(async ({ db, clock }) => {
    for (const text of ['第一条', '第二条', '第三条']) {
      const item = { kind: 'security', tab: 'messages' as const, link: '/inbox?tab=messages', createdAt: clock.now() };
      await db
        .insertInto('inboxItems')
        .values({ ...item, userId: user.id, title: toJson(verbatim(text)) })
        .execute();
    }
  });
  await open(page, '/account/settings/notification');
  const approvals = page.getByRole('group', { name: '注册审批' }).getByLabel('站内提醒');
  await approvals.uncheck();
  await page.getByRole('button', { name: '保存' }).click();
  await expect(toast(page)).toHaveText('通知设置已保存');
  await open(page, '/account/settings/notification');
  await expect(approvals).not.toBeChecked();

  await page.getByLabel('消息提醒，3 条未读').click();
  await expect(header(page).getByRole('tab')).toHaveText(['通知', '消息 (3)', '待办']);
  await expect(header(page).getByRole('link', { name: '第二条' })).toBeVisible();
  await expectAccessible(page);
  await header(page).getByRole('link', { name: '第二条' }).click();
  await expect(page).toHaveTitle('消息中心 - 标讯工作台');
  await expect(page.getByLabel('消息提醒，2 条未读')).toBeVisible();
  const json = { success: false, code: 1013003, message: '不在数据范围内' };
  await page.route('**/inbox/read', (route) => route.fulfill({ status: 403, json }), { times: 1 });
  await page.getByRole('button', { name: '全部已读' }).click();
  await expect(page.getByTestId('notification')).toHaveText('禁止访问不在数据范围内');
  await page.getByRole('button', { name: '全部已读' }).click();
  await expect(page.getByLabel('消息提醒', { exact: true })).toBeVisible();
});

test('display settings apply at once, and each colour is readable', async ({ page, signInAs, context }) => {
  await signInAs();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 1440, height: 400 });
  await open(page, '/account/settings/custom');
  await expect(page.getByRole('button', { name: '界面设置' })).toHaveCount(0);
  await page.getByRole('button', { name: '复制设置' }).click();
  await expect(toast(page)).toHaveText('已复制');
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(DEFAULT_DISPLAY);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    document.execCommand = () => false;
  });
  await page.getByRole('button', { name: '复制设置' }).click();
  await expect(toast(page)).toContainText('复制失败');

  await page.getByRole('switch', { name: '下滑时隐藏顶栏' }).check();
  await page.getByRole('switch', { name: '固定侧边菜单' }).check();
  for (const [top, isAway] of [
    [0, false],
    [300, false],
    [301, true],
    [450, true],
    [440, false],
  ] as const) {
    await scrollTo(page, top);
    await expect(page.locator('header[data-away]'), `at ${top} px`).toHaveCount(Number(isAway));
    await (isAway ? expect(header(page)).not : expect(header(page))).toBeInViewport();
  }
  await expect(menu(page).getByRole('link').first()).toBeInViewport();

  await page.setViewportSize({ width: 1440, height: 1000 });
  for (const colour of Object.values(COLOURS).reverse()) {
    await page.locator(`[value="${colour}"]`).check();
    await expect(toast(page)).toHaveText('正在切换主题色…');
    for (const style of ['深色', '浅色']) {
      await page.getByLabel(style).check();
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
      await expectAccessible(page, ['color-contrast']);
    }
  }
  await page.getByRole('radio', { name: '顶部菜单' }).check();
  expect((await page.locator('main').boundingBox())!.width).toBe(1200);
  await page.getByLabel('流式').check();
  expect(await leftEdge(page)).toBe(24);
  await page.getByRole('switch', { name: '多标签页' }).uncheck();
  await expect(tabs(page)).toHaveCount(0);
  await page.getByRole('switch', { name: '色弱模式' }).check();
  await expect(page.locator('html')).toHaveCSS('filter', /colour-weak/);
  await expectAccessible(page);
  await page.getByLabel('的账号菜单').click();
  await expect(page.getByRole('group', { name: '切换应用' })).toBeHidden();
});

test('each failure shows one message, and signing out asks first', async ({ page, signInAs }) => {
  await signInAs();
  await open(page, '/inbox');
  async function failWith(status: number, code: number, message: string) {
    await page.route('**/inbox/unread', (route) => route.fulfill({ status, json: { success: false, code, message } }), {
      times: 1,
    });
    await page.getByLabel('消息提醒').click();
  }
  await failWith(200, 1011008, '登录已过期，请重新登录');
  const modal = page.getByRole('alertdialog', { name: '提示' });
  await expect(modal).toContainText('登录已过期，请重新登录');
  await expect(toast(page)).toBeEmpty();
  await modal.getByRole('button', { name: '重新登录' }).click();
  await expect(page).toHaveURL('/workbench/login?redirect=%2Finbox');

  await signInAs();
  await open(page, '/inbox');
  await Promise.all([page.waitForResponse('**/logout'), failWith(401, 401, '请先登录')]);
  await expect(page.getByRole('dialog').getByRole('button', { name: '立即登录' })).toBeVisible();

  await signInAs();
  await open(page, '/inbox');
  await page.getByLabel('的账号菜单').click();
  await expect(page.getByRole('group', { name: '切换应用' }).getByRole('link')).toHaveText([
    '标讯工作台',
    '运营商工作台',
    '切换到官网',
  ]);
  await page.getByRole('button', { name: '退出登录' }).click();
  const question = page.getByRole('dialog').filter({ hasText: '真的要退出登录吗？' });
  await page.route('**/logout', (route) => route.abort(), { times: 1 });
  await question.getByRole('button', { name: '确定' }).click();
  await expect(question.getByRole('alert')).toHaveText('后端未启动或代理错误');
  expect(await page.evaluate(() => sessionStorage.getItem('workbench.tabs'))).toBeNull();
  await question.getByRole('button', { name: '确定' }).click();
  await expect(page).toHaveURL('/workbench/index');
  await scriptIsReady(page);
  expect(await page.evaluate(() => sessionStorage.getItem('workbench.tabs'))).toBeNull();
  await page.getByRole('link', { name: '未登录' }).click();
  await expect(page.getByRole('dialog').getByRole('button', { name: '立即登录' })).toBeVisible();

  for (const [status, text] of [
    [403, '无权访问该页面'],
    [404, '不存在或仍在开发中'],
    [500, '服务器出错了'],
  ] as const) {
    expect((await page.goto(`/workbench/${status}`))!.status()).toBe(status);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(text);
    await expect(page.getByRole('link', { name: '返回首页' })).toHaveAttribute('href', '/workbench/index');
  }
});

test('outside production there is a settings drawer; a frame gets a ticket', async ({ page }) => {
  const workbench = await startWorkbench({ WORKBENCH_STAGE: 'staging' });
  const site = createServer(async (request, response) => {
    const ticket = new URL(request.url!, 'http://site.test').searchParams.get('token');
    const reply = await page.request.post(`${workbench.url}/api/web/frame/redeem`, { data: { ticket } });
    response.end(`signed in as ${(await reply.json()).data?.user.phone}`);
  }).listen(0, '127.0.0.1');
  try {
    await once(site, 'listening');
    const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;
    const row = {
      id: 'board',
      code: 'board',
      name: '经营看板',
      application: 'tender',
      sort: 1,
      visible: 1,
      status: 'on',
    } as const;
    await workbench.inStore(({ db }) =>
      db
        .insertInto('menus')
        .values([
          { ...row, kind: 'frame', link: `http://${host}/?token=` },
          { ...row, id: 'wiki', code: 'wiki', name: '知识库', kind: 'link', link: `http://${host}/wiki` },
        ])
        .execute(),
    );
    await signIn(page, workbench.url, ADMINISTRATOR);
    await page.request.post(`${workbench.url}/api/sysConfig/edit`, { data: { group: 'site', ticketHosts: host } });
    await page.goto(`${workbench.url}/frame/board`);
    await expect(page.frameLocator('iframe').locator('body')).toHaveText(`signed in as ${ADMINISTRATOR.phone}`);
    expect((await page.locator('iframe').boundingBox())!.height).toBe(900 - 260);
    await expect(tabs(page)).toHaveText(['经营看板']);
    await expect(menu(page).getByRole('link', { name: '知识库' })).toHaveAttribute('target', '_blank');

    await page.getByRole('button', { name: '界面设置' }).click();
    await page.getByRole('dialog', { name: '界面设置' }).getByLabel('深色').check();
    await expect(page.locator('.side')).toHaveCSS('background-color', 'rgb(28, 35, 51)');
  } finally {
    site.close();
    await workbench.stop();
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('no greeting covers a link, and the top layout has a drawer too', async ({ page, signInAs, workbench }) => {
    await signInAs();
    await setDisplay(page, workbench.url, { layout: 'topmenu' });
    await stopClock(page);
    await open(page, '/opportunityCheck');
    await page.clock.runFor(1000);
    expect(await page.getByTestId('greeting').textContent()).toBe('');
    await page.clock.resume();
    await page.locator('.menu-button').tap();
    await menu(page).getByRole('link', { name: '首页' }).tap();
    await expect(page).toHaveURL('/workbench/index');
    await expect(menu(page)).toBeHidden();
  });

  test.describe('without script', () => {
    test.use({ javaScriptEnabled: false });

    test('the menu opens, the header searches, and the server renders the theme', async ({ page, signInAs }) => {
      await signInAs();
      await page.goto('/workbench/account/settings/custom');
      await page.getByLabel('绛紫').check();
      await page.getByRole('button', { name: '保存' }).click();
      await expect(page.locator('.side .brand svg')).toHaveCSS('fill', 'rgb(114, 46, 209)');
      await expect(menu(page)).toBeHidden();
      await page.locator('.menu-button').tap();
      await menu(page).getByRole('link', { name: '实时标讯' }).tap();
      await expect(page).toHaveTitle('实时标讯 - 标讯工作台');
      await finder(page).fill('政务云平台');
      await finder(page).press('Enter');
      await expect(rowsOf(page)).toContainText([TENDER.title]);
      await expectNoSidewaysScroll(page);
    });
  });
});

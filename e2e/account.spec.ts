import type { Page } from '@playwright/test';
import { startWechatStandIn, WECHAT_APP } from '@/lib/backend/people/sign-on/testing/wechat';
import { expectAccessible } from './support/axe';
import { TENDER } from './support/notices';
import {
  expect,
  expectNoSidewaysScroll,
  fillSignInForm,
  followTitle,
  PHONE,
  scriptIsReady,
  signIn,
  test,
} from './support/test';
import { PASSWORD, startWorkbench } from './support/workbench';

const DEEP_LINK = `/workbench/opportunityCheck?keyword=${encodeURIComponent('等保')}&pageSize=20`;
const NEW_PASSWORD = 'Chosen-pass-2';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function fillPasswords(page: Page, oldPwd: string, newPwd: string) {
  for (const [name, value] of Object.entries({ oldPwd, newPwd, confirmPassword: newPwd })) {
    await page.locator(`input[name=${name}]`).fill(value);
  }
}

/** On the next page, timers of just this length run only once they are released. */
async function holdTimersOf(page: Page, delay: number) {
  await page.addInitScript((held) => {
    const start = window.setTimeout;
    window.setTimeout = ((run: () => void, wait: number, ...rest: unknown[]) =>
      wait === held ? addEventListener('release', run, { once: true }) : start(run, wait, ...rest)) as typeof start;
  }, delay);
  return () => page.evaluate(() => dispatchEvent(new Event('release')));
}

/** Submits the password form as if at these moments, and says which of them were sent. */
async function sentOf(page: Page, moments: number[]) {
  const form = page.locator('form', { has: page.locator('[name=oldPwd]') });
  const sent = [];
  for (const moment of moments) {
    await expect(form.getByRole('button')).toBeEnabled();
    sent.push(
      await form.evaluate(async (element, value) => {
        element.dispatchEvent(
          Object.defineProperty(new Event('submit', { bubbles: true, cancelable: true }), 'timeStamp', { value }),
        );
        await new Promise<void>(queueMicrotask);
        return element.querySelector('button')!.disabled;
      }, moment),
    );
  }
  await expect(form.getByRole('button')).toBeEnabled();
  return sent;
}

test('the login dialog signs in where one stands, and the password dialog keeps a deep link', async ({
  page,
  workbench,
}) => {
  const user = await workbench.addUser();
  const admin = await workbench.addUser('administrator');
  const { password } = await admin.call('POST /sysUser/resetPwd', { id: user.id });
  const dialog = page.getByRole('dialog');
  await page.goto('/workbench/index');
  await scriptIsReady(page);
  const openDialog = () => page.locator('header a[href*="/login"]').click();
  await openDialog();
  await dialog.getByRole('tab', { name: '微信扫码登录' }).click();
  await expect(dialog).toContainText('尚未开通微信扫码登录');
  await dialog.getByRole('button', { name: '关闭' }).click();
  await expect(dialog).toBeHidden();
  await openDialog();
  await press(page, '立即登录');
  await expect(dialog.getByRole('alert')).toHaveText(['请输入账号', '请输入密码']);
  await expectAccessible(page);
  await fillSignInForm(page, { phone: `+86 ${user.phone}`, password });
  await expect(dialog).toHaveAccessibleName('修改密码');

  const releaseTimers = await holdTimersOf(page, 400);
  await page.goto(DEEP_LINK);
  await scriptIsReady(page);
  await expect(dialog).toBeHidden();
  await releaseTimers();
  await expect(dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeVisible();
  for (const name of ['oldPwd', 'newPwd', 'confirmPassword']) await page.locator(`[name=${name}]`).focus();
  await page.locator('[name=confirmPassword]').blur();
  await expect(dialog.getByRole('alert')).toHaveText(['请输入旧密码', '请输入新密码', '请再次输入密码']);
  await fillPasswords(page, 'not-the-password', NEW_PASSWORD);
  expect(await sentOf(page, [-5000, -4001, -4000])).toEqual([true, false, true]);
  await expect(dialog.getByRole('alert')).toHaveText('旧密码不正确');
  await fillPasswords(page, password, NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: TENDER.title })).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(DEEP_LINK);
});

test('the wait after wrong passwords is counted down each second', async ({ page }) => {
  const stranger = { phone: '13712340009', password: 'not-the-password' };
  for (let tries = 0; tries < 5; tries++) await page.request.post('/workbench/api/web/login', { data: stranger });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto('/workbench/login');
  await scriptIsReady(page);
  await fillSignInForm(page, stranger);
  await expect(page.getByRole('timer')).toHaveText('0:30');
  await page.clock.runFor(999);
  await expect(page.getByRole('timer')).toHaveText('0:30');
  await page.clock.runFor(1);
  await expect(page.getByRole('timer')).toHaveText('0:29');
  await page.clock.fastForward(29_000);
  await expect(page.getByText('现在可以再试了')).toBeVisible();
});

test('a user sets up their account', async ({ page, signInAs }) => {
  await signInAs();
  await page.goto('/workbench/account/settings');
  await expect(page).toHaveTitle('基本设置 - 标讯工作台');
  await scriptIsReady(page);
  await page.getByLabel('默认地区').selectOption('33');
  await press(page, '保存');
  await expect(page.getByTestId('toast')).toHaveText('已保存');
  const photo = await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 300 } });
  await page.getByLabel('头像图片').setInputFiles({ name: '照片.png', mimeType: 'image/png', buffer: photo });
  await expect
    .poll(() => page.getByLabel('头像图片').evaluate((input: HTMLInputElement) => input.files![0]!.size))
    .not.toBe(photo.length);
  await press(page, '上传头像');
  await expect(page.locator('main img')).toHaveJSProperty('naturalWidth', 256);
  await expectAccessible(page);

  await page.getByRole('link', { name: '安全设置' }).click();
  await press(page, '新建令牌');
  await page.getByLabel('用途').fill('周报');
  await press(page, '生成');
  const headers = { Websession: await page.locator('dialog code').innerText() };
  expect((await fetch(new URL('/workbench/api/account/profile', page.url()), { headers })).status).toBe(200);
  await press(page, '完成');
  await expect(page.locator('code')).toHaveCount(0);
  await expectAccessible(page);

  await page.goto('/workbench/opportunityCheck');
  await expect(page.getByRole('link', { name: '去掉“浙江省”' })).toBeVisible();
  await page.goto(DEEP_LINK);
  await followTitle(page, TENDER.title);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TENDER.title);
  await page.goto('/workbench/account/center');
  await expect(page.locator('main').getByRole('link', { name: TENDER.title })).toBeVisible();
  await page.goto('/workbench/account/settings/base');
  await page.getByLabel('界面语言').selectOption('en');
  await press(page, '保存');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Account settings');
  await expect(page.getByRole('tab', { name: '实时标讯' })).toHaveCount(0);
});

test.describe('on a phone without script', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('a colleague registers, is approved, and reaches a deep link through a forced change', async ({
    page,
    workbench,
    context,
  }) => {
    const phone = '13712340001';
    await page.goto('/workbench/user');
    await page.getByRole('link', { name: '注册账号' }).click();
    for (const [name, value] of Object.entries({ name: '江晚', phone, password: PASSWORD, confirmPassword: 'other' })) {
      await page.locator(`[name=${name}]`).fill(value);
    }
    await press(page, '提交申请');
    await expect(page.getByText('确认密码与新密码不一致')).toBeVisible();
    for (const name of ['password', 'confirmPassword']) await page.locator(`[name=${name}]`).fill(PASSWORD);
    await press(page, '提交申请');
    await expect(page).toHaveURL('/workbench/register-result');
    await page.goto('/workbench/registerResult');
    await expect(page).toHaveTitle('注册结果 - 标讯工作台');

    await signIn(page, workbench.url, await workbench.addUser('administrator'));
    await page.goto('/workbench/system/registrations');
    await page.locator('[data-id]', { hasText: phone }).getByRole('button', { name: '批准' }).click();
    await press(page, '开通账号');
    await page.goto(`/workbench/system/users?searchValue=${phone}`);
    await expectNoSidewaysScroll(page);
    await page.getByRole('link', { name: '江晚' }).click();
    await press(page, '重置密码');
    await press(page, '确定');
    const password = await page.locator('dialog code').innerText();

    await context.clearCookies();
    await page.goto(DEEP_LINK);
    await fillSignInForm(page, { phone, password });
    await page.getByRole('link', { name: '修改密码' }).click();
    await fillPasswords(page, password, NEW_PASSWORD);
    await press(page, '确认修改');
    await expect(page).toHaveURL(DEEP_LINK);
    await expect(page.getByRole('link', { name: TENDER.title })).toBeVisible();
  });
});

test('WeChat is set up, bound at the first scan, and then signs in by itself', async ({ page, context }) => {
  const wechat = await startWechatStandIn();
  const workbench = await startWorkbench(wechat.environment);
  const link = `${workbench.url}/account/settings/binding?from=chat`;
  const scan = (who: string) => page.frameLocator('iframe').getByRole('link', { name: who }).click();
  try {
    await signIn(page, workbench.url, await workbench.addUser('administrator'));
    await page.goto(`${workbench.url}/system/config`);
    await scriptIsReady(page);
    const group = page.locator('#wechat');
    await group.getByLabel('AppID').fill(WECHAT_APP.appId);
    await group.getByLabel('AppSecret').fill(WECHAT_APP.appSecret);
    await group.getByRole('button', { name: '保存' }).click();
    await expect(group.getByLabel('AppSecret')).toHaveAttribute('placeholder', /已保存/);
    expect(await (await page.request.get(page.url())).text()).not.toContain(WECHAT_APP.appSecret);
    await expectAccessible(page);

    await context.clearCookies();
    const onPhone = await page.request.get(`${workbench.url}/login`, {
      headers: { 'user-agent': 'Mozilla/5.0 (iPhone) Mobile' },
    });
    expect(await onPhone.text()).not.toContain('<iframe');
    await page.goto(link);
    await scan('拒绝');
    await expect(page.getByText('未获得授权')).toBeVisible();
    await page.getByRole('tab', { name: '微信扫码登录' }).click();
    await scan('甲扫码');
    await expect(page).toHaveTitle('登录 - 标讯工作台');
    const user = await workbench.addUser();
    await page.getByLabel('手机号').fill(user.phone);
    await page.getByLabel('密码').fill(user.password);
    await press(page, '绑定并登录');
    await expect(page).toHaveURL(link);

    await context.clearCookies();
    await page.goto(link);
    await scan('甲扫码');
    await expect(page).toHaveURL(link);
    await scriptIsReady(page);
    await press(page, '解除绑定');
    await press(page, '确认解除');
    await page.getByRole('link', { name: '绑定', exact: true }).click();
    const withSpentState = await page.getByRole('link', { name: '甲扫码' }).getAttribute('href');
    await page.getByRole('link', { name: '乙扫码' }).click();
    await expect(page.getByText('微信乙🌱')).toBeVisible();
    await page.goto(withSpentState!);
    await expect(page.getByText('本次登录已失效')).toBeVisible();
  } finally {
    await Promise.all([workbench.stop(), wechat.close()]);
  }
});

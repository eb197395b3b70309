import type { Page } from '@playwright/test';
import { startSmtpServer } from '@/lib/backend/messaging/mail/testing/smtp';
import { SMS_CONFIG, startAliyun } from '@/lib/backend/messaging/sms/testing/aliyun';
import { expectAccessible } from './support/axe';
import { expect, fillSignInForm, rowsOf, scriptIsReady, signIn, test } from './support/test';
import { startWorkbench, type User } from './support/workbench';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const pictures = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    name: `${at}.png`,
    mimeType: 'image/png',
    buffer: Buffer.from(PIXEL, 'base64'),
  }));

// Labels, menus and SMS change the workbench for everyone, so these tests have one of their own.
let workbench: Awaited<ReturnType<typeof startWorkbench>>;
let aliyun: Awaited<ReturnType<typeof startAliyun>>;
let smtp: Awaited<ReturnType<typeof startSmtpServer>>;
let admin: User;

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  [aliyun, smtp] = await Promise.all([startAliyun(), startSmtpServer()]);
  workbench = await startWorkbench({ ALIYUN_SMS_URL: aliyun.url });
  admin = await workbench.addUser('administrator', '顾青');
  for (const config of [SMS_CONFIG, smtp.config]) await admin.call('POST /sysConfig/edit', config);
});

test.afterAll(async () => {
  await workbench.stop();
  await Promise.all([aliyun.stop(), smtp.stop()]);
});

function driverOf(page: Page) {
  return {
    dialog: page.getByRole('dialog'),
    main: page.locator('main'),
    row: (text: string) => rowsOf(page).filter({ hasText: text }),
    press: (name: string) => page.getByRole('button', { name, exact: true }).click(),
    async open(path: string) {
      await page.goto(workbench.url + path);
      await scriptIsReady(page);
      // A dialog that was opened in the plain table would close when the grid replaces it.
      await expect(page.locator('main tr[data-id]')).toHaveCount(0);
    },
  };
}

test('an announcement is written, published, read and withdrawn, and an e-mail is sent', async ({ page }) => {
  const { main, row, press, open } = driverOf(page);
  const reader = await workbench.addUser('sales', '苏禾');
  await signIn(page, workbench.url, admin);

  await open('/system/notices');
  await open('/system/notices/new');
  await page.getByLabel('标题').fill('周五停机维护');
  const editor = page.locator('.tiptap');
  await editor.click();
  await press('加粗');
  await page.keyboard.insertText('晚八点 <开始>');
  await page.locator('input[type=file]').setInputFiles(pictures(6));
  await expect(main.getByRole('alert')).toContainText('一次最多上传 5 张');
  await page.locator('input[type=file]').setInputFiles(pictures(2));
  await expect(editor.locator('img[src]')).toHaveCount(2);
  await expectAccessible(page);
  // The editor's script is loaded by now, so it is made together with its text area.
  await page.getByRole('navigation', { name: '已打开的页面' }).getByRole('tab').first().click();
  await expect(editor).toBeHidden();
  await page.getByRole('navigation', { name: '已打开的页面' }).getByRole('tab').last().click();
  await expect(editor).toContainText('晚八点 <开始>');
  await press('保存并预览');
  await main.getByRole('link', { name: '编辑' }).click();
  await expect(editor).toContainText('晚八点 <开始>');
  await editor.press('End');
  await page.keyboard.insertText('。');
  await press('保存并预览');
  await expect(main.locator('img')).toHaveCount(2);
  await press('发布');
  await press('确定');
  await expect(row('苏禾')).toContainText('未读');
  const managed = new URL(page.url()).pathname.replace('/workbench', '');
  const received = managed.replace('/system/notices', '/announcements');

  await signIn(page, workbench.url, reader);
  await open(received);
  await expect(main.locator('article strong')).toHaveText('晚八点 <开始>。');
  await expect(main.locator('article img').first()).toHaveJSProperty('naturalWidth', 1);
  expect((await page.request.get(workbench.url + managed)).status()).toBe(403);

  await signIn(page, workbench.url, admin);
  await open(managed);
  await expect(row('苏禾')).toContainText('2026-05-10');
  await press('撤回');
  await press('确定');
  await expect(main).toContainText('已撤回');
  await expect(reader.call('POST /sysNotice/read', { id: managed.split('/').at(-1)! })).rejects.toThrow('已撤回');

  await open('/system/email/new');
  await page.getByLabel('收件人').fill('su@example.com；nobody@example.com');
  await page.getByLabel('主题').fill('维护取消');
  await editor.fill('照常使用');
  await press('发送');
  await expect(row('nobody@example.com')).toContainText('邮件服务器拒收', { timeout: 15_000 });
  await expect(row('su@example.com')).toContainText('已发送');
  expect(smtp.received.map(({ html }) => html).join()).toContain('照常使用');
});

test('a label, a menu and a timer change the running workbench, and the log says what changed', async ({ page }) => {
  const { dialog, main, row, press, open } = driverOf(page);
  await admin.call('POST /workbenches/import/batch', {
    notices: [{ title: '青岚市医院机房改造公开招标公告', publishedAt: '2026-05-09' }],
  });
  await signIn(page, workbench.url, admin);

  await open('/system/dictionaries/noticeTypes');
  await row('201').getByRole('button', { name: '编辑' }).click();
  await dialog.getByLabel(/^名称/).fill('公开标');
  await press('保存');
  await expect(row('201')).toContainText('公开标');
  await open('/system/logs');
  await row('字典').getByRole('link').click();
  await expect(main.getByRole('table')).toContainText(/公开招标.*公开标/);

  await open('/system/menus/new?application=tender&kind=link');
  await page.getByLabel('名称').fill('内部知识库');
  await page.getByLabel('编码').fill('wiki');
  await page.getByLabel('网址').fill('http://wiki.example.com/');
  await press('保存');
  await expect(row('内部知识库')).toContainText('外部链接');
  await open('/opportunityCheck');
  await expect(row('机房改造')).toContainText('公开标');
  await expect(page.getByRole('link', { name: '内部知识库' })).toHaveAttribute('target', '_blank');

  await open('/system/timers');
  await row('33 3 * * *').getByRole('button', { name: '立即执行' }).click();
  await expect(row('33 3 * * *')).toContainText('成功', { timeout: 15_000 });

  await open('/system/files');
  await press('上传文件');
  const buffer = Buffer.from('<p>报价说明</p><script>throw new Error("It ran")</script>');
  await dialog.locator('input[type=file]').setInputFiles({ name: '说明.html', mimeType: 'text/html', buffer });
  await press('上传');
  await page.getByRole('link', { name: '说明.html' }).click();
  await expect(main.locator('article')).toHaveText('报价说明');

  await open('/system/codeGenerate?searchValue=subject/search');
  await rowsOf(page).getByRole('checkbox').check();
  await page.getByRole('link', { name: '生成所选接口' }).click();
  await page.getByRole('link', { name: 'TypeScript 客户端' }).click();
  await expect(main.locator('pre')).toContainText('createClient');
  await expect(main).toContainText('共 1 个接口');

  const shown = {
    apps: '运营商工作台',
    'areas?parentCode=33': '杭州市',
    machine: '接口服务',
    'jobs?kind=tidyLogs': '成功',
    'logs/signIns': '密码登录',
  };
  for (const [path, text] of Object.entries(shown)) {
    await page.goto(`${workbench.url}/system/${path}`);
    await expect(main).toContainText(text);
  }
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('a text message resets a forgotten password, and verifies a phone at registration', async ({ page }) => {
    const { main, press } = driverOf(page);
    const { phone } = await workbench.addUser();
    const password = 'Chosen-pass-2';
    async function verify(number: string) {
      await page.getByLabel('手机号').fill(number);
      await press('获取验证码');
      const message = () => aliyun.sent.find((sent) => sent.phone === number);
      await expect.poll(message, { timeout: 15_000 }).toBeDefined();
      await page.getByLabel('短信验证码').fill(message()!.code);
      for (const field of await page.locator('input[type=password]').all()) await field.fill(password);
    }

    await page.goto(`${workbench.url}/login`);
    await page.getByRole('link', { name: '忘记密码？' }).click();
    await verify(phone);
    await press('重置密码');
    await fillSignInForm(page, { phone, password });
    await expect(page).toHaveURL(/\/index$/);

    await page.goto(`${workbench.url}/register`);
    await verify('13612340009');
    await page.getByLabel('姓名').fill('陆一');
    await press('提交申请');
    await expect(main).toContainText('申请已提交');
  });
});

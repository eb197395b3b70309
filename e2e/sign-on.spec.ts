import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { startSmtpServer } from '@/lib/backend/messaging/mail/testing/smtp';
import { CHAT_APP_CONFIG, startChatApps, USER_AGENTS } from '@/lib/backend/people/sign-on/testing/chat-apps';
import { expectAccessible } from './support/axe';
import { NGINX, startNginx } from './support/nginx';
import { TENDER } from './support/notices';
import { startOidcProvider } from './support/oidc';
import { expect, fillSignInForm, PHONE, scriptIsReady, signIn, test } from './support/test';
import { startWorkbench, type User } from './support/workbench';

// One workbench behind the documented nginx serves them all.
test.describe.configure({ mode: 'serial' });
test.skip(!NGINX, 'nginx is not installed');

const folder = mkdtempSync(path.join(tmpdir(), 'workbench-tls-'));
const [key, cert] = [path.join(folder, 'key.pem'), path.join(folder, 'cert.pem')];
let apps: Awaited<ReturnType<typeof startChatApps>>;
let workbench: Awaited<ReturnType<typeof startWorkbench>>;
let nginx: Awaited<ReturnType<typeof startNginx>>;
let admin: User;
let site: string;
let link: string;
let log = '';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test.beforeAll(async () => {
  const subject = ['-subj', '/CN=mail', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  apps = await startChatApps();
  const settings = {
    TRUSTED_PROXIES: '127.0.0.1',
    ALLOWED_NETWORKS: '127.0.0.1',
    NODE_EXTRA_CA_CERTS: cert,
    LOG_LEVEL: 'debug',
  };
  workbench = await startWorkbench({ ...apps.environment, ...settings }, [], (text) => void (log += text));
  nginx = await startNginx(workbench.url);
  site = `http://tenders.test:${nginx.port}/workbench`;
  admin = await workbench.addUser('administrator');
  for (const config of CHAT_APP_CONFIG) await admin.call('POST /sysConfig/edit', config);
  await admin.call('POST /workbenches/import/batch', { notices: [TENDER] });
  link = `${site}/bidsDetails/${(await admin.call('POST /workbenches/straw/subject/search', {})).rows[0]!.id}?from=chat`;
});

test.afterAll(async () => {
  await Promise.all([nginx?.stop(), workbench?.stop(), apps?.close()]);
  rmSync(folder, { recursive: true, force: true });
  expect(log).not.toMatch(/stand-in-secret|oidc-secret/);
});

for (const provider of ['wecom', 'dingtalk', 'feishu'] as const) {
  test.describe(`inside ${provider}`, () => {
    test.use({ ...PHONE, userAgent: USER_AGENTS[provider], javaScriptEnabled: false });

    test('a link opens with no script: one password at first, none later, and an outsider is told why not', async ({
      page,
      context,
    }) => {
      apps.state.person = 'LiSi';
      await page.goto(link);
      const user = await workbench.addUser();
      await page.getByLabel('手机号').first().fill(user.phone);
      await page.getByLabel('密码').fill(user.password);
      await press(page, '绑定并登录');
      await expect(page).toHaveURL(link);

      await context.clearCookies();
      await page.goto(link);
      await expect(page.getByRole('heading', { name: TENDER.title })).toBeVisible();

      await context.clearCookies();
      apps.state.person = 'outsider';
      await page.goto(link);
      await expect(page.getByText('不是本企业')).toBeVisible();
      await page.goto(link);
      await fillSignInForm(page, user);
      await expect(page).toHaveURL(link);
    });
  });
}

test.describe('with script', () => {
  test.use({ ...PHONE, userAgent: USER_AGENTS.wecom });

  test('the anchor survives, and after signing out sign-on waits for a tap', async ({ page }) => {
    apps.state.person = 'LiSi';
    await page.goto(`${link}#proof-budget`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${link}#proof-budget`);
    await page.evaluate(() => fetch('/workbench/api/workbenches/logout'));
    await page.goto(link);
    await scriptIsReady(page);
    await expectAccessible(page);
    await page.getByRole('link', { name: '企业微信登录' }).click();
    await expect(page).toHaveURL(link);
  });
});

test.describe("DingTalk's bridge", () => {
  test.use({ ...PHONE, userAgent: USER_AGENTS.dingtalk });

  test("signs on without DingTalk's page", async ({ page }) => {
    apps.state.person = 'outsider';
    await page.addInitScript((code) => {
      const callHandler = (_name: string, { action }: { action: string }, done: (reply: object) => void) =>
        done({ errorCode: '0', result: action.endsWith('requestAuthCode') ? { code } : {} });
      const bridge = {
        init() {},
        registerHandler() {},
        callHandler: (name: string, params: object, done: () => void) =>
          callHandler(name, { action: name, ...params }, done),
      };
      Object.assign(window, { WebViewJavascriptBridge: bridge });
    }, apps.issue('LiSi'));
    await page.goto(`${link}#proof-budget`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${link}#proof-budget`);
  });
});

test('OpenID Connect is set up and tested, a colleague asks for an account, and their role asks for a code', async ({
  page,
  context,
}) => {
  const oidc = await startOidcProvider(`${site}/codeLogin`);
  async function signOn(login: string) {
    await context.clearCookies();
    await page.goto(link);
    await page.getByRole('link', { name: '统一门户登录' }).click();
    await page.locator('[name=login]').fill(login);
    await press(page, 'Go');
  }
  try {
    await admin.call('POST /sysConfig/edit', { ...oidc.config, clientSecret: 'old' });
    await page.goto(`${site}/system/config`);
    await fillSignInForm(page, admin);
    const group = page.locator('#oidc');
    await expect(group.getByText(`${site}/codeLogin`)).toBeVisible();
    await scriptIsReady(page);
    await group.getByRole('button', { name: '测试连接' }).click();
    await expect(page.getByText('ID 或密钥配置有误')).toBeVisible();
    await admin.call('POST /sysConfig/edit', oidc.config);
    await group.getByRole('button', { name: '测试连接' }).click();
    await expect(page.getByText('连接正常')).toBeVisible();

    await signOn('outsider');
    await expect(page.getByText('不是本企业')).toBeVisible();
    await signOn('chenshi');
    await press(page, '申请开通账号');
    await page.getByRole('dialog').getByLabel('手机号').fill('13700000010');
    await press(page, '提交申请');
    await expect(page).toHaveURL(/register-result/);
    const { rows, choices } = await admin.call('GET /sysUser/registrations');
    await admin.call('POST /sysUser/approve', {
      id: rows[0]!.id,
      roleIds: ['manager'],
      organisationId: choices.ownOrganisationId,
    });
    await admin.call('POST /sysSecondFactor/edit', { roleIds: ['manager'] });

    await signOn('chenshi');
    const [secret, recoveryCodes] = await page.locator('code').allTextContents();
    await scriptIsReady(page);
    await expectAccessible(page);
    await page.locator('[name=code]').fill(new TOTP({ secret: secret!.replaceAll(' ', '') }).generate());
    await press(page, '开启两步验证');
    await expect(page).toHaveURL(link);
    await signOn('chenshi');
    await page.locator('[name=code]').fill(recoveryCodes!.split(' ')[0]!);
    await press(page, '验证并登录');
    await expect(page).toHaveURL(link);
  } finally {
    oidc.close();
  }
});

test("nginx passes WeCom's ownership file and an assistant's calls, but never on a cookie", async ({ page }) => {
  const root = `http://127.0.0.1:${nginx.port}`;
  await admin.call('POST /sysConfig/edit', { group: 'wecomSignOn', fileName: 'WW_verify_Ab1.txt', fileContent: 'Ab1' });
  expect(await (await fetch(`${root}/WW_verify_Ab1.txt`)).text()).toBe('Ab1');
  expect((await fetch(`${root}/WW_verify_other.txt`)).status).toBe(404);

  const { secret } = await admin.call('POST /account/tokens', { name: '助手' });
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${secret}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${root}/workbench/api/mcp`), { requestInit }));
  const { structuredContent } = await client.callTool({ name: 'search_notices', arguments: { keyword: '等保' } });
  expect(structuredContent).toMatchObject({
    rows: [{ title: TENDER.title, link: expect.stringContaining(`${root}/workbench/bidsDetails/`) }],
  });
  await client.close();
  await signIn(page, `${root}/workbench`, admin);
  expect((await page.request.post(`${root}/workbench/api/mcp`, { data: {} })).status()).toBe(401);
});

for (const [name, port] of [
  ['STARTTLS', 0],
  ['TLS', 465],
] as const) {
  test(`mail passes over ${name}, with the certificate checked`, async () => {
    test.skip(port > 0 && process.getuid?.() !== 0, 'Only root may listen on port 465');
    // The server refuses a password in the clear.
    const smtp = await startSmtpServer(port, { key: readFileSync(key), cert: readFileSync(cert), secure: port > 0 });
    try {
      await admin.call('POST /sysConfig/edit', smtp.config);
      await admin.call('POST /email/send', { to: 'a@example.com', subject: name, content: '正文' });
      await expect.poll(() => smtp.received.map(({ subject }) => subject)).toEqual([name]);
    } finally {
      await smtp.stop();
    }
  });
}

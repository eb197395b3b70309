import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { unsealData } from 'iron-session';
import { secretOf } from '@/lib/backend/platform/core/data-folder';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { freePort } from './support/free-port';
import { TENDER } from './support/notices';
import { expect, fillSignInForm, followTitle, rowsOf, scriptIsReady, test } from './support/test';
import { startWorkbench } from './support/workbench';

const USER_INFO = '/workbench/api/workbenches/companyUser/userInfo';

test('the token stays out of reach, a notice is inert, and logging out ends the session', async ({
  page,
  context,
  workbench,
}) => {
  const seen: Promise<string>[] = [];
  const hosts = new Set<string>();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('requestfinished', (request) => {
    const reply = request.response().then(async (it) => JSON.stringify(it?.headers()) + (await it?.text()));
    seen.push(reply.catch(() => ''));
  });
  const user = await workbench.addUser();
  await page.goto('/workbench/opportunityCheck?keyword=等保');
  await scriptIsReady(page);
  await fillSignInForm(page, user);
  await followTitle(page, TENDER.title);
  await expect(page.locator('article')).toContainText('网络安全等级保护测评');
  expect(await page.evaluate('window.noticeRan')).toBeUndefined();
  expect([...hosts]).toEqual([new URL(workbench.url).host]);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('article')).toBeVisible();
  await expect(page.getByRole('button').or(page.getByRole('navigation'))).toHaveCount(0);

  const cookie = (await context.cookies()).find(({ name }) => name === 'workbench_session')!;
  expect(cookie).toMatchObject({ httpOnly: true, secure: false, sameSite: 'Lax', path: '/workbench' });
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(7, 1);
  const password = secretOf(parseSettings(workbench.environment), 'SESSION_SECRET');
  const { token } = await unsealData<{ token: string }>(decodeURIComponent(cookie.value), { password });
  const asProgram = () => fetch(new URL(USER_INFO, workbench.url), { headers: { Websession: token } });
  expect((await asProgram()).status).toBe(200);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  const readable = [stored, await page.content(), ...(await Promise.all(seen))];
  expect(readable.length).toBeGreaterThan(10);
  expect(readable.filter((text) => text.includes(token))).toEqual([]);

  const signedIn = await page.request.post('/workbench/api/web/login', {
    data: { type: 'phone', phone: user.phone, password: user.password },
  });
  expect((await signedIn.json()).data).not.toHaveProperty('token');

  await context.addCookies([cookie]);
  await page.request.get('/workbench/api/workbenches/logout');
  expect((await asProgram()).status).toBe(401);
});

test('another origin cannot write, and a tampered cookie is signed out', async ({ page, context, signInAs }) => {
  await signInAs();
  const search = (origin: string) =>
    page.request.post('/workbench/api/workbenches/straw/subject/search', { data: {}, headers: { origin } });
  await page.goto('/workbench/index');
  expect((await search(new URL(page.url()).origin)).status()).toBe(200);
  const refused = await search('http://elsewhere.test');
  expect([refused.status(), (await refused.json()).message]).toEqual([403, expect.stringContaining('其他网站')]);

  const cookie = (await context.cookies()).find(({ name }) => name === 'workbench_session')!;
  await context.addCookies([{ ...cookie, value: `${cookie.value.slice(0, 90)}x${cookie.value.slice(90)}` }]);
  await page.goto('/workbench/opportunityCheck');
  await expect(page).toHaveURL('/workbench/login?redirect=%2FopportunityCheck');
});

test('a user with 300 permissions has a small cookie', async ({ page, context, workbench, signInAs }) => {
  const permissions = Array.from({ length: 300 }, (_, at) => `feature${at}:query`);
  const roleId = await workbench.addRole(['notice:query', ...permissions]);
  await signInAs(roleId);
  await page.goto('/workbench/opportunityCheck?keyword=等保');
  await expect(rowsOf(page)).toHaveCount(2);
  expect((await context.cookies()).map(({ value }) => value).join('').length).toBeLessThan(1000);
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('an unknown notice is a 404, and a page without permission a 403', async ({ page, workbench, signInAs }) => {
    await signInAs();
    expect((await page.goto('/workbench/bidsDetails/unknown'))!.status()).toBe(404);
    await expect(page.getByText('这条公告不存在')).toBeVisible();
    await signInAs(await workbench.addRole([]));
    expect((await page.goto('/workbench/opportunityCheck'))!.status()).toBe(403);
    await expect(page.getByText('抱歉，你无权访问该页面')).toBeVisible();
  });

  test('with the API down, pages and a WeChat scan say so, and the user stays signed in', async ({
    page,
    request,
    workbench,
    signInAs,
  }) => {
    await signInAs();
    const SESSION_SECRET = secretOf(parseSettings(workbench.environment), 'SESSION_SECRET');
    const API_BASE_URL = `http://127.0.0.1:${await freePort()}`;
    const cutOff = await startWorkbench({ SESSION_SECRET, API_BASE_URL }, ['--only', 'web']);
    try {
      expect((await page.goto(`${cutOff.url}/opportunityCheck?keyword=等保`))!.status()).toBe(503);
      await expect(page.getByText('暂时连不上后端服务')).toBeVisible();
      expect((await page.request.get(`${cutOff.url}/api/health`)).status()).toBeGreaterThanOrEqual(502);
      // The message that a scan leaves is read where the API is up, so that it cannot be the page's own.
      const scan = await request.get(`${cutOff.url}/api/sign-on-return?code=scanned&state=issued`, { maxRedirects: 0 });
      expect(scan.headers().location).toMatch(/^\/workbench\/login\?/);
      expect(await (await request.get(scan.headers().location)).text()).toMatch(/>后端未启动或代理错误</);
    } finally {
      await cutOff.stop();
    }
    // Cookies take no notice of the port, so this is the same session.
    await page.goto('/workbench/opportunityCheck?keyword=等保');
    await expect(rowsOf(page)).toHaveCount(2);
  });
});

test('an upload that is refused early does not hold up the next request on its connection', async ({ workbench }) => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  async function statusOf(path: string, body?: Buffer) {
    const upload = body && { method: 'POST', headers: { 'content-type': 'multipart/form-data; boundary=x' } };
    const sent = request(`${workbench.url}/api${path}`, { agent, ...upload }).end(body);
    const [reply] = await once(sent, 'response');
    return reply.resume().statusCode;
  }
  expect([await statusOf('/nothing', Buffer.alloc(20_000_000)), await statusOf('/health')]).toEqual([404, 200]);
  agent.destroy();
});

import { test as base, expect, type Page } from '@playwright/test';
import { workbenchAt, type User, type Workbench } from './workbench';

export { expect };

/** Nothing may scroll sideways at this width. */
export const NARROWEST = 360;

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

interface Fixtures {
  /** Signs the page in to the shared workbench as a new user. */
  signInAs(role?: string): Promise<User>;
}

/** It takes rows through its API, which saves starting the command each time. */
function sharedWorkbench(): Workbench {
  const workbench = workbenchAt(...(JSON.parse(process.env.SHARED_WORKBENCH!) as Parameters<typeof workbenchAt>));
  let feeder: User | undefined;
  async function importRows(notices: object[]) {
    feeder ??= await workbench.addUser('administrator', '数据接入');
    expect(await feeder.call('POST /workbenches/import/batch', { notices })).toMatchObject({ refusals: [] });
  }
  return { ...workbench, importRows };
}

export const test = base.extend<Fixtures, { workbench: Workbench }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  workbench: [({}, provide) => provide(sharedWorkbench()), { scope: 'worker' }],

  baseURL: ({ workbench }, provide) => provide(new URL(workbench.url).origin),

  signInAs: ({ page, workbench }, provide) =>
    provide(async (role) => {
      const user = await workbench.addUser(role);
      await signIn(page, workbench.url, user);
      return user;
    }),

  /** Any test fails when its page throws or breaks the content security policy. */
  page: async ({ page }, provide) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`));
    page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    await provide(page);
    expect(faults).toEqual([]);
  },
});

/** Signs in through the gateway, without the form. */
export async function signIn(page: Page, url: string, { phone, password }: { phone: string; password: string }) {
  const reply = await page.request.post(`${url}/api/web/login`, { data: { type: 'phone', phone, password } });
  expect(await reply.json()).toMatchObject({ success: true });
}

export async function fillSignInForm(page: Page, { phone, password }: { phone: string; password: string }) {
  await page.locator('input[name=phone]:visible').fill(phone);
  await page.locator('input[name=password]:visible').fill(password);
  await page.getByRole('button', { name: '立即登录' }).click();
}

export async function scriptIsReady(page: Page) {
  await expect(page.locator('body[data-script]')).toBeAttached();
}

/** A list's rows, whether they are a table, cards or the Data Grid. */
export const rowsOf = (page: Page) => page.locator('main :is(tr, [role=row])[data-id]');

export async function expectNoSidewaysScroll(page: Page) {
  const widths = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(widths).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** Goes from the search to a notice's own page. A wide screen with script opens it beside the list first. */
export async function followTitle(page: Page, title: string | RegExp) {
  await rowsOf(page).getByRole('link', { name: title }).click();
  await page.waitForURL(/bidsDetails|notice=/);
  if (page.url().includes('notice=')) await page.getByRole('link', { name: '完整页面' }).click();
}

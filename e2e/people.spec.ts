import { expectAccessible } from './support/axe';
import { expect, fillSignInForm, rowsOf, scriptIsReady, test } from './support/test';

test('an administrator makes a department, a role and a user, who sees only what was granted', async ({
  page,
  context,
  signInAs,
}) => {
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const panel = (name: string) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
  async function open(path: string) {
    await page.goto(`/workbench${path}`);
    await scriptIsReady(page);
  }
  await signInAs('administrator');

  await open('/system/organisations');
  await press('添加部门');
  await dialog.getByLabel('部门名称').fill('政企一部');
  await press('保存');
  await expect(rowsOf(page).filter({ hasText: '政企一部' })).toHaveCount(1);

  await open('/system/roles');
  await press('添加角色');
  await dialog.getByLabel('角色名称').fill('部门助理');
  await press('添加并授权');
  await page.getByRole('group', { name: '用户管理' }).getByLabel('查询').check();
  await page.getByRole('group', { name: '用户管理' }).getByLabel('导出').check();
  await page.getByLabel('本部门', { exact: true }).check();
  for (const name of ['菜单和按钮权限', '数据范围']) {
    await Promise.all([
      page.waitForResponse(/sysRole\/grant/),
      panel(name).getByRole('button', { name: '保存' }).click(),
    ]);
  }
  await expectAccessible(page);

  await open('/system/users');
  await press('导入');
  const buffer = Buffer.from('姓名,手机号,部门\n陆一,13612340002,政企一部\n');
  await dialog.getByLabel('表格文件').setInputFiles({ name: '名单.csv', mimeType: 'text/csv', buffer });
  await press('开始导入');
  await expect(dialog).toContainText('新增 1 人');
  await press('完成');
  await press('添加用户');
  await dialog.getByLabel('姓名').fill('苏禾');
  await dialog.getByLabel('手机号').fill('13612340001');
  await dialog.getByRole('combobox').selectOption({ label: '政企一部' });
  await dialog.getByLabel('销售').uncheck();
  await dialog.getByLabel('部门助理').check();
  await expectAccessible(page);
  await press('添加');
  const password = await dialog.locator('code').innerText();

  await context.clearCookies();
  await page.goto('/workbench/userManagement');
  await fillSignInForm(page, { phone: '13612340001', password });
  await dialog.getByLabel('旧密码').fill(password);
  for (const label of ['新密码', '确认密码']) await dialog.getByLabel(label).fill('Chosen-pass-2');
  await press('确认修改');
  await expect(rowsOf(page)).toContainText(['苏禾', '陆一']);
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(page.getByRole('link', { name: '实时标讯' })).toHaveCount(0);
  await expect(page.getByRole('button', { name: /添加用户|导入/ })).toHaveCount(0);

  const exportButton = page.getByRole('link', { name: '导出', exact: true });
  await page.route('**/sysUser/export*', async (route) => {
    await expect(page.locator('main').getByRole('progressbar')).toBeVisible();
    await route.continue();
  });
  const [download] = await Promise.all([page.waitForEvent('download'), exportButton.click()]);
  expect(download.suggestedFilename()).toBe('用户.xlsx');
  await expect(page.locator('main').getByRole('progressbar')).toBeHidden();

  for (const path of ['opportunityCheck', 'system/roles'])
    expect((await page.goto(`/workbench/${path}`))!.status()).toBe(403);
});

test('the applications follow a change of rights with the next link, without a reload', async ({
  page,
  workbench,
  signInAs,
}) => {
  const [{ id, name, phone }, admin] = [await signInAs('sales'), await workbench.addUser('administrator')];
  await page.goto('/workbench/keyProjects');
  await scriptIsReady(page);
  const system = page.locator('header').getByText('系统管理');
  await expect(system).toHaveCount(0);
  await admin.call('POST /sysUser/edit', { id, name, phone, roleIds: ['manager'] });
  await page.locator('nav a[href$="/opportunityCheck"]:visible').first().click();
  await expect(system.first()).toBeAttached();
});

import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { up as moveCooperation } from '@/lib/backend/platform/store/migrations/1800-menu-tabs';
import { seedMenus } from './seed';
import type { MenuRow } from './tables';

describeOnBothDatabases('menus', (dialect) => {
  let bench: TestWorkbench;
  let admin: TestUser;
  let sales: TestUser;
  const pathsOf = async (user: Pick<TestUser, 'call'>, application?: string) =>
    (await user.call('GET /web/userMenus', { application })).map(({ path }) => path);
  const add = (id: string, row: Partial<MenuRow>) =>
    bench.db
      .insertInto('menus')
      .values({
        id,
        code: id,
        name: id,
        application: 'tender',
        kind: 'frame',
        sort: 1,
        visible: 1,
        status: 'on',
        ...row,
      })
      .execute();

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    [admin, sales] = [await bench.signIn(), await bench.signIn('sales')];
  });
  afterAll(() => bench.close());

  test("an entry has the specification's shape, and a group leads to its first page", async () => {
    const items = await sales.call('POST /sysMenu/change', { application: 'tender' });
    const group = items.find(({ path }) => path === '/businessOpportunity')!;
    expect(items[0]).toMatchObject({ pid: '0', path: '/index', hidden: false, meta: { icon: 'Home', show: true } });
    expect(group).toMatchObject({ component: 'group', redirect: '/opportunityCheck', meta: { title: '商机发现' } });
    expect(items.find(({ pid }) => pid === group.id)?.meta.title).toBe('实时标讯');
  });

  test('kin share an entry, which leaves at most 18, until an administrator parts them', async () => {
    const menu = (user: TestUser) => user.call('GET /web/userMenus', { application: 'tender' });
    async function hostOf(path: string, user = admin) {
      const items = await menu(user);
      const { tabOf } = items.find((item) => item.path === path)!.meta;
      return items.find(({ id }) => id === tabOf)?.path;
    }
    const change = (router: string, row: Partial<MenuRow>) =>
      bench.db.updateTable('menus').set(row).where('router', '=', router).execute();
    const entries = (await menu(admin)).filter(({ component, meta }) => component === 'page' && !meta.tabOf);
    expect(entries.length).toBeLessThanOrEqual(18);
    const specified = [
      '/opportunityCheck',
      '/bidsNotice',
      '/tenderer',
      '/purchaser',
      '/winnerCheck',
      '/dataReport',
      '/industryReport',
    ];
    expect(entries.map(({ path }) => path)).toEqual(expect.arrayContaining(specified));
    expect(await hostOf('/coverage')).toBe('/sources');
    expect(await hostOf('/coverage', sales)).toBeUndefined();

    await change('/bidsNotice', { visible: 0 });
    expect(await hostOf('/approvals')).toBe('/planToBuild');

    const groupId = async (path: string) => (await menu(admin)).find((item) => item.path === path)!.id;
    await change('/cooperation', { parentId: await groupId('/customers') });
    await moveCooperation(bench.db);
    expect(await hostOf('/cooperation')).toBeUndefined();
    await change('/cooperation', { parentId: await groupId('/bigData') });
    await moveCooperation(bench.db);
    expect(await hostOf('/cooperation')).toBe('/supplierCompare');
  });

  test('one call gives the frame what the separate calls would, and a visitor only the menu', async () => {
    expect(await sales.call('GET /web/site')).toEqual({
      officialSite: null,
      setUp: null,
      menus: await sales.call('GET /web/userMenus'),
      unread: await sales.call('GET /inbox/unread'),
      dictionaries: await sales.call('GET /sysDictType/tree'),
    });
    expect(await bench.visitor.call('GET /web/site')).toMatchObject({
      menus: [{ path: '/index' }],
      unread: null,
      dictionaries: null,
    });
  });

  test('a visitor and a role without permissions get only public pages, and no empty group', async () => {
    await bench.db.insertInto('roles').values({ id: 'guest', name: '访客', dataScope: 'self' }).execute();
    const guest = await bench.signIn('guest');
    expect(await pathsOf(bench.visitor)).toEqual(['/index']);
    expect(await pathsOf(guest)).not.toContain('/businessOpportunity');
    expect((await guest.send('POST /sysMenu/change', { application: 'system' })).status).toBe(403);
  });

  test('applications follow from the menus, the default one first', async () => {
    const apps = async () => (await sales.call('GET /workbenches/companyUser/userInfo')).apps;
    expect(await apps()).toEqual([
      { code: 'tender', name: '标讯工作台' },
      { code: 'operator', name: '运营商工作台' },
    ]);
    await bench.db.updateTable('apps').set({ isDefault: 0 }).execute();
    await bench.db.updateTable('apps').set({ isDefault: 1, name: '政企' }).where('code', '=', 'operator').execute();
    expect((await apps())[0]).toEqual({ code: 'operator', name: '政企' });
  });

  test('a start does not bring back a deleted entry', async () => {
    await bench.db
      .updateTable('menus')
      .set({ status: 'deleted' })
      .where('router', '=', '/businessOpportunity')
      .execute();
    await seedMenus(bench.db, 0);
    expect(await pathsOf(sales, 'tender')).not.toContain('/opportunityCheck');
  });

  test('frames and links show only to the roles that were granted them', async () => {
    await add('wiki', { kind: 'link', link: 'http://wiki.test/' });
    await add('board', { link: 'http://bi.test/a?token=&x=1' });
    expect(await pathsOf(admin)).toEqual(expect.arrayContaining(['http://wiki.test/', '/frame/board']));
    expect((await sales.send('POST /web/frame/open', { id: 'board' })).status).toBe(403);
    expect((await sales.send('POST /web/frame/open', { id: 'none' })).status).toBe(404);
    await bench.db.insertInto('roleMenus').values({ roleId: 'sales', menuId: 'wiki' }).execute();
    const outside = (await sales.call('GET /web/userMenus')).filter(({ meta }) => meta.link);
    expect(outside).toMatchObject([{ path: 'http://wiki.test/', meta: { target: '_blank' } }]);
  });

  test('a ticket goes only to an allowed host, and works once within a minute', async () => {
    await add('report', { link: 'http://bi.test/#/a?token&x=1' });
    await add('plain', { link: 'http://bi.test/?tokenless=1' });
    const open = (id = 'report') => admin.call('POST /web/frame/open', { id });
    const newTicket = async () => /token=([\w-]+)&x=1$/.exec((await open()).url)![1]!;
    const redeem = (ticket: string) => bench.visitor.send('POST /web/frame/redeem', { ticket });
    expect(await open()).toMatchObject({ url: 'http://bi.test/#/a?token&x=1', ticketWithheld: true });

    await admin.call('POST /sysConfig/edit', { group: 'site', ticketHosts: 'http://BI.test/pasted' });
    expect((await open('plain')).url).toBe('http://bi.test/?tokenless=1');
    const [first, second] = [await newTicket(), await newTicket()];
    bench.clock.time += 59_999;
    expect((await redeem(first)).data).toMatchObject({ host: 'bi.test', user: { id: admin.userId } });
    expect((await redeem(first)).status).toBe(403);
    bench.clock.time += 1;
    expect((await redeem(second)).status).toBe(403);
  });
});

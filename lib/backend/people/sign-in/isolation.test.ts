import { openDeliveryBench, type DeliveryBench } from '@/lib/backend/messaging/delivery/testing/suite';
import { tender } from '@/lib/backend/records/projects/testing/notices';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';
import { contract, type Route } from '@/lib/contract';
import type { Call } from '@/lib/contract/call';
import { toRequest } from '@/lib/domain/route';
import { MINUTE } from '@/lib/domain/time';

/** Stands in all that the owner types, and in no notice. */
const MARK = '玄鹤';
const routes = Object.keys(contract) as Route[];

/** The calls that each kind of row is reached through, so that a new call is tried without being listed. */
const AREAS = {
  subscription: /\/(subscriptions|feeds)\//,
  order: /\/(order|sysFileInfo)\//,
  pursuit: /\/pursuit\//,
  customer: /\/customer\//,
  watch: /\/monitor\//,
  channel: /\/delivery\//,
  token: /\/account\/(sessions|tokens)/,
  file: /\/sysFileInfo\//,
};

describeOnBothDatabases("another user's rows", (dialect) => {
  let workbench: DeliveryBench;
  const ids = {} as Record<keyof typeof AREAS, string>;
  let owner: TestUser;
  let noticeId: string;

  async function textOf(user: TestUser, route: Route, input?: object) {
    const { address, ...init } = toRequest(route, input);
    const reply = await user.request(address, init);
    return reply.ok ? reply.text() : '';
  }

  async function exported(user: TestUser, kind: string, more: object = {}) {
    const offer = await user.call('GET /workbenches/order/offer', { kind } as never);
    const columns = offer.columns.map(({ key }) => key);
    return textOf(user, 'GET /workbenches/order/export', { kind, columns, format: 'csv', ...more });
  }

  async function calendar(user: TestUser) {
    const { address } = await user.call('POST /feeds/open', { kind: 'calendar' });
    return (await workbench.visitor.request(address.slice(address.indexOf('/feeds/')))).text();
  }

  /** Every list, search, export and feed in which the rows show. */
  const listings = async (user: TestUser) => ({
    subscriptions: await textOf(user, 'GET /subscriptions/list'),
    orders: await textOf(user, 'GET /workbenches/order/page'),
    pursuits: await textOf(user, 'GET /workbenches/pursuit/page', { ownerId: owner.userId }),
    board: await textOf(user, 'GET /workbenches/pursuit/board'),
    followers: await textOf(user, 'GET /workbenches/pursuit/ofNotice/{id}', { id: noticeId }),
    customers: await textOf(user, 'GET /workbenches/customer/page', { managerId: owner.userId }),
    watches: await textOf(user, 'POST /workbenches/company/monitor/searchCompanyList', {}),
    channels: await textOf(user, 'GET /delivery/overview'),
    tokens: await textOf(user, 'GET /account/tokens'),
    customerExport: await exported(user, 'customers'),
    noticeExport: await exported(user, 'notices'),
    calendar: await calendar(user),
  });

  const showing = async (user: TestUser) =>
    Object.entries(await listings(user)).map(([name, text]) => [name, text.includes(MARK)] as const);

  const stored = () =>
    Promise.all([
      ...(['subscriptions', 'orders', 'pursuits', 'customers', 'watches', 'channels', 'files'] as const).map((table) =>
        workbench.db.selectFrom(table).selectAll().where('id', 'in', Object.values(ids)).execute(),
      ),
      workbench.db.selectFrom('pursuitEvents').selectAll().where('pursuitId', '=', ids.pursuit).execute(),
      owner.call('GET /account/tokens'),
      owner.call('GET /feeds/address', { kind: 'subscription', subject: ids.subscription }),
    ]);

  beforeAll(async () => {
    workbench = await openDeliveryBench(dialect);
    const { db, administrator } = workbench;
    const departments = ['east', 'west'].map((id) => ({ id, name: id, parentId: 'root' }));
    await db.insertInto('organisations').values(departments).execute();
    owner = await workbench.signIn('sales', 'east');
    await db.updateTable('users').set({ name: MARK }).where('id', '=', owner.userId).execute();
    const buyer = '青岚市第一中学';
    noticeId = (await workbench.store([tender('2026-05-06', '2026-05-27', { buyer })])).ids[0]!;

    const subscription = { name: MARK, filter: { keyword: '中学' }, mode: 'instant' as const, channels: ['bell'] };
    ids.subscription = (await owner.call('POST /subscriptions/save', subscription)).id;
    await owner.call('POST /feeds/open', { kind: 'subscription', subject: ids.subscription });
    ids.pursuit = (await owner.call('POST /workbenches/pursuit/follow', { ids: [noticeId] })).ids[0]!;
    const step = { nextStep: MARK, nextStepOn: '2026-05-12' };
    await owner.call('POST /workbenches/pursuit/plan', { id: ids.pursuit, version: 1, ...step });
    ids.customer = (await owner.call('POST /workbenches/customer/add', { name: buyer, note: MARK })).id;
    const watch = { companyName: buyer, kind: 'customer' as const, group: MARK };
    ids.watch = (await owner.call('POST /workbenches/company/monitor/save', watch)).id;
    ids.channel = await workbench.addRobot(owner, 'wecomRobot', { name: MARK });
    await owner.call('POST /account/tokens', { name: MARK });
    ids.token = (await owner.call('GET /account/tokens'))[0]!.id;
    ids.order = (await owner.call('POST /workbenches/order/add', { kind: 'customers', format: 'csv' })).id;
    const form = new FormData();
    form.set('file', new File([MARK], `${MARK}.txt`));
    ids.file = (await administrator.call('POST /sysFileInfo/upload', form)).id;
  }, 60_000);
  afterAll(() => workbench.close());

  test('show to their owner in every list, export and feed', async () => {
    expect((await showing(owner)).filter(([, shows]) => !shows)).toEqual([]);
  });

  test.each([
    ['a colleague', 'sales', 'east'],
    ["another department's manager", 'manager', 'west'],
  ])('can be neither read nor changed by %s', async (_who, role, department) => {
    const other = await workbench.signIn(role, department);
    const before = await stored();
    expect((await showing(other)).filter(([, shows]) => shows)).toEqual([]);
    expect(await exported(other, 'customers', { ids: [ids.customer] })).not.toContain(MARK);
    const search = await other.send('POST /workbenches/straw/subject/search', { customerId: ids.customer });
    expect(search.data?.rows ?? []).toEqual([]);

    const surprises: string[] = [];
    for (const [kind, area] of Object.entries(AREAS)) {
      const id = ids[kind as keyof typeof AREAS];
      const given = {
        ...{ id, ids: [id], subject: id, customerId: id, token: id, toId: other.userId, managerId: other.userId },
        ...{ name: '青岚市第二中学', note: '备注', enabled: false, stage: 'submitted', filter: {}, mode: 'instant' },
        ...{ channels: ['bell'], version: kind === 'pursuit' ? 2 : 1 },
        kind: { subscription: 'subscription', order: 'customers', watch: 'rival' }[kind],
      };
      const namesRow = (route: Route) => {
        const { shape = {} } = (contract[route] as Call).input as { shape?: object };
        return ['id', 'ids', 'subject'].some((field) => field in shape);
      };
      const tried = routes.filter((route) => area.test(route) && namesRow(route));
      expect(tried).not.toEqual([]);
      for (const route of tried) if ((await textOf(other, route, given)).includes(MARK)) surprises.push(route);
    }
    expect(surprises).toEqual([]);
    expect(await stored()).toEqual(before);
    expect(workbench.texts()).toEqual([]);
  });

  test('are closed to their owner too once frozen: token, feeds and deliveries', async () => {
    const { secret } = await owner.call('POST /account/tokens', { name: '脚本' });
    const feeds = [{ kind: 'calendar' }, { kind: 'subscription', subject: ids.subscription }] as const;
    const opened = await Promise.all(feeds.map((feed) => owner.call('POST /feeds/open', feed)));
    const subscription = { name: '群', filter: { keyword: '中学' }, mode: 'instant' as const, channels: [ids.channel] };
    await owner.call('POST /subscriptions/save', subscription);
    async function stillWorking(buyer: string, number: string) {
      await workbench.store([tender('2026-05-10', '2026-05-30', { buyer, number })]);
      await workbench.pass(2, 5 * MINUTE);
      const replies = await Promise.all([
        workbench.clientFor(secret).request('/subscriptions/list'),
        ...opened.map(({ address }) => workbench.visitor.request(address.slice(address.indexOf('/feeds/')))),
      ]);
      return [...replies.map(({ ok }) => ok), workbench.texts().length > 0];
    }
    expect(await stillWorking('青岚市第三中学', 'QL2026-ZB-0003')).toEqual([true, true, true, true]);
    await workbench.administrator.call('POST /sysUser/disable', { ids: [owner.userId] });
    expect(await stillWorking('青岚市第四中学', 'QL2026-ZB-0004')).toEqual([false, false, false, false]);
  });
});

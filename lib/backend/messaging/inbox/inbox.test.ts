import { inboxChannels } from '@/lib/backend/messaging/outbox/channels';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, PASSWORD, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { DAY } from '@/lib/domain/time';
import { markSubjectRead, notify, verbatim, type News } from './notify';
import { tidyInbox } from './tidy';

describeOnBothDatabases('the inbox', (dialect) => {
  let bench: TestWorkbench;
  const tell = (user: TestUser, text: string, more: Partial<News> = {}) =>
    notify(bench.db, { kind: 'security', to: [user.userId], title: verbatim(text), ...more }, bench.clock.now());
  const titles = async (user: TestUser) => (await user.call('GET /inbox/page')).rows.map(({ title }) => title);
  const unread = (user: TestUser) => user.call('GET /inbox/unread');

  beforeAll(async () => void (bench = await openTestWorkbench(dialect)));
  afterAll(() => bench.close());

  test('items are private, newest first, one a subject, and typed text stays text', async () => {
    const [user, other] = [await bench.signIn('sales'), await bench.signIn('sales')];
    await tell(user, '一', { subject: 'a' });
    await tell(user, '又一', { subject: 'a' });
    await tell(user, '<b>{二}');
    expect(await titles(user)).toEqual(['<b>{二}', '一']);
    expect(await titles(other)).toEqual([]);

    const { id } = (await user.call('GET /inbox/page')).rows[0]!;
    await other.call('POST /inbox/read', { id });
    expect(await unread(user)).toEqual({ notices: 0, messages: 2, todos: 0 });
    await user.call('POST /inbox/read', { id });
    expect((await unread(user)).messages).toBe(1);
    await markSubjectRead(bench.db, { userId: user.userId, kind: 'security', subject: 'a' }, 1);
    expect((await unread(user)).messages).toBe(0);
  });

  test("a changed password is reported in the reader's language", async () => {
    const user = await bench.signIn('sales');
    await user.call('POST /workbenches/companyUser/updatePwd', { oldPwd: PASSWORD, newPwd: 'Other-pass-2' });
    expect(await titles(user)).toEqual(['你的登录密码已修改']);
    await bench.db.updateTable('users').set({ locale: 'en' }).where('id', '=', user.userId).execute();
    expect(await titles(user)).toEqual(['Your password was changed']);
  });

  test('a registration is a to-do for every approver until one decides it', async () => {
    const [first, second, sales] = [await bench.signIn(), await bench.signIn(), await bench.signIn('sales')];
    await bench.visitor.call('POST /web/register', { name: '许新', phone: '13700000009', password: PASSWORD });
    await second.call('POST /inbox/read');
    expect([(await unread(second)).todos, (await unread(sales)).todos]).toEqual([1, 0]);
    const [request] = (await first.call('GET /sysUser/registrations')).rows;
    await first.call('POST /sysUser/refuse', { id: request!.id });
    expect(await titles(second)).toEqual([]);
  });

  test('preferences choose the channels, but cannot silence a mandatory kind', async () => {
    const deliver = jest.fn(async () => {});
    inboxChannels.push({ name: 'pigeon', label: 'inbox.bell', onByDefault: false, deliver });
    const user = await bench.signIn();
    await user.call('POST /inbox/preferences', { security: [], registration: ['pigeon'] });
    await tell(user, '安全');
    await tell(user, '注册', { kind: 'registration' });
    inboxChannels.pop();
    expect(await titles(user)).toEqual(['安全']);
    expect(deliver.mock.calls).toEqual([[bench.db, [user.userId], { title: verbatim('注册') }, bench.clock.now()]]);
    expect((await user.send('POST /inbox/preferences', { weather: [] })).message).toContain('weather');
  });

  test('after 180 days only to-dos are kept', async () => {
    const user = await bench.signIn();
    await tell(user, '旧消息');
    await tell(user, '旧待办', { kind: 'registration' });
    await tidyInbox.run({}, { ...bench, clock: { now: () => bench.clock.time + 181 * DAY } } as never);
    expect(await titles(user)).toEqual(['旧待办']);
  });
});

import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY, MINUTE } from '@/lib/domain/time';
import { deviceName } from './devices';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

function upload(content: BlobPart) {
  const form = new FormData();
  form.set('file', new File([content], '头像.png'));
  return form;
}

test.each([
  ['Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/120.0.0.0 Safari/537.36', 'Chrome · Windows'],
  ['Mozilla/5.0 (iPhone) Mobile/15E148 wxwork/4.1.30 MicroMessenger/7.0.1', 'WeCom · iOS'],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.42', 'WeChat · iOS'],
  ['curl/8.5.0', 'curl/8.5.0'],
  ['', null],
])('the device %s is %s', (userAgent, name) => expect(deviceName(userAgent)).toBe(name));

describeOnBothDatabases("one's account", (dialect) => {
  const { workbench, admin, logIn, codeFor } = sharedWorkbench(dialect);

  test('name, language and default region are kept, and replies follow the language', async () => {
    const user = await workbench.signIn('sales');
    const region = () => user.call('GET /workbenches/straw/subject/subject/defRegion');
    const profile = { name: ' 林青 ', locale: 'en', defaultRegion: '3302' } as const;
    expect(await region()).toBeNull();
    await user.call('POST /account/profile', profile);
    expect(await region()).toEqual({ code: '3302', name: '浙江·宁波' });
    expect(await user.call('GET /account/profile')).toMatchObject({ name: '林青', roles: ['Sales'] });
    expect((await user.send('POST /account/profile', { ...profile, defaultRegion: '3399' })).status).toBe(400);
    await user.call('POST /account/profile', { ...profile, defaultRegion: '' });
    expect(await region()).toBeNull();
  });

  test('an avatar is an image of at most 2 MB, and leaves no file behind', async () => {
    const send = async (content: BlobPart) => (await admin.send('POST /account/avatar', upload(content))).status;
    expect([await send(PNG), await send(PNG)]).toEqual([200, 200]);
    expect([await send('<svg/>'), await send(''), await send(Buffer.alloc(2 ** 21 + 1, PNG))]).toEqual([400, 400, 413]);
    const { headimgUrl } = await admin.call('GET /workbenches/companyUser/userInfo');
    const image = await admin.request(headimgUrl!.replace('/workbench/api', ''));
    expect([image.headers.get('content-type'), Buffer.from(await image.arrayBuffer())]).toEqual(['image/png', PNG]);
    await admin.call('DELETE /account/avatar');
    expect(await workbench.db.selectFrom('files').select('id').execute()).toEqual([]);
  });

  test('devices are listed and signed out, by their owner only', async () => {
    const user = await workbench.signIn('sales');
    const older = (await logIn(user.phone)).data.token;
    workbench.clock.time += MINUTE;
    const newer = (await logIn(user.phone)).data.token;
    const devices = await user.call('GET /account/devices');
    expect(devices.map(({ current }) => current)).toEqual([true, false, false]);
    expect((await admin.send('DELETE /account/sessions/{id}', { id: devices[1]!.id })).status).toBe(404);
    await user.call('DELETE /account/sessions/{id}', { id: devices[1]!.id });
    expect([await codeFor(newer), await codeFor(older)]).toEqual([1011006, 200]);
    await user.call('DELETE /account/devices');
    expect([await codeFor(older), await codeFor(user.token)]).toEqual([1011006, 200]);
  });

  test('recent views are the last thirty, each once, and private', async () => {
    const user = await workbench.signIn('readOnly');
    const { ids } = await workbench.store(
      Array.from({ length: 31 }, (_, index) => ({ title: `青岚市第${index}项目` })),
    );
    for (const id of [...ids, ids[5]!, 'unknown']) {
      workbench.clock.time += 1;
      await user.call('POST /account/views', { id });
    }
    const views = await user.call('GET /account/views');
    expect([views.length, views[0]!.id, views.at(-1)!.id]).toEqual([30, ids[5], ids[1]]);
    expect(await admin.call('GET /account/views')).toEqual([]);
    await user.call('DELETE /account/views');
    expect(await user.call('GET /account/views')).toEqual([]);
  });

  test("a personal token has its owner's rights until it is revoked or expires, and makes no others", async () => {
    const user = await workbench.signIn('sales');
    const revoked = (await user.call('POST /account/tokens', { name: '旧脚本' })).secret;
    const [listed] = await user.call('GET /account/tokens');
    expect(listed).toMatchObject({ name: '旧脚本', lastUsedAt: null, expiresAt: workbench.clock.time + 90 * DAY });
    await user.call('DELETE /account/sessions/{id}', { id: listed!.id });
    expect(await codeFor(revoked)).toBe(1011006);

    const { secret } = await user.call('POST /account/tokens', { name: '日报', days: '30' });
    const program = workbench.clientFor(secret);
    expect((await program.send('POST /workbenches/straw/subject/search')).status).toBe(200);
    expect((await program.send('GET /sysUser/page')).status).toBe(403);
    expect((await program.send('POST /account/tokens', { name: '再来一个' })).status).toBe(403);
    expect(await user.call('GET /account/tokens')).toMatchObject([{ lastUsedAt: workbench.clock.time }]);
    workbench.clock.time += 30 * DAY;
    expect(await codeFor(secret)).toBe(1011008);
  });
});

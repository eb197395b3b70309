import { wechatConfig } from '@/lib/backend/people/providers/wechat';
import { registrationConfig } from '@/lib/backend/people/sign-in/config';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { configGroups } from '@/lib/backend/main/registry/config';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { addressEntry, listEntry, numberEntry } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';

const explained = { label: 'config.wechat.appId', help: 'config.wechat.appIdHelp' } as const;

test('entries take values as people type them', () => {
  const days = numberEntry({ ...explained, initial: 1, min: 1, max: 5000 }).schema;
  expect(days.parse('１,２００')).toBe(1200);
  expect(['0', '', '1.5', 'x'].filter((typed) => days.safeParse(typed).success)).toEqual([]);

  const hosts = listEntry({ ...explained, initial: [] }).schema;
  expect(hosts.parse('a.test，b.test\r\n c.test\n')).toEqual(['a.test', 'b.test', 'c.test']);

  const address = addressEntry({ ...explained, initial: '' }).schema;
  const typed = [' https://a.test/x ', '', 'javascript:alert(1)', 'a.test', 'http://'];
  expect(typed.map((text) => address.safeParse(text).data)).toEqual([
    'https://a.test/x',
    '',
    undefined,
    undefined,
    undefined,
  ]);
});

test('groups have names of their own, and every default passes its check', () => {
  expect(new Set(configGroups.map(({ name }) => name)).size).toBe(configGroups.length);
  for (const { schema, initial } of configGroups.flatMap(({ entries }) => Object.values(entries))) {
    expect(schema.parse(initial)).toEqual(initial);
  }
});

describeOnBothDatabases('config', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);

  test('a change applies at once, a bad one changes nothing, and a reset brings the default back', async () => {
    await admin.call('POST /sysConfig/edit', { group: 'registration', open: 'false' });
    const refused = await admin.send('POST /sysConfig/edit', { group: 'registration', open: 'perhaps' });
    expect(refused).toMatchObject({ status: 400, fields: { open: expect.any(String) } });
    expect(await readConfig(workbench, registrationConfig)).toEqual({ open: false });

    await admin.call('POST /sysConfig/reset', { group: 'registration' });
    expect(await readConfig(workbench, registrationConfig)).toEqual({ open: true });
    expect((await admin.send('POST /sysConfig/edit', { group: 'nothing' })).status).toBe(404);
  });

  test('no secret is stored, logged or shown in the clear', async () => {
    for (const { name: group, entries } of configGroups) {
      const secrets = Object.keys(entries).filter((name) => entries[name]!.control === 'secret');
      await admin.call('POST /sysConfig/edit', {
        group,
        ...Object.fromEntries(secrets.map((name) => [name, 'hush-hush'])),
      });
    }
    const stored = await workbench.db.selectFrom('config').selectAll().execute();
    const logged = await workbench.db.selectFrom('operations').selectAll().execute();
    expect(JSON.stringify([stored, logged, await admin.call('GET /sysConfig/list')])).not.toContain('hush-hush');
    expect((await readConfig(workbench, wechatConfig)).appSecret).toBe('hush-hush');
  });

  test('an empty secret keeps the stored one, which another key cannot read', async () => {
    await admin.call('POST /sysConfig/edit', { group: 'wechat', appSecret: '密钥' });
    await admin.call('POST /sysConfig/edit', { group: 'wechat', appId: 'wx1', appSecret: '' });
    expect(await readConfig(workbench, wechatConfig)).toEqual({ appId: 'wx1', appSecret: '密钥' });

    const rekeyed = { db: workbench.db, settings: { ...workbench.settings, WORKBENCH_KEY: 'k'.repeat(32) } };
    expect(await readConfig(rekeyed, wechatConfig)).toEqual({ appId: 'wx1', appSecret: '' });
  });
});

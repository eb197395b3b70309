import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { restoreBackup } from '@/lib/backend/admin/backup/restore';
import { openAsItIs, openServices } from '@/lib/backend/main/open';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Services } from '@/lib/backend/platform/services';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { openZip, seekableOf } from '@/lib/backend/formats/documents/zip';
import { createApi } from '@/lib/backend/main/api/app';
import { mailConfig } from '@/lib/backend/messaging/mail/config';
import { createScratchStore, describeOnBothDatabases } from '@/lib/backend/testing/store';
import { toRequest } from '@/lib/domain/route';
import { rowCounts, type Expectation, type Manifest } from './testing/kept-folder';
import { KEPT } from './testing/snapshot';

async function unpack(zip: string, folder: string, wanted: RegExp): Promise<Manifest> {
  for (const { name, open } of await openZip(seekableOf(readFileSync(path.join(KEPT, zip))), {
    megabytes: Infinity,
    used: 0,
  })) {
    if (name === 'manifest.json' || wanted.test(name)) writeFileSync(path.join(folder, name), await buffer(open()));
  }
  return JSON.parse(readFileSync(path.join(folder, 'manifest.json'), 'utf8'));
}

async function expectWhole(services: Services, manifest: Manifest) {
  // A table that a migration has replaced is judged by the answers below.
  const rows = await rowCounts(services.db);
  expect(Object.keys(rows).filter((table) => rows[table] < manifest.rows[table])).toEqual([]);

  const api = createApi(services);
  const send = ({ token, route, input }: Omit<Expectation, 'data'>) => {
    const { address, ...init } = toRequest(route, input);
    return api.request(`/api${address}`, { ...init, headers: { ...init.headers, Websession: token } });
  };
  for (const { route, data, ...call } of manifest.expectations) {
    expect({ [route]: await (await send({ route, ...call })).json() }).toMatchObject({ [route]: { code: 200, data } });
  }
  for (const download of manifest.downloads) {
    const bytes = Buffer.from(await (await send(download)).arrayBuffer());
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(download.sha256);
  }
  expect(await readConfig(services, mailConfig)).toMatchObject({ password: manifest.mailPassword });
}

describe.each(readdirSync(KEPT).filter((name) => name.endsWith('.zip')))('%s', (zip) => {
  test('its data folder opens whole', async () => {
    const { environment, remove } = await createScratchStore('sqlite');
    const manifest = await unpack(zip, environment.WORKBENCH_DATA, /\.(db|txt)$/);
    const services = await openServices(parseSettings({ ...environment, WORKBENCH_NOW: manifest.now }));
    await expectWhole(services, manifest).finally(() => services.db.destroy().then(remove));
  });

  describeOnBothDatabases('its backup', (dialect) => {
    test('restores whole', async () => {
      const { environment, remove } = await createScratchStore(dialect);
      const manifest = await unpack(zip, environment.WORKBENCH_DATA, /^backup/);
      const settings = parseSettings({ ...environment, WORKBENCH_NOW: manifest.now });
      const empty = await openAsItIs(settings);
      await restoreBackup(empty, path.join(settings.WORKBENCH_DATA, 'backup.gz')).finally(() => empty.db.destroy());
      const services = await openServices(settings);
      await expectWhole(services, manifest).finally(() => services.db.destroy().then(remove));
    });
  });
});

import { randomBytes } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { z } from 'zod';
import { collectStep } from '@/lib/backend/intake/collect/run/job';
import { sendMail } from '@/lib/backend/messaging/mail/queue';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { pauseConfig } from '@/lib/backend/platform/jobs/pause';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { openAsItIs, openServices } from '@/lib/backend/main/open';
import { wechatConfig } from '@/lib/backend/people/providers/wechat';
import { readConfig, writeConfig } from '@/lib/backend/platform/config/store';
import type { Services } from '@/lib/backend/platform/services';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { createApi } from '@/lib/backend/main/api/app';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { applyMigrations, appliedMigrations, migrationsAfter } from '@/lib/backend/platform/store/migrate';
import { inSnapshot, rowsOf, tableNames } from '@/lib/backend/platform/store/whole-store';
import { createScratchStore, describeOnBothDatabases, type Dialect } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { DAY } from '@/lib/domain/time';
import { backUp, backupFiles } from './folder';
import { backupConfig, nightlyBackup } from './nightly';
import { restoreBackup } from './restore';

const AWARD = {
  title: '青岚市等保测评中标公告',
  buyer: '青岚市档案局',
  winners: ['云杉安全技术有限公司'],
  awardAmount: '9万元',
};

async function withEmptyStore(dialect: Dialect, work: (services: Services) => Promise<void>, environment = {}) {
  const scratch = await createScratchStore(dialect);
  const services = await openAsItIs(parseSettings({ LOG_LEVEL: 'error', ...scratch.environment, ...environment }));
  await work(services).finally(() => services.db.destroy().then(scratch.remove));
}

/** Every row of every table, in an order that does not depend on the database. */
function contentsOf({ db }: Pick<Services, 'db'>) {
  return inSnapshot(db, async (tx) => {
    const lines: string[] = [];
    for (const table of await tableNames(tx)) {
      for await (const rows of rowsOf(tx, table)) lines.push(...rows.map((row) => table + JSON.stringify(row)));
    }
    return lines.sort();
  });
}

describeOnBothDatabases('backups', (dialect) => {
  let bench: TestWorkbench;
  let user: TestUser;
  let file: string;

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    user = await bench.signIn();
    await bench.store([AWARD, ...Array.from({ length: 30 }, (_, at) => ({ title: `第${at}号机房招标公告` }))]);
    await writeConfig(bench, wechatConfig, { appSecret: 'an invented secret' });
    await bench.db.insertInto('files').values({ id: 'f', name: '图纸.bin', size: 999, createdAt: 0 }).execute();
    await bench.db
      .insertInto('fileChunks')
      .values({ fileId: 'f', position: 0, bytes: randomBytes(999) })
      .execute();
    await enqueue(bench.db, nightlyBackup, {}, { now: 0, runAt: bench.clock.now() + 99 * DAY });
    file = await backUp(bench, 'manual');
  });
  afterAll(() => bench.close());

  test('a restored copy reaches outside only once it is resumed', () =>
    withEmptyStore(dialect, async (restored) => {
      await restoreBackup(restored, file);
      const outward = [sendMail, collectStep].map((job): Job => ({ ...job, payload: z.any(), run: async () => {} }));
      for (const job of outward) await enqueue(restored.db, job, {}, { now: 0 });
      expect(await workOnce(restored, outward)).toBe(false);
      await writeConfig(restored, pauseConfig, { paused: false });
      expect([await workOnce(restored, outward), await workOnce(restored, outward)]).toEqual([true, true]);
    }));

  test.each([...new Set<Dialect>(['sqlite', dialect])])('one restores whole into %s', (target) =>
    withEmptyStore(target, async (restored) => {
      await restoreBackup(restored, file, true);
      expect(await contentsOf(restored)).toEqual(await contentsOf(bench));
      expect(await readConfig(restored, wechatConfig)).toMatchObject({ appSecret: 'an invented secret' });
      expect(await enqueue(restored.db, nightlyBackup, {}, { now: 0 })).toBe(true);
      const found = await createApi({ ...restored, clock: bench.clock }).request(
        '/api/workbenches/straw/subject/search',
        {
          method: 'POST',
          headers: { Websession: user.token, 'content-type': 'application/json' },
          body: JSON.stringify({ keyword: '云杉 等保' }),
        },
      );
      expect((await found.json()).data.rows).toMatchObject([{ title: AWARD.title }]);
      expect(statSync(file).mode & 0o077).toBe(0);
    }),
  );

  test('a snapshot does not see or stop what is written meanwhile', async () => {
    await inSnapshot(bench.db, async (tx) => {
      const before = await tx.selectFrom('notices').select('id').execute();
      await bench.store([{ title: '备份期间发布的公告' }]);
      expect(await tx.selectFrom('notices').select('id').execute()).toEqual(before);
    });
  });

  test('a store with data is never overwritten', async () => {
    await expect(restoreBackup(bench, file)).rejects.toThrow('not empty');
  });

  test('a cut, foreign or newer backup, or another key, restores nothing', async () => {
    const newer = { format: 'tender-workbench-backup/1', madeAt: '', migrations: ['m999999Later'], secrets: {} };
    const cases: [Buffer, string][] = [
      [readFileSync(file).subarray(0, -20), 'cannot be read to its end'],
      [gzipSync('{"title":"公告"}\n'), 'not a backup'],
      [gzipSync(`${JSON.stringify(newer)}\n`), 'newer'],
    ];
    await withEmptyStore(dialect, async (empty) => {
      const bad = path.join(empty.settings.WORKBENCH_DATA, 'bad.backup');
      for (const [bytes, reason] of cases) {
        writeFileSync(bad, bytes);
        await expect(restoreBackup(empty, bad)).rejects.toThrow(reason);
      }
      const settings = { ...empty.settings, WORKBENCH_KEY: 'k'.repeat(32) };
      await expect(restoreBackup({ ...empty, settings }, file)).rejects.toThrow('WORKBENCH_KEY differs');
      expect(await tableNames(empty.db)).toEqual([]);
    });
  });

  test('only the newest nightly backups are kept, and all others', async () => {
    await writeConfig(bench, backupConfig, { keep: 2 });
    for (let night = 0; night < 3; night++) {
      bench.clock.time += DAY;
      await enqueue(bench.db, nightlyBackup, {}, { now: bench.clock.now() });
      await bench.runJobs();
    }
    expect(backupFiles(bench.settings).map((name) => path.basename(name))).toEqual([
      'workbench-20260513-090000-nightly.backup',
      'workbench-20260512-090000-nightly.backup',
      'workbench-20260510-090000-manual.backup',
    ]);
  });

  test("an earlier release's store is backed up before it is upgraded, and that backup restores", () =>
    withEmptyStore(dialect, async (earlier) => {
      const all = migrationsAfter([]);
      await earlier.db.transaction().execute((tx) => applyMigrations(tx, all.slice(0, -1)));
      await (await openServices(earlier.settings)).db.destroy();
      const [backup, ...others] = backupFiles(earlier.settings);
      expect([backup, others]).toEqual([expect.stringMatching(/-upgrade\.backup$/), []]);
      await withEmptyStore(dialect, async (restored) => {
        expect((await restoreBackup(restored, backup!)).migrations).toHaveLength(all.length - 1);
        expect(await appliedMigrations(restored.db)).toHaveLength(all.length);
      });
    }));

  test("a newer release's store is refused untouched", async () => {
    await bench.db.insertInto('migrations').values({ name: 'm999999Later' }).execute();
    const before = await contentsOf(bench);
    await expect(openServices(bench.settings)).rejects.toThrow('newer');
    expect(await contentsOf(bench)).toEqual(before);
    expect((await bench.visitor.send('GET /ready')).success).toBe(false);
  });
});

import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { ROLES } from '@/lib/backend/main/cli/supervisor';
import { startSmtpServer } from '@/lib/backend/messaging/mail/testing/smtp';
import { messages } from '@/messages';
import { flawsIn } from './testing/flaws';
import { asLines, noticesOf, uploadOf } from './testing/notices';
import { startPostgres } from './testing/postgres';
import { childOf, killChild, until } from './testing/processes';
import { describeProcesses, openRig, PATIENCE, type Rig } from './testing/rig';

const { diskFull, storeDown } = messages['zh-CN'].errors;
const SEARCH = 'POST /workbenches/straw/subject/search';
const ROWS = 1500;

jest.setTimeout(PATIENCE);

/** Starts an import of several megabytes and a collection. What it returns waits for both to end well. */
async function startWork({ admin, db, portal }: Rig, series: string) {
  const file = uploadOf('a.jsonl', asLines(noticesOf(series, ROWS, 100)));
  const { id } = await admin.call('POST /workbenches/import/upload', file);
  const detail = () => admin.call('GET /workbenches/import/detail/{id}', { id });
  for (let count = 0; count < 30; count++) portal.publish();
  await admin.call('POST /collect/sources/{id}/run', { id: 'ccgp' });
  await until('rows are being stored', async () => (await detail()).added > 0);
  return async () => {
    const open = db.selectFrom('jobs').select('id').where('status', '=', 'open');
    await until('the jobs are done', async () => !(await open.executeTakeFirst()));
    expect(await detail()).toMatchObject({ state: 'done', added: ROWS, refused: 0, incomplete: false });
    const collected = await admin.call(SEARCH, { keyword: '三年维护' });
    expect(collected.totalRows).toBe(portal.notices.length);
    expect(await flawsIn(db)).toEqual([]);
  };
}

describeProcesses('outages', () => {
  const closers: (() => unknown)[] = [];
  afterEach(async () => {
    for (const close of closers.splice(0).reverse()) await close();
  });

  async function open(settings?: Record<string, string>) {
    const rig = await openRig(settings);
    closers.push(rig.close);
    return { ...rig, pids: () => ROLES.map((role) => childOf(rig.pid, role)) };
  }

  const mayMount = process.getuid?.() === 0;

  (mayMount ? test : test.skip)('a full disk (it takes root to mount a small one)', async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'workbench-disk-'));
    closers.push(() => rmSync(folder, { recursive: true }));
    expect(spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=128m', 'tmpfs', folder]).status).toBe(0);
    closers.push(() => spawnSync('umount', ['--lazy', folder]));
    const rig = await open({ WORKBENCH_DATA: folder });
    const [pids, filler, rows] = [rig.pids(), path.join(folder, 'filler'), path.join(folder, 'rows.jsonl')];
    writeFileSync(rows, asLines(noticesOf('命令', 200)));
    const endsWell = await startWork(rig, '上传');
    expect(() => writeFileSync(filler, Buffer.alloc(128 << 20))).toThrow('ENOSPC');

    const upload = () => rig.admin.call('POST /sysFileInfo/upload', uploadOf('a.zip', randomBytes(15 << 20)));
    await expect(upload()).rejects.toThrow(diskFull);
    await expect(rig.command('import', rows)).rejects.toThrow(diskFull);
    await expect(rig.command('backup')).rejects.toThrow(diskFull);
    expect((await rig.admin.call(SEARCH, { keyword: '机房' })).totalRows).toBeGreaterThan(0);
    const page = await rig.get('/workbenches/companyUser/userInfo');
    expect(page.status).toBe(200);

    rmSync(filler);
    await upload();
    await rig.command('import', rows);
    await endsWell();
    expect(rig.pids()).toEqual(pids);
  });

  test("another program holds SQLite's write lock for 65 seconds", async () => {
    const rig = await open();
    const pids = rig.pids();
    const endsWell = await startWork(rig, '上锁');
    const rename = (name: string) => rig.admin.call('POST /account/profile', { name, locale: 'zh-CN' });
    const other = new Database(path.join(rig.environment.WORKBENCH_DATA, 'workbench.db'));
    closers.push(() => other.close());
    other.exec('pragma busy_timeout = 30000; begin immediate');
    const held = sleep(65_000);
    await Promise.all([
      expect(rename('未能保存')).rejects.toThrow(storeDown),
      expect(rig.command('doctor')).rejects.toThrow(),
    ]);
    expect((await rig.get('/ready')).status).toBe(503);
    expect((await rig.admin.call(SEARCH, { keyword: '机房' })).totalRows).toBeGreaterThan(0);
    await held;
    other.exec('rollback');

    await rename('已经保存');
    expect(other.prepare('select name from users').pluck().all()).toContain('已经保存');
    expect((await rig.get('/ready')).status).toBe(200);
    await endsWell();
    expect(rig.pids()).toEqual(pids);
  }, 300_000);

  test('PostgreSQL is stopped, and later crashes', async () => {
    const postgres = await startPostgres();
    closers.push(postgres.remove);
    const rig = await open({ DATABASE_URL: postgres.url });
    for (const mode of ['fast', 'immediate'] as const) {
      const pids = rig.pids();
      const endsWell = await startWork(rig, mode);
      await postgres.stop(mode);
      try {
        await expect(rig.admin.call(SEARCH, {})).rejects.toThrow(storeDown);
        expect((await rig.get('/health')).status).toBe(503);
        expect(rig.pids()).toEqual(pids);
        if (mode === 'immediate') {
          await killChild(rig.pid, 'api');
          await until('the API has failed to start', () => rig.log.join('').includes('DATABASE_URL'));
        }
      } finally {
        await postgres.start();
      }
      await rig.serves();
      await endsWell();
    }
  });

  test('a dead mail server', async () => {
    const { admin, smtp } = await open();
    await smtp.stop();
    const { ids } = await admin.call('POST /email/send', { to: 'lin@example.com', subject: '周报', content: '请查收' });
    const mail = () => admin.call('GET /email/content', { id: ids[0] });
    expect(await until('it has failed', async () => (await mail()).problem)).toContain(`127.0.0.1:${smtp.config.port}`);

    const revived = await startSmtpServer(smtp.config.port);
    closers.push(revived.stop);
    await until('it is sent', async () => (await mail()).status === 'sent');
    expect(revived.received).toMatchObject([{ subject: '周报' }]);
  });
});

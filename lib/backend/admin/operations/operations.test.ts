import iconv from 'iconv-lite';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { isMessageKey } from '@/lib/backend/platform/core/wording';
import { queueDueTimers } from '@/lib/backend/platform/jobs/timers';
import { queueMail } from '@/lib/backend/messaging/mail/queue';
import { jobs } from '@/lib/backend/main/registry/jobs';
import { PNG, uploadOf } from '@/lib/backend/messaging/editor-images/testing/images';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY, HOUR, startOf } from '@/lib/domain/time';
import { withHeartbeat } from './machine/heartbeat';

test('every kind of job has a name in the jobKinds messages', () => {
  expect(jobs.map(({ kind }) => kind).filter((kind) => !isMessageKey(`jobKinds.${kind}`))).toEqual([]);
});

describeOnBothDatabases('operations', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);

  describe('timers', () => {
    const id = 'tidyLogs';
    async function runsAfter(wait: number) {
      workbench.clock.time += wait;
      await queueDueTimers(
        workbench.db,
        jobs.filter(({ kind }) => kind === id),
        workbench.clock.time,
      );
      await workbench.runJobs();
      return (await admin.call('GET /sysJob/page', { kind: id, searchStatus: 'done' })).totalRows;
    }

    test('follow their schedule, stop, start and run now', async () => {
      await admin.call('POST /sysTimers/edit', { id, cron: '３０　10 * * *' });
      const timer = (await admin.call('GET /sysTimers/list')).find((candidate) => candidate.id === id);
      expect(timer).toMatchObject({ cron: '30 10 * * *', nextRunAt: startOf('2026-05-10 10:30') });
      expect([await runsAfter(HOUR), await runsAfter(HOUR)]).toEqual([0, 1]);
      await admin.call('POST /sysTimers/stop', { id });
      expect(await runsAfter(DAY)).toBe(1);
      await admin.call('POST /sysTimers/start', { id });
      expect([await runsAfter(0), await runsAfter(DAY)]).toEqual([1, 2]);
      await admin.call('POST /sysTimers/run', { id });
      expect((await admin.send('POST /sysTimers/run', { id })).status).toBe(409);
      expect(await runsAfter(0)).toBe(3);
    });

    test.each(['每天', '61 * * * *', '* * * * * *', '0 0 30 2 *', '2026-05-10T10:00:00'])('refuse %s', async (cron) => {
      expect((await admin.send('POST /sysTimers/edit', { id, cron })).fields).toHaveProperty('cron');
    });

    test('a failed job says why, and a retry reopens its record too', async () => {
      const mailId = await queueMail(workbench.db, { recipient: 'a@example.com', subject: '周报', html: '正文' }, 0);
      await workbench.runJobs();
      const [failed] = (await admin.call('GET /sysJob/page', { searchStatus: 'failed' })).rows;
      expect(failed).toMatchObject({ canRetry: true, problem: expect.stringContaining('尚未配置') });
      await admin.call('POST /sysJob/retry', { id: failed!.id });
      expect((await admin.call('GET /email/content', { id: mailId })).status).toBe('queued');
      expect((await admin.send('POST /sysJob/retry', { id: failed!.id })).status).toBe(409);
      expect((await admin.call('GET /sysMachine/query')).queue).toMatchObject({ waiting: 1, running: 0, failed: 0 });
    });
  });

  test('the machine lists a process while it runs', async () => {
    await withHeartbeat(workbench, 'worker', async () => {
      const { processes, database, disk } = await admin.call('GET /sysMachine/query');
      expect(processes).toMatchObject([{ role: 'worker', pid: process.pid }]);
      expect(Math.min(database.bytes, disk!.totalBytes)).toBeGreaterThan(100_000);
    });
    expect((await admin.call('GET /sysMachine/query')).processes).toEqual([]);
  });

  describe('files', () => {
    const upload = (name: string, content: string | Buffer) =>
      admin.call('POST /sysFileInfo/upload', uploadOf(name, content));

    test.each(['页面.html', '图.svg'])('%s never runs: it downloads, and its preview is rewritten', async (name) => {
      const { id } = await upload(name, '<div onclick="x()">说明<script>x()</script></div>');
      const { headers } = await admin.request(`/sysFileInfo/download?id=${id}&inline=true`);
      expect(headers.get('content-type')).toBe('application/octet-stream');
      expect(headers.get('content-disposition')).toBe(`attachment; filename*=UTF-8''${encodeURIComponent(name)}`);
      expect(await admin.call('GET /sysFileInfo/preview', { id })).toMatchObject([{ html: '<p>说明</p>' }]);
    });

    test('a text saved on Windows is previewed, an empty file is refused, and a free one is deleted', async () => {
      const file = await upload('说明.txt', iconv.encode('招标公告\r\n', 'gbk'));
      expect((await admin.call('GET /sysFileInfo/preview', file))[0]!.html).toContain('招标公告');
      await expect(upload('空.txt', '')).rejects.toThrow('0 字节');
      await admin.call('POST /sysFileInfo/delete', file);
      expect((await admin.call('GET /sysFileInfo/page', { searchValue: '.txt' })).rows).toEqual([]);
    });

    test("another user's file is out of reach by id and by search, with every file permission", async () => {
      const { db } = workbench;
      await db.insertInto('roles').values({ id: 'clerk', name: '文员', dataScope: 'self' }).execute();
      const grants = ['query', 'get', 'delete'].map((action) => ({ roleId: 'clerk', permission: `file:${action}` }));
      await db.insertInto('rolePermissions').values(grants).execute();
      const clerk = await workbench.signIn('clerk');
      const file = await upload('底价.md', '底价');
      for (const call of ['detail', 'preview', 'download'] as const) {
        expect((await clerk.send(`GET /sysFileInfo/${call}`, file)).status).toBe(404);
      }
      expect((await clerk.send('POST /sysFileInfo/delete', file)).status).toBe(404);
      expect((await clerk.call('GET /sysFileInfo/page', { searchValue: '底价' })).rows).toEqual([]);
      expect((await admin.call('GET /sysFileInfo/page', { searchValue: '底价' })).rows).toHaveLength(1);
    });

    test('one in use refuses deletion and says by what', async () => {
      const id = (await admin.call('POST /editor/upload', uploadOf('图.png', PNG))).url.split('/').at(-1);
      expect((await admin.send('POST /sysFileInfo/delete', { id })).message).toContain('正文图片');
    });
  });
});

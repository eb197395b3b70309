import { writeConfig } from '@/lib/backend/platform/config/store';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY } from '@/lib/domain/time';
import { collectConfig } from './config';
import { useCcgp } from './testing/ccgp-fixture';
import { tidyCollecting } from './tidy';

describeOnBothDatabases('a fetched attachment', (dialect) => {
  const open = useCcgp(dialect);

  it('is searched, and stays so after its bytes and the idle runs are cleared', async () => {
    const { portal, collector } = await open({ count: 0 });
    const { db, clock } = collector;
    portal.publish({ attachment: '采购需求.txt' });
    await collector.run('ccgp');
    await collector.run('ccgp');
    await collector.runJobs();
    async function keptAfter(days: number) {
      clock.time += days * DAY;
      await enqueue(db, tidyCollecting, {}, { now: clock.time });
      await collector.runJobs();
      const [chunks, runs] = [db.selectFrom('fileChunks'), db.selectFrom('sourceRuns')];
      return [(await chunks.selectAll().execute()).length, (await runs.selectAll().execute()).length];
    }
    await writeConfig(collector, collectConfig, { attachmentDays: 40 });
    expect(await keptAfter(29)).toEqual([1, 2]);
    expect(await keptAfter(12)).toEqual([0, 1]);
    const { call } = await collector.signIn();
    expect((await call('POST /workbenches/straw/subject/search', { keyword: '核心交换机' })).totalRows).toBe(1);
  });
});

describe('an attachment over the size limit', () => {
  const open = useCcgp();

  it('is left out with its reason, and its notice is kept', async () => {
    const { portal, collector } = await open({ count: 0 });
    portal.publish({ attachment: '图纸.zip' });
    portal.intercept = ({ url }) =>
      url.pathname.startsWith('/oss/') ? { body: Buffer.alloc(2 ** 20 + 1) } : undefined;
    await writeConfig(collector, collectConfig, { attachmentMegabytes: 1 });
    await collector.run('ccgp');
    const { failures } = (await collector.health('ccgp')).backlog;
    expect(failures).toMatchObject([{ file: '图纸.zip', error: '内容超过 1 MB 的上限', retryAt: null }]);
    expect(await collector.found('三年维护')).toBe(1);
  });
});

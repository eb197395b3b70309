import { html } from '@/lib/backend/intake/sources/testing/stand-in';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { writeConfig } from '@/lib/backend/platform/config/store';
import { DAY, formatMinute, HOUR, MINUTE } from '@/lib/domain/time';
import { collectConfig } from '../config';
import { useCcgp } from '../testing/ccgp-fixture';
import { DETAIL, LIST, pathsAsked } from '../testing/collector';
import { startDueRuns } from './start';

describeOnBothDatabases('a scheduled source', (dialect) => {
  const open = useCcgp(dialect);

  it('fetches nothing until it is switched on, and then only what is new, at its interval', async () => {
    const { portal, collector } = await open({ count: 3 });
    const after = async (wait: number) => {
      await startDueRuns(collector, (collector.clock.time += wait));
      await collector.settle('ccgp');
    };
    await after(0);
    expect(portal.requests).toEqual([]);

    await collector.switchOn('ccgp');
    portal.publish({ title: '青岚市政务云二期招标公告' });
    await after(29 * MINUTE);
    expect(await collector.found()).toBe(3);
    await after(MINUTE);
    expect(await collector.found('政务云二期 三年维护')).toBe(1);
    expect(pathsAsked(portal, DETAIL)).toHaveLength(4);
    expect(await collector.runs('ccgp')).toMatchObject([{ status: 'done', listed: 4, added: 1 }, { added: 3 }]);
    const health = await collector.health('ccgp');
    expect(health).toMatchObject({ state: 'healthy', delayMinutes: 39, untried: true });
    expect(health.daily.at(-1)).toEqual({ day: '2026-07-29', count: 4 });
    expect(health.fieldsRead).toContainEqual({ field: 'amount', share: 1 });

    await collector.admin.call('POST /collect/sources/{id}/switch', { id: 'ccgp', enabled: false });
    await after(HOUR);
    expect(await collector.runs('ccgp')).toHaveLength(2);
  });

  it('is not read again when its run ends while the due sources are being started', async () => {
    const { collector } = await open({ count: 3 });
    await collector.admin.call('POST /collect/sources/{id}/switch', { id: 'ccgp', enabled: true });
    let ending: Promise<void> | undefined;
    const db = collector.db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: ({ result }) => (ending ??= collector.settle('ccgp')).then(() => result),
    });
    await startDueRuns({ ...collector, db }, collector.clock.time);
    expect(await collector.runs('ccgp')).toMatchObject([{ status: 'done', added: 3 }]);
  });

  it('keeps a list row searchable while its detail page is retried', async () => {
    const { portal, collector } = await open({ count: 1 });
    portal.intercept = ({ url }) => (DETAIL.test(url.pathname) ? { status: 502, body: '' } : undefined);
    await collector.run('ccgp');
    expect([await collector.found('政务云'), await collector.found('三年维护')]).toEqual([1, 0]);
    const { backlog } = await collector.health('ccgp');
    expect(backlog).toMatchObject({ waiting: 1, failures: [{ error: '网站返回了错误（HTTP 502）' }] });

    portal.intercept = undefined;
    collector.clock.time = backlog.failures[0].retryAt!;
    await collector.settle('ccgp');
    expect([await collector.found(), await collector.found('三年维护')]).toEqual([1, 1]);
  });
});

describe('a live run', () => {
  const open = useCcgp();

  it('catches a late row on the second page at once, and one further down in the daily sweep', async () => {
    const { portal, collector } = await open({ count: 62, spacingMs: 10 * MINUTE });
    await collector.run('ccgp');
    const late = (title: string, row: number) =>
      portal.publish({ title, publishedAt: portal.notices[row].publishedAt });
    late('迟到的甲公告', 61);
    portal.requests.length = 0;
    expect(await collector.run('ccgp')).toMatchObject({ pages: 2, added: 0 });
    late('迟到的乙公告', 30);
    expect(await collector.run('ccgp')).toMatchObject({ pages: 3, added: 1 });
    collector.clock.time += DAY;
    expect(await collector.run('ccgp')).toMatchObject({ pages: 4, added: 1 });
    expect(await collector.found('迟到')).toBe(2);
  });

  it('goes three days back the first time, and never creeps further', async () => {
    const { portal, collector } = await open({ count: 45, spacingMs: 12 * HOUR });
    await collector.run('ccgp');
    await collector.run('ccgp');
    expect(pathsAsked(portal, LIST)).toEqual(['/cggg/dfgg/gkzb/index.htm', '/cggg/dfgg/gkzb/index.htm']);
  });

  it('is not misled by a row that is dated in the future', async () => {
    const { portal, collector } = await open({ count: 22 });
    portal.publish({ publishedAt: formatMinute(collector.clock.time + 300 * DAY) });
    expect(await collector.run('ccgp')).toMatchObject({ added: 23 });
  });

  it('reads a retitled notice again', async () => {
    const { portal, collector } = await open({ count: 2 });
    await collector.run('ccgp');
    portal.notices[0].title = '（已更正）青岚市专线招标公告';
    await collector.run('ccgp');
    expect([await collector.found(), await collector.found('已更正')]).toEqual([2, 1]);
  });

  it('fetches the notices of our regions first', async () => {
    const { portal, collector } = await open({ count: 6 });
    await writeConfig(collector, collectConfig, { ourRegions: ['3601'] });
    await collector.run('ccgp');
    const provinces = pathsAsked(portal, DETAIL).map(
      (path) => portal.notices.find(({ id }) => path.includes(id))!.province,
    );
    expect(provinces).toEqual(['江西', '江西', '浙江', '福建', '浙江', '福建']);
  });

  it('reads the other categories when one is broken', async () => {
    const { portal, collector } = await open({ count: 4, categories: ['dfgg/gkzb', 'zygg/gkzb'] });
    portal.intercept = ({ url }) => (url.pathname.includes('dfgg') ? html('<p>新版首页</p>') : undefined);
    const run = await collector.run('ccgp');
    expect(run).toMatchObject({ status: 'failed', added: 2 });
    expect(run.notes).toEqual([
      { level: 'error', text: expect.stringMatching(/^地方 · 公开招标：页面结构与预期不符/) },
    ]);
  });
});

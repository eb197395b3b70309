import { ccgpBlockPage } from '@/lib/backend/intake/sources/testing/ccgp';
import { html } from '@/lib/backend/intake/sources/testing/stand-in';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY, HOUR } from '@/lib/domain/time';
import { useCcgp } from '../testing/ccgp-fixture';
import { LIST, type Collector } from '../testing/collector';

const todos = async ({ admin }: Collector) => (await admin.call('GET /inbox/page', { tab: 'todos' })).rows;
const stale = async ({ admin }: Collector) => (await admin.call('GET /collect/freshness')).stale;

describeOnBothDatabases('a source that breaks', (dialect) => {
  const open = useCcgp(dialect);

  it('fails its run, tells administrators once and staff too, and is forgotten when it recovers', async () => {
    const { portal, collector } = await open({ count: 3 });
    const sales = await collector.signIn('sales');
    await collector.switchOn('ccgp');
    expect(await collector.health('ccgp')).toMatchObject({ state: 'healthy', problem: null, untried: true });
    expect(await stale(collector)).toEqual([]);

    portal.blocked = true;
    for (let run = 0; run < 2; run++) expect(await collector.run('ccgp')).toMatchObject({ status: 'failed' });
    expect(await todos(collector)).toMatchObject([{ title: '数据源“中国政府采购网”需要处理', link: '/sources/ccgp' }]);
    expect((await sales.call('GET /inbox/page', { tab: 'todos' })).rows).toEqual([]);
    expect((await sales.call('GET /collect/freshness')).stale).toMatchObject([{ name: '中国政府采购网' }]);

    portal.blocked = false;
    await collector.run('ccgp');
    expect([await todos(collector), await stale(collector)]).toEqual([[], []]);
  });
});

describe("a source's health", () => {
  const open = useCcgp();

  it.each([
    ['a block page with HTTP 200', ccgpBlockPage(), '拒绝了访问'],
    ['a CAPTCHA', html('<p>请输入验证码</p>'), '验证码'],
    ['a changed layout', html('<main>欢迎访问新版网站</main>'), '改版'],
    ['a blank page', html(''), '空白'],
  ])('counts %s as a failed run, never as nothing new', async (_name, answer, cause) => {
    const { portal, collector } = await open({ count: 1 });
    portal.intercept = ({ url }) => (LIST.test(url.pathname) ? answer : undefined);
    await collector.switchOn('ccgp');
    expect(await collector.runs('ccgp')).toMatchObject([{ status: 'failed' }]);
    const health = await collector.health('ccgp');
    expect(health).toMatchObject({ state: 'failing', lastSuccessAt: null, problem: expect.stringContaining(cause) });
  });

  it('tells of a silence that is unusual for the source, until it is switched off', async () => {
    const { collector } = await open({ count: 12, spacingMs: DAY });
    await collector.backfill('ccgp', '2026-07-18', '2026-07-29');
    await collector.switchOn('ccgp');
    expect(await todos(collector)).toEqual([]);
    collector.clock.time += 5 * DAY;
    await collector.run('ccgp');
    expect(await todos(collector)).toMatchObject([{ body: expect.stringContaining('2026-07-29 之后') }]);
    await collector.admin.call('POST /collect/sources/{id}/switch', { id: 'ccgp', enabled: false });
    expect(await todos(collector)).toEqual([]);
  });

  it('tells of a back-fill that broke off, until it is resumed', async () => {
    const { portal, collector } = await open({ count: 1 });
    portal.blocked = true;
    const { id } = await collector.backfill('ccgp', '2026-07-20', '2026-07-29');
    expect(await todos(collector)).toMatchObject([{ title: expect.stringContaining('补采中断') }]);
    await collector.admin.call('POST /collect/runs/{id}/resume', { id });
    expect(await todos(collector)).toEqual([]);
  });

  it('tells when the list has moved on further than it can be paged back', async () => {
    const { portal, collector } = await open({ count: 1 });
    await collector.switchOn('ccgp');
    portal.notices.length = 0;
    for (let count = 0; count < 21; count++) portal.publish();
    collector.clock.time += HOUR;
    await collector.run('ccgp');
    expect(await todos(collector)).toMatchObject([{ title: expect.stringContaining('可能漏采') }]);
  });

  it('shows that data is stale even when no worker runs', async () => {
    const { collector } = await open({ count: 1 });
    await collector.switchOn('ccgp');
    collector.clock.time += 4 * HOUR;
    expect(await stale(collector)).toHaveLength(1);
    expect(await collector.health('ccgp')).toMatchObject({
      state: 'overdue',
      problem: expect.stringContaining('worker'),
    });
  });
});

import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY, startOf } from '@/lib/domain/time';
import { useCcgp } from '../testing/ccgp-fixture';
import { LIST, pathsAsked } from '../testing/collector';

// From 30 June back to February: the first page is all June.
const SPREAD = { count: 110, now: startOf('2026-06-30 10:00')!, spacingMs: 1.5 * DAY };

describeOnBothDatabases('a back-fill', (dialect) => {
  const open = useCcgp(dialect);

  it('stops at a block page, and resumes from the page that it lacks', async () => {
    const { portal, collector } = await open(SPREAD);
    portal.intercept = ({ url }) => (url.pathname.endsWith('index_1.htm') ? { status: 403, body: '' } : undefined);
    const run = await collector.backfill('ccgp', '2026-05-25', '2026-06-03');
    expect(run).toMatchObject({ status: 'failed', pages: 1, added: 2 });

    portal.intercept = undefined;
    portal.requests.length = 0;
    await collector.admin.call('POST /collect/runs/{id}/resume', { id: run.id });
    await collector.settle('ccgp');
    expect(pathsAsked(portal, LIST)).toEqual(['/cggg/dfgg/gkzb/index_1.htm']);
    expect(await collector.runs('ccgp')).toMatchObject([{ status: 'done', added: 7, notes: [] }]);
  });
});

describe('a back-fill', () => {
  const open = useCcgp();

  it('of March goes on past a first page that is all June, and keeps only March', async () => {
    const { portal, collector } = await open(SPREAD);
    const run = await collector.backfill('ccgp', '2026-03-01', '2026-03-31');
    const inMarch = portal.notices.filter(({ publishedAt }) => publishedAt.startsWith('2026-03'));
    expect(run).toMatchObject({ status: 'done', pages: 5, added: inMarch.length, notes: [] });
    expect(await collector.found()).toBe(inMarch.length);
  });

  it('says so when the list does not reach back far enough', async () => {
    const { collector } = await open({ count: 2 });
    const { notes } = await collector.backfill('ccgp', '2026-03-01', '2026-03-31');
    expect(notes).toEqual([{ level: 'warning', text: expect.stringContaining('列表只能翻到 2026-07-29') }]);
  });

  it('goes back for a category that failed, and for no other', async () => {
    const { portal, collector } = await open({ count: 4, categories: ['dfgg/gkzb', 'zygg/gkzb'] });
    portal.intercept = ({ url }) => (url.pathname.includes('dfgg') ? { status: 404, body: '' } : undefined);
    const { id } = await collector.backfill('ccgp', '2026-07-29', '2026-07-29');
    portal.intercept = undefined;
    portal.requests.length = 0;
    await collector.admin.call('POST /collect/runs/{id}/resume', { id });
    await collector.settle('ccgp');
    expect(pathsAsked(portal, LIST)).toEqual(['/cggg/dfgg/gkzb/index.htm']);
    expect(await collector.runs('ccgp')).toMatchObject([{ status: 'done', added: 4, walksDone: 2 }]);
  });

  it('waits for a live run that starts after it', async () => {
    const { collector } = await open({ count: 3 });
    const range = { id: 'ccgp', from: '2026-07-01', to: '2026-07-29' };
    const { runId } = await collector.admin.call('POST /collect/sources/{id}/backfill', range);
    expect(await collector.admin.call('POST /collect/sources/{id}/backfill', range)).toEqual({ runId });
    expect(await collector.run('ccgp')).toMatchObject({ added: 3 });
  });

  it.each([
    ['2026-03-31', '2026-03-01', 'to'],
    ['2026-02-30', '2026-03-01', 'from'],
    ['2027-01-01', '2027-01-02', 'from'],
    ['0026-03-01', '2026-03-01', 'from'],
  ])('refuses %s to %s', async (from, to, field) => {
    const { collector } = await open({ count: 0 });
    const reply = await collector.admin.send('POST /collect/sources/{id}/backfill', { id: 'ccgp', from, to });
    expect([reply.status, Object.keys(reply.fields!)]).toEqual([400, [field]]);
  });
});

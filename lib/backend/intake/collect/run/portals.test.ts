import { PORTALS } from '@/lib/backend/intake/sources/portals';
import { startCcgp } from '@/lib/backend/intake/sources/testing/ccgp';
import { startPortal } from '@/lib/backend/intake/sources/testing/portals';
import { describeWithShared } from '@/lib/backend/testing/shared';
import { createSource } from '../sources/create';
import { openCollector, type Collector } from '../testing/collector';

describe('every portal, from its stand-in to search', () => {
  let collector: Collector;
  beforeAll(async () => (collector = await openCollector()));
  afterAll(() => collector.close());

  // Presets and rules differ only in what the portals' own tests check, so a few stand for them here.
  const distinct = PORTALS.filter(
    ({ code }) => ['epoint-yichang', 'ccgp-search'].includes(code) || !code.includes('-'),
  );

  it.each(distinct.map((portal) => [portal.code, portal] as const))('%s', async (code, portal) => {
    const { standIn, settings } = await startPortal(portal, { count: 5 });
    try {
      standIn.notices.forEach((notice, index) => (notice.id = `9${PORTALS.indexOf(portal)}0000${index}`));
      const categories = code === 'ccgp' ? { categories: ['dfgg/gkzb', 'zygg/gkzb'] } : {};
      const source = { portal: code, name: code, settings: { ...settings, ...categories } };
      const id = await createSource(collector.db, source, collector.clock.now());
      const run = await collector.run(id);
      expect(run).toMatchObject({ status: 'done', added: 5, notes: [] });
      const { rows } = await collector.admin.call('POST /workbenches/straw/subject/search', { batchId: run.id });
      expect(rows.map(({ title }) => title).sort()).toEqual(standIn.notices.map(({ title }) => title).sort());
      expect((await collector.health(id)).backlog).toMatchObject({ waiting: 0, failed: 0 });

      standIn.blocked = true;
      expect(await collector.run(id)).toMatchObject({ status: 'failed' });
    } finally {
      await standIn.close();
    }
  });
});

describeWithShared('the saved pages of ccgp', () => {
  it('are collected from the address in CCGP_BASE_URL, which needs no other allowance', async () => {
    const portal = await startCcgp({ saved: true });
    const collector = await openCollector('sqlite', { CCGP_BASE_URL: portal.url, ALLOWED_NETWORKS: '' });
    try {
      expect(await collector.run('ccgp')).toMatchObject({ status: 'done', added: 40 });
      expect((await collector.health('ccgp')).backlog).toMatchObject({ waiting: 0, failed: 0 });
    } finally {
      await Promise.all([portal.close(), collector.close()]);
    }
  });
});

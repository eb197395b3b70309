import { setTimeout as sleep } from 'node:timers/promises';
import { startWorkbench } from '@/e2e/support/workbench';
import { findPortal, PORTALS } from '@/lib/backend/intake/sources/portals';
import { inventNotice, STAND_IN_NOW } from '@/lib/backend/intake/sources/testing/notices';
import { startPortal } from '@/lib/backend/intake/sources/testing/portals';
import { openAsItIs } from '@/lib/backend/main/open';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { DAY, SECOND } from '@/lib/domain/time';
import { flawsIn } from './testing/flaws';
import { uploadOf } from './testing/notices';
import { describeProcesses, PATIENCE } from './testing/rig';

const SOURCES = 60;
const NOTICES = Number(process.env.SOAK_NOTICES ?? 50_000);
const PACE = 500;
/** Henan serves six pages of eight in each of its three categories. */
const HENAN = 140;

jest.setTimeout(4 * PATIENCE);

async function startSite(at: number, count: number, firstSerial: number) {
  const portal = PORTALS[at] ?? findPortal('epoint')!;
  const { standIn, settings } = await startPortal(portal, { count, now: STAND_IN_NOW, spacingMs: DAY / count });
  // No two sites carry the same notice.
  standIn.notices = standIn.notices.map(({ category, publishedAt }, serial) =>
    inventNotice(firstSerial + serial, { category, publishedAt }),
  );
  const times: number[] = [];
  standIn.intercept = () => void times.push(performance.now());
  const name = portal.defaultBaseUrl ? undefined : `模拟站点${at}`;
  return { standIn, times, source: { portal: portal.code, name, settings, intervalMinutes: 10_080 } };
}

describeProcesses(`${SOURCES} sources with ${NOTICES} notices in a day`, () => {
  test('every notice is collected once, and every host keeps its pace', async () => {
    const sites: Awaited<ReturnType<typeof startSite>>[] = [];
    for (let at = 0, made = 0; at < SOURCES; at++) {
      const share = Math.ceil((NOTICES - made) / (SOURCES - at));
      const count = PORTALS[at]?.code === 'epoint-henan' ? Math.min(share, HENAN) : share;
      sites.push(await startSite(at, count, made));
      made += count;
    }
    // With a stand-in as its proxy, not even a source that was left at its own address could reach it.
    const proxy = sites[0].standIn.url;
    const workbench = await startWorkbench({
      ...{ ALLOWED_NETWORKS: '127.0.0.1', HTTP_PROXY: proxy, HTTPS_PROXY: proxy, NO_PROXY: '' },
      ...{ COLLECT_PACE_MS: String(PACE), WORKBENCH_NOW: '2026-07-29 14:00' },
    });
    const { db } = await openAsItIs(parseSettings({ ...workbench.environment, LOG_LEVEL: 'silent' }));
    try {
      const admin = await workbench.addUser('administrator');
      await admin.call(
        'POST /collect/import',
        uploadOf('sources.json', JSON.stringify({ sources: sites.map(({ source }) => source) })),
      );
      const sources = await db.selectFrom('sources').select(['id', 'settings']).execute();
      expect(sources.filter(({ settings }) => settings.includes('//127.0.0.1:'))).toHaveLength(sources.length);
      expect(sources).toHaveLength(SOURCES);
      await admin.call('POST /collect/setup', { sources: sources.map(({ id }) => id) });
      while ((await admin.call('GET /collect/activity')).busy) await sleep(2 * SECOND);

      const runs = await db.selectFrom('sourceRuns').select(['sourceId', 'status', 'notes', 'added']).execute();
      expect(runs.filter(({ status, notes }) => status !== 'done' || notes !== '[]')).toEqual([]);
      expect(await db.selectFrom('sourceBacklog').select(['sourceId', 'error']).limit(5).execute()).toEqual([]);
      const titles = (await db.selectFrom('notices').select('title').execute()).map(({ title }) => title);
      expect([titles.length, new Set(titles).size]).toEqual([NOTICES, NOTICES]);
      expect(await flawsIn(db)).toEqual([]);

      for (const { standIn, times, source } of sites) {
        const asked = standIn.requests.map(({ url, body }) => url.href + body);
        // A request may leave late for its turn, and so come close to the next, but never to the one after.
        const hurried = times.filter((time, at) => [2, 10].some((back) => time - times[at - back] < (back - 1) * PACE));
        expect([source.portal, asked.length - new Set(asked).size, hurried.length]).toEqual([source.portal, 0, 0]);
      }
    } finally {
      await db.destroy();
      await Promise.all([workbench.stop(), ...sites.map(({ standIn }) => standIn.close())]);
    }
  });
});

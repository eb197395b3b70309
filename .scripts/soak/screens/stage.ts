import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startWorkbench } from '@/e2e/support/workbench';
import { startCcgp } from '@/lib/backend/intake/sources/testing/ccgp';
import { startOf } from '@/lib/domain/time';
import { findAddresses, type Addresses } from './addresses';
import { furnish, loadNotices, type People } from './furnish';

/** The real notices end on this day. */
const NOW = '2026-08-20 09:00';

export interface Stage {
  /** Ends in `/workbench`. */
  url: string;
  people: People;
  addresses: Addresses;
}

/** Serves a data folder in which every screen has something to show. The first run fills it, and later ones reuse it. */
export async function whileStaged(folder: string, work: (stage: Stage) => Promise<void>): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const portal = await startCcgp({ count: 4, now: startOf(NOW) ?? 0, categories: ['dfgg/gkzb'] });
  portal.intercept = ({ url }) => (url.pathname === '/board' ? { body: 'Another site, in a frame' } : undefined);
  // With the stand-in as its proxy, no source reaches a real site.
  const outside = { CCGP_BASE_URL: portal.url, HTTPS_PROXY: portal.url, HTTP_PROXY: portal.url, COLLECT_PACE_MS: '0' };
  const workbench = await startWorkbench({ ...outside, WORKBENCH_DATA: folder, WORKBENCH_NOW: NOW });
  // An interrupted run must not leave the server on the folder.
  process.once('exit', () => void workbench.stop());
  try {
    const listPage = `${portal.url}/cggg/dfgg/gkzb/index.htm`;
    const memo = path.join(folder, 'screens.json');
    if (!existsSync(memo)) {
      await loadNotices(workbench);
      writeFileSync(memo, JSON.stringify(await furnish(workbench, listPage)));
    }
    const { people, made } = JSON.parse(readFileSync(memo, 'utf8')) as Awaited<ReturnType<typeof furnish>>;
    const addresses = await findAddresses(workbench.callAs(people.administrator.token), made, `${portal.url}/board`);
    await work({ url: workbench.url, people, addresses });
  } finally {
    await Promise.all([workbench.stop(), portal.close()]);
  }
}

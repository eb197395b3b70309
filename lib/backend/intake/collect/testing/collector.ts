import type { Environment } from '@/lib/backend/platform/core/settings';
import { STAND_IN_NOW } from '@/lib/backend/intake/sources/testing/notices';
import type { StandIn } from '@/lib/backend/intake/sources/testing/stand-in';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import type { Dialect } from '@/lib/backend/testing/store';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';
import { MINUTE, SECOND } from '@/lib/domain/time';
import { collectStep, nextDue } from '../run/job';
import { changeSource } from '../sources/change';
import { getSource } from '../sources/open';

/** A workbench that may reach loopback stand-ins at full speed, with an administrator signed in. */
export async function openCollector(dialect: Dialect = 'sqlite', environment: Environment = {}) {
  const workbench = await openTestWorkbench(dialect, {
    ALLOWED_NETWORKS: '127.0.0.1',
    COLLECT_PACE_MS: '0',
    ...environment,
  });
  const { db, clock } = workbench;
  clock.time = STAND_IN_NOW + 10 * MINUTE;
  const admin = await workbench.signIn();

  /** Fetches all that a source has to fetch, moving the clock over its short waits. */
  async function settle(id: string) {
    for (;;) {
      while (await workOnce(workbench, [collectStep]));
      const dueAt = await nextDue(db, id);
      const { restUntil } = await getSource(db, id);
      if (dueAt === null || Math.max(dueAt, restUntil) > clock.time + 2 * MINUTE) return;
      clock.time = Math.max(dueAt, restUntil, clock.time + SECOND);
    }
  }

  const runs = async (id: string) => (await admin.call('GET /collect/sources/{id}/runs', { id, pageSize: 50 })).rows;

  async function finished(id: string, runId: string) {
    await settle(id);
    return (await runs(id)).find((run) => run.id === runId)!;
  }

  return {
    ...workbench,
    admin,
    settle,
    runs,
    /** Points a source at a stand-in. Do this before anything runs it. */
    async aim(id: string, standIn: Pick<StandIn, 'url'>, settings: object = {}) {
      await changeSource(db, await getSource(db, id), { settings: { baseUrl: standIn.url, ...settings } });
    },
    async run(id: string) {
      return finished(id, (await admin.call('POST /collect/sources/{id}/run', { id })).runId);
    },
    async backfill(id: string, from: string, to: string) {
      return finished(id, (await admin.call('POST /collect/sources/{id}/backfill', { id, from, to })).runId);
    },
    async switchOn(id: string) {
      await admin.call('POST /collect/sources/{id}/switch', { id, enabled: true });
      await settle(id);
    },
    health: (id: string) => admin.call('GET /collect/sources/{id}', { id }),
    async found(keyword = '') {
      return (await admin.call('POST /workbenches/straw/subject/search', { keyword })).totalRows;
    },
  };
}

export type Collector = Awaited<ReturnType<typeof openCollector>>;

export const pathsAsked = ({ requests }: StandIn, pattern: RegExp) =>
  requests.map(({ url }) => url.pathname).filter((path) => pattern.test(path));

export const DETAIL = /\/t\d{8}_\d+\.htm$/;
export const LIST = /\/index(_\d+)?\.htm$/;

export function uploadOf(name: string, content: string | Buffer) {
  const form = new FormData();
  form.append('file', new File([Buffer.from(content)], name));
  return form;
}

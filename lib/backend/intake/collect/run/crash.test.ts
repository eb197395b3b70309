import { LEASE } from '@/lib/backend/platform/jobs/queue';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { SECOND } from '@/lib/domain/time';
import { useCcgp } from '../testing/ccgp-fixture';
import type { Collector } from '../testing/collector';
import { collectStep } from './job';

/** Works until it is about to write to a table for the nth time. From then on nothing of it reaches the store. */
async function workUntilKilled(collector: Collector, table: string, nth: number) {
  let writes = 0;
  const db = collector.db.withPlugin({
    transformQuery({ node }) {
      if (node.kind !== 'SelectQueryNode' && JSON.stringify(node).includes(`"name":"${table}"`)) writes++;
      if (writes >= nth) throw new Error('killed');
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  const log = collector.log.child({}, { level: 'silent' });
  const work = async () => {
    for (let step = 0; step < 200; step++) {
      if (!(await workOnce({ ...collector, db, log }, [collectStep]))) collector.clock.time += 2 * SECOND;
    }
  };
  await expect(work()).rejects.toThrow('killed');
  collector.clock.time += LEASE;
}

describeOnBothDatabases('a portal that fails one request in three', (dialect) => {
  const open = useCcgp(dialect);

  it('gives every notice exactly once, though the worker is killed twice', async () => {
    const { portal, collector } = await open({ count: 23, failEvery: 3 });
    await collector.admin.call('POST /collect/sources/{id}/run', { id: 'ccgp' });
    // Between storing a page's rows and moving the cursor, then in the middle of storing a detail page.
    await workUntilKilled(collector, 'sourceRuns', 2);
    await workUntilKilled(collector, 'sourceBacklog', 9);
    await collector.settle('ccgp');

    const stored = await collector.db
      .selectFrom('notices')
      .innerJoin('noticeVersions', 'noticeVersions.sortKey', 'notices.sortKey')
      .select('title')
      .where('partial', '=', 0)
      .execute();
    expect(stored.map(({ title }) => title).sort()).toEqual(portal.notices.map(({ title }) => title).sort());
    expect(await collector.runs('ccgp')).toMatchObject([{ status: 'done', added: 23 }]);
    expect((await collector.health('ccgp')).backlog).toMatchObject({ waiting: 0, failed: 0 });
  });
});

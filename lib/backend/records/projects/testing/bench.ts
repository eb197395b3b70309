import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import type { Dialect } from '@/lib/backend/testing/store';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';

/** A test workbench with a manager, and short ways to ask it about projects. */
export async function openProjectBench(dialect: Dialect) {
  const bench = await openTestWorkbench(dialect);
  const manager = await bench.signIn('manager');
  return {
    ...bench,
    manager,
    add: async (...rows: Parameters<typeof bench.store>[0]) =>
      (await bench.store(rows)).ids as [string, string, string, string],
    project: (id: string) => manager.call('GET /workbenches/projects/{id}', { id }),
    search: (query = {}) => manager.call('POST /workbenches/straw/subject/search', query),
    months: (query = {}) => manager.call('GET /workbenches/ledger/months', query),
    async empty() {
      for (const { id } of await bench.db.selectFrom('batches').select('id').execute()) await withdrawBatch(bench, id);
      // Staff's work outlives an undone import, and would return with the next test's notices.
      await bench.db.deleteFrom('keptWork').execute();
    },
  };
}

export type ProjectBench = Awaited<ReturnType<typeof openProjectBench>>;

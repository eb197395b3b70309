import { sql } from 'kysely';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';
import { inSlowLane } from './slow-lane';

describeOnBothDatabases('the slow lane', (dialect) => {
  test('runs two statements at a time for all its users, beside other reads, and outlives a failed one', async () => {
    const bench = await openTestWorkbench(dialect);
    const { db } = bench;
    const execute = db.executeQuery.bind(db);
    let open = () => {};
    const gate = new Promise<void>((resolve) => (open = resolve));
    const started = jest.spyOn(db, 'executeQuery').mockImplementation((query) => gate.then(() => execute(query)));
    const read = (table: string) =>
      sql`select 1 as one from ${sql.table(table)} limit 1`.execute(inSlowLane({ db }).db);

    const reads = Promise.allSettled(['absent', 'absent', 'roles', 'roles', 'roles'].map(read));
    expect(await db.selectFrom('roles').select('id').execute()).not.toEqual([]);
    expect(started).toHaveBeenCalledTimes(2);

    open();
    const outcomes = (await reads).map((outcome) => (outcome.status === 'fulfilled' ? outcome.value.rows : 'failed'));
    expect(outcomes).toEqual(['failed', 'failed', [{ one: 1 }], [{ one: 1 }], [{ one: 1 }]]);
    await bench.close();
  });
});

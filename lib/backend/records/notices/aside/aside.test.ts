import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { incoming, openTestWorkbench } from '@/lib/backend/testing/workbench';
import { createBatch } from '../batches';
import { ingestGroups } from '../ingest';
import { lockNotices } from '../write';
import { ReadingThread } from './threads';

describeOnBothDatabases('a very large notice', (dialect) => {
  test('is read in a thread and with the lock free, when it is stored, changed and corrected', async () => {
    const bench = await openTestWorkbench(dialect);
    const user = await bench.signIn();
    // Each reading starts only once another has had the lock, which would never come if the lock were held.
    const { read } = ReadingThread.prototype;
    let readings = 0;
    const spy = jest.spyOn(ReadingThread.prototype, 'read').mockImplementation(async function (
      this: ReadingThread,
      tasks,
    ) {
      readings++;
      await bench.db.transaction().execute(lockNotices);
      return read.call(this, tasks);
    });
    try {
      const row = (budget: string) => ({
        id: 'one',
        title: '机房改造招标公告',
        text: `预算金额：${budget}\n${'供应商应当遵守本条规定。\n'.repeat(32_000)}北斗授时`,
      });
      const [id] = (await bench.store([row('80万元')])).ids;
      const budget = async () =>
        (await user.call('POST /workbenches/straw/subject/search', { keyword: '北斗授时' })).rows[0]?.budget;
      expect(await budget()).toBe(80_000_000);
      await bench.store([row('90万元')]);
      expect(await budget()).toBe(90_000_000);
      await user.call('POST /workbenches/correction/add', { noticeId: id!, fact: 'budget', value: '95万元' });
      expect([await budget(), readings]).toEqual([95_000_000, 3]);
      expect(await bench.db.selectFrom('corrections').select('fact').execute()).toHaveLength(1);
    } finally {
      spy.mockRestore();
      await bench.close();
    }
  }, 60_000);
});

test('a thread that fails fails its reading, and the next one starts another', async () => {
  const thread = new ReadingThread();
  await expect(thread.read([{} as never])).rejects.toThrow();
  expect(await thread.read([])).toEqual([]);
});

test('the readings before and behind one that fails are answered', async () => {
  const thread = new ReadingThread();
  const settled = await Promise.allSettled([thread.read([]), thread.read([{} as never]), thread.read([])]);
  expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});

test('what was read ahead is read again if a label has been taught since', async () => {
  const bench = await openTestWorkbench();
  const batch = await createBatch(bench.db, { kind: 'import', name: 'test', ownerId: null }, bench.clock.now());
  const notice = incoming({ title: '机房改造成交公告', text: '成交供应商：云杉科技有限公司\n落槌数：12万元' });
  await ingestGroups(bench, batch, [{ notices: [notice] }], async (work) => {
    await bench.db.insertInto('labelMeanings').values({ label: '落槌数', meaning: 'awardAmount' }).execute();
    return bench.db.transaction().execute(work);
  });
  const stored = await bench.db.selectFrom('notices').select('awardAmount').execute();
  await bench.close();
  expect(stored).toEqual([{ awardAmount: 12_000_000 }]);
});

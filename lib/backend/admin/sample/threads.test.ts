import { ReadingThread } from '@/lib/backend/records/notices/aside/threads';
import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { generateSample } from './generate';

const DERIVED = [
  'notices',
  'readings',
  'noticeProductLines',
  'companies',
  'companySpellings',
  'noticeCompanies',
  'projects',
  'ledger',
] as const;

async function stored(work: (bench: TestWorkbench) => Promise<unknown>) {
  const bench = await openTestWorkbench('sqlite');
  try {
    await work(bench);
    const tables = await Promise.all(DERIVED.map((table) => bench.db.selectFrom(table).selectAll().execute()));
    return tables.map((rows) => rows.map((row) => JSON.stringify(row)).sort());
  } finally {
    await bench.close();
  }
}

test('a few notices start no thread, and many come out of one the same, even if the lines change meanwhile', async () => {
  const rows = generateSample(Date.UTC(2026, 4, 1), { demands: 80 }).map(({ row }) => row);
  const dropLine = ({ db }: TestWorkbench) =>
    db.updateTable('productLines').set({ deletedAt: 1 }).where('keyCode', '=', 1).execute();
  const { read } = ReadingThread.prototype;
  const spy = jest.spyOn(ReadingThread.prototype, 'read');
  const few = await stored(async (bench) => {
    await dropLine(bench);
    for (let at = 0; at < rows.length; at += 60) await bench.store(rows.slice(at, at + 60));
  });
  expect(spy).not.toHaveBeenCalled();

  const many = await stored((bench) => {
    spy.mockImplementation(async function (this: ReadingThread, tasks) {
      await dropLine(bench);
      return read.call(this, tasks);
    });
    return bench.store(rows);
  });
  expect(spy).toHaveBeenCalled();
  expect(many).toEqual(few);
});

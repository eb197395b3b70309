import { sql } from 'kysely';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';
import { insertMany } from './insert-many';
import { addToIndex, toIndexEntry } from './search-index';
import { finishMerges } from './search-merges';

const WRITES = 40;

test('writes keep the search index in few segments, and what they leave is merged later', async () => {
  const bench = await openTestWorkbench('sqlite');
  const { db } = bench;
  const count = async (query: string) => (await sql.raw<{ count: number }>(query).execute(db)).rows[0]!.count;
  const segments = () => count('select count(distinct segid) as count from "noticeSearch_idx"');
  const hits = () => count(`select count(*) as count from "noticeSearch" where "noticeSearch" match '机房'`);
  const entry = toIndexEntry(false, { title: '机房改造', buyer: '', winners: '', body: '' });
  try {
    for (let key = 1; key <= WRITES; key++)
      await db.transaction().execute((tx) => addToIndex(tx, [{ sortKey: key, entry }]));
    expect(await segments()).toBeLessThan(10);

    for (let key = 1; key <= WRITES; key++) await insertMany(db, 'noticeSearch', [{ rowid: WRITES + key, ...entry }]);
    expect(await segments()).toBeGreaterThan(WRITES);
    await finishMerges(db, new AbortController().signal);
    expect(await segments()).toBeLessThan(10);
    expect(await hits()).toBe(2 * WRITES);
  } finally {
    await bench.close();
  }
});

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { isOpenOrder } from '@/lib/domain/orders';
import { median, millisecondsOf, ms, percentile, report, shown } from './support/figures';
import { whileServing, type Served } from './support/served';
import { corpusStore, inStore, IS_SHORT, withScratchStore } from './support/stores';

const ROWS = IS_SHORT ? 20_000 : 200_000;
const DISTINCT = 5000;
const PAGE = '/opportunityCheck';

/** Repeats the stored notices under new ids, which takes seconds where importing as many takes minutes. */
async function multiply(db: Db): Promise<void> {
  const tables = await db.introspection.getTables();
  const copy = (table: string, changed: Record<string, string>, originals: string): Promise<unknown> => {
    const names = tables.find(({ name }) => name === table)?.columns.map(({ name }) => name) ?? [];
    const values = names.map((name) => changed[name] ?? `"${name}"`);
    return sql.raw(`insert into "${table}" select ${values.join()} from "${table}" where ${originals}`).execute(db);
  };
  await db.updateTable('notices').set({ originalId: null }).execute();
  const { count } = await db
    .selectFrom('notices')
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  for (let round = 1; round * count < ROWS; round++) {
    const renamed = (column: string): string => `printf('%02x', ${round}) || ${column}`;
    const sortKey = `sortKey + ${round * DISTINCT}`;
    await copy('notices', { sortKey, id: renamed('id'), projectId: renamed('projectId') }, 'length(id) = 20');
    await copy('readings', { noticeId: renamed('noticeId'), text: "''" }, 'length(noticeId) = 20');
  }
}

function megabytesOf(pid: number): number {
  return Number(/^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

async function measure({ user, open, pidOf }: Served): Promise<void> {
  const worker = pidOf('worker');
  const idle: number[] = [];
  for (let round = 0; round < 20; round++) idle.push(await millisecondsOf(() => open(PAGE)));
  const before = megabytesOf(worker);
  for (const format of ['xlsx', 'csv'] as const) {
    const { id } = await user.call('POST /workbenches/order/add', { kind: 'notices', format });
    const [busy, sizes]: [number[], number[]] = [[], []];
    let order;
    do {
      busy.push(await millisecondsOf(() => open(PAGE)));
      sizes.push(megabytesOf(worker));
      await sleep(250);
      order = await user.call('GET /workbenches/order/detail/{id}', { id });
    } while (isOpenOrder(order));
    const { rows, size, error, createdAt, finishedAt } = order;
    if (!rows || rows < ROWS) throw new Error(error ?? `Only ${rows} rows were written`);
    console.log(
      `${format}: ${rows} rows, ${shown((size ?? 0) / 1e6)} MB, ${shown(((finishedAt ?? 0) - createdAt) / 1000)} s`,
    );
    report(`${format}: MB that the worker grew by`, Math.max(...sizes) - before, { atMost: 150 });
    const usual = `median ${ms(median(busy))}, idle ${ms(median(idle.slice(5)))}`;
    report(`${format}: ms for a list page meanwhile, at the 95th percentile (${usual})`, percentile(busy, 0.95), {
      atMost: 1000,
    });
  }
}

export async function run(): Promise<void> {
  await withScratchStore(await corpusStore(DISTINCT), async (store) => {
    await inStore(store, ({ db }) => multiply(db));
    await whileServing(store, 'sales', measure);
  });
}

import { fromJson } from '@/lib/backend/platform/core/json';
import { occasionOf, type Occasion, type Services } from '@/lib/backend/platform/services';
import { recountMonth } from '@/lib/backend/records/ledger/store';
import { loadCurrentVersions } from '@/lib/backend/records/notices/raw';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { Db } from '@/lib/backend/platform/store/schema';

const NOTICES_AT_ONCE = 100;

/**
 * Derives everything again from the stored readings and staff's decisions, and gives the number of notices. It works
 * in place and in short transactions, so the workbench stays in use, and a break leaves nothing half done.
 */
export async function rebuild(services: Services, onProgress?: (done: number) => void): Promise<number> {
  const { db } = services;
  const locked = <Result>(work: (tx: Db) => Promise<Result>): Promise<Result> =>
    db.transaction().execute(async (tx) => {
      await lockNotices(tx);
      return work(tx);
    });

  let done = 0;
  for (let after: number | undefined = -1; after !== undefined;) {
    const from: number = after;
    const keys = await locked((tx) => deriveSome(tx, from, occasionOf(services)));
    after = keys.at(-1);
    done += keys.length;
    onProgress?.(done);
  }
  for (const month of await monthsInUse(db)) await locked((tx) => recountMonth(tx, month));
  return done;
}

/** Gives the sort keys of the notices that it took. */
async function deriveSome(tx: Db, after: number, occasion: Occasion): Promise<number[]> {
  const rows = await tx
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select(['id', 'sortKey', 'sample', 'facts', 'layers', 'text', 'attachmentText'])
    .where('sortKey', '>', after)
    .orderBy('sortKey')
    .limit(NOTICES_AT_ONCE)
    .execute();
  const versions = await loadCurrentVersions(
    tx,
    rows.map(({ id }) => id),
  );
  const records = new Map(versions.map(({ id, record }) => [id, record]));
  const notices = rows.flatMap((row) => {
    const record = records.get(row.id);
    return record
      ? {
          ...row,
          record,
          facts: storedFacts(row.facts),
          layers: row.layers && fromJson(row.layers),
          sample: row.sample === 1,
          isNew: false,
        }
      : [];
  });
  if (notices.length > 0)
    for (const derivation of occasion.registry.derivations) await derivation.stored(tx, notices, occasion);
  return rows.map(({ sortKey }) => sortKey);
}

async function monthsInUse(db: Db): Promise<Set<string>> {
  const days = await db
    .selectFrom('ledger')
    .select('day')
    .union(db.selectFrom('ledgerMonths').select('month as day'))
    .execute();
  return new Set(days.map(({ day }) => day.slice(0, 7)));
}

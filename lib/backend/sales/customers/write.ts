import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Instant } from '@/lib/domain/time';
import type { Draft } from './draft';
import { findNearMatches } from './matches/job';

const COLUMNS = [
  'name',
  'region',
  'industry',
  'level',
  'note',
  'managerId',
  'subUnits',
  'compared',
  'version',
  'updatedAt',
] as const;

/** Changes to the list and the directory take turns, so that two claims of one company cannot both pass. */
export function changeList<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    await lock(tx, 'customers');
    return work(tx);
  });
}

export async function writeDrafts(tx: Db, drafts: Draft[], now: Instant): Promise<void> {
  for (const some of inSlices(drafts)) {
    await tx
      .insertInto('customers')
      .values(some.map(({ names, ...row }) => ({ ...row, compared: 0, updatedAt: now })))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(({ ref }) => Object.fromEntries(COLUMNS.map((name) => [name, ref(`excluded.${name}`)]))),
      )
      .execute();
    await tx
      .deleteFrom('customerNames')
      .where(
        'customerId',
        'in',
        some.map(({ id }) => id),
      )
      .execute();
  }
  const names = drafts.flatMap(({ id, names }) =>
    names.map((name, position) => ({ ...name, customerId: id, position })),
  );
  for (const some of inSlices(names)) await tx.insertInto('customerNames').values(some).execute();
  await enqueue(tx, findNearMatches, { changedOnly: true }, { now });
}

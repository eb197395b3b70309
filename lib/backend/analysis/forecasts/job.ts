import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Postponed, PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { loadLineRules } from '@/lib/backend/records/notices/line-rules';
import { classifierOf } from '@/lib/backend/reading/product-lines/classify';
import { SECOND } from '@/lib/domain/time';
import { workOut, type ForecastRow } from './work-out';

/** After this many, the job goes back to the queue, where more urgent ones may be waiting. */
const GROUPS_A_TURN = 40;

/** An import that is still bringing these buyers' notices would have them worked out over and over, and be slowed by it. */
const WHILE_BUSY = 10 * SECOND;
/** When so many are marked during one turn, it is an import. */
const MARKED_IN_BULK = 10;

interface Worked {
  stale: Schema['staleForecasts'];
  mainId: string;
  rows: ForecastRow[];
}

/** Works out the forecasts of the stale groups. The reckoning is done outside the transaction that stores it. */
export const refreshForecasts: Job<object> = {
  kind: 'refreshForecasts',
  payload: z.object({}),
  priority: PRIORITY.background,
  resumes: true,
  async run(_payload, { db, transact, finish, clock, signal }) {
    const classify = classifierOf(await loadLineRules(db));
    const groups = await db
      .selectFrom('staleForecasts')
      .leftJoin('companies', 'companies.id', 'groupId')
      .select(['groupId', 'mark', 'mainId'])
      .orderBy('mark')
      .limit(GROUPS_A_TURN)
      .execute();
    if (groups.length === 0) {
      return finish(async (tx) => {
        await lock(tx, 'notices');
        // Whoever marked a group just now saw this job still open, and queued no other.
        if (await tx.selectFrom('staleForecasts').select('mark').limit(1).executeTakeFirst())
          throw new Postponed(clock.now());
      });
    }
    const marks = db.selectFrom('staleForecasts').select('mark');
    const newest = await marks.orderBy('mark', 'desc').limit(1).executeTakeFirst();
    const worked: Worked[] = [];
    for (const { mainId, ...stale } of groups) {
      signal.throwIfAborted();
      worked.push({
        stale,
        mainId: mainId ?? stale.groupId,
        rows: await workOut(db, mainId ?? stale.groupId, classify),
      });
    }
    const isStored = await transact(async (tx) => {
      await lock(tx, 'notices');
      return store(tx, worked);
    });
    const since = await marks
      .where('mark', '>', newest?.mark ?? '')
      .limit(MARKED_IN_BULK)
      .execute();
    throw new Postponed(clock.now() + (isStored && since.length < MARKED_IN_BULK ? 0 : WHILE_BUSY));
  },
};

async function store(tx: Db, worked: Worked[]): Promise<boolean> {
  const marks = await tx
    .selectFrom('staleForecasts')
    .selectAll()
    .where(
      'groupId',
      'in',
      worked.map(({ stale }) => stale.groupId),
    )
    .execute();
  // A group whose notices changed meanwhile has a new mark, and comes round again.
  const fresh = worked.filter(({ stale }) =>
    marks.some(({ groupId, mark }) => groupId === stale.groupId && mark === stale.mark),
  );
  if (fresh.length === 0) return false;
  const groupIds = fresh.map(({ stale }) => stale.groupId);
  await tx.deleteFrom('staleForecasts').where('groupId', 'in', groupIds).execute();
  // Merged companies give the same rows twice.
  const rows = [...new Map(fresh.flatMap((group) => group.rows).map((row) => [row.id, row])).values()];
  const stored = await tx
    .selectFrom('forecasts')
    .selectAll()
    .where('groupId', 'in', [...groupIds, ...fresh.map(({ mainId }) => mainId)])
    .execute();
  const before = new Map(stored.map((row) => [row.id, { ...row }]));
  const changed = rows.filter((row) => !isDeepStrictEqual(row, before.get(row.id)));
  for (const { id } of rows) before.delete(id);
  for (const ids of inSlices([...before.keys(), ...changed.map(({ id }) => id)])) {
    await tx.deleteFrom('forecasts').where('id', 'in', ids).execute();
  }
  for (const some of inSlices(changed)) await tx.insertInto('forecasts').values(some).execute();
  return true;
}

import type { Change } from '@/lib/backend/access/change-rights';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { contains } from '@/lib/backend/platform/store/dialect';
import { checkUnused } from '@/lib/backend/platform/store/references';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { PositionInput, PositionRow } from '@/lib/contract/organisations';
import { DEFAULT_SORT } from './tree';

export function listPositions(db: Db, words = ''): Promise<PositionRow[]> {
  return db
    .selectFrom('positions')
    .leftJoin('userPositions', 'positionId', 'positions.id')
    .selectAll('positions')
    .select(({ fn }) => fn.count<number>('userId').as('staff'))
    .where(({ or }) => or([contains(db, 'name', words), contains(db, 'code', words)]))
    .groupBy('positions.id')
    .orderBy('sort')
    .orderBy('name')
    .execute();
}

/** Adds a position, or edits the one with this id. */
export async function savePosition({ db }: Change, given: PositionInput & { id?: string }): Promise<string> {
  const { id = newId(), name, code = null, sort = DEFAULT_SORT, remark = null } = given;
  const position = { name, code, sort, remark };
  const all = await listPositions(db);
  if (given.id && !all.some((row) => row.id === id)) throw new Failure('notFound');
  for (const field of ['name', 'code'] as const) {
    if (position[field] && all.some((row) => row.id !== id && row[field] === position[field])) {
      throw new Failure('conflict', { key: 'positions.taken' }, field);
    }
  }
  await db
    .insertInto('positions')
    .values({ id, ...position })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(position))
    .execute();
  return id;
}

export async function deletePositions({ db, t }: Change, ids: string[]): Promise<void> {
  const holders = db.selectFrom('userPositions').innerJoin('users', 'users.id', 'userId').select('name');
  for (const { id, name } of await db.selectFrom('positions').selectAll().where('id', 'in', ids).execute()) {
    checkUnused(t, name, 'people.uses.staff', await holders.where('positionId', '=', id).execute());
  }
  await db.deleteFrom('positions').where('id', 'in', ids).execute();
}

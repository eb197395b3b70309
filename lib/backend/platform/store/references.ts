import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { MessageKey } from '@/messages';
import type { Db } from './schema';

const NAMED = 3;

export function rowWithId<Row extends { id: string }>(rows: Row[], id: string): Row {
  const row = rows.find((one) => one.id === id);
  if (!row) throw new Failure('notFound');
  return row;
}

/** Refuses a choice that names no row. Gives each id once. */
export async function checkedIds(
  db: Db,
  table: 'roles' | 'positions' | 'organisations',
  given: string[],
  field: string,
): Promise<string[]> {
  const ids = [...new Set(given)];
  const found = ids.length > 0 ? await db.selectFrom(table).select('id').where('id', 'in', ids).execute() : [];
  if (found.length < ids.length) throw new Failure('badInput', { key: 'input.notOffered' }, field);
  return ids;
}

/** Refuses to delete what is in use, and says by what. */
export function checkUnused(t: Translate, name: string, kind: MessageKey, users: { name: string }[]): void {
  if (users.length === 0) return;
  const names = users.slice(0, NAMED).map((user) => user.name);
  const values = { name, kind: t(kind), count: users.length, names: names.join(t('people.separator')) };
  throw new Failure('conflict', { key: users.length > NAMED ? 'people.inUseByMany' : 'people.inUse', values });
}

import { sql } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { textList } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Snapshot } from './changes';

/** Records by id. The log stores names, since a record may be renamed or gone by the time that somebody reads it. */
export type Names = Map<string, string>;

const HOLDS_IDS = /^(?:p?ids?|\w+Ids?)$/;
const MOST_NAMED = 200;
const NAMED_IN_SUBJECT = 10;

const NAME_COLUMNS = {
  ...{ users: 'name', registrations: 'name', roles: 'name', organisations: 'name', positions: 'name', menus: 'name' },
  ...{ customers: 'name', enterprises: 'name', watches: 'name', companies: 'name', subscriptions: 'name' },
  ...{ savedReports: 'name', files: 'name', notices: 'title', pursuits: 'title', policies: 'title' },
};

const textsIn = (value: unknown): string[] => [value].flat().filter((one) => typeof one === 'string');

/** Ids are unique across tables, so one look-up serves every call. */
export async function namesIn(db: Db, ...records: (Snapshot | undefined)[]): Promise<Names> {
  const ids = records
    .flatMap((record) => Object.entries({ ...record, ...(record?.role as Snapshot) }))
    .flatMap(([field, value]) => (HOLDS_IDS.test(field) ? textsIn(value) : []));
  if (ids.length === 0) return new Map();
  const wanted = textList(db, [...new Set(ids)].slice(0, MOST_NAMED));
  const selects = Object.entries(NAME_COLUMNS).map(
    ([table, name]) => sql`select id, ${sql.ref(name)} as name from ${sql.table(table)} where id in ${wanted}`,
  );
  const { rows } = await sql<{ id: string; name: string | null }>`${sql.join(selects, sql` union all `)} union all
    select sessions.id, name from sessions join users on users.id = "userId" where sessions.id in ${wanted}`.execute(
    db,
  );
  return new Map(rows.flatMap(({ id, name }) => (name ? [[id, name] as const] : [])));
}

/** The same record, with names in the place of the ids that it refers to. */
export function withNames(record: Snapshot | undefined, names: Names): Snapshot | undefined {
  const named = (field: string, value: unknown): unknown => {
    if (field === 'role') return withNames(value as Snapshot, names);
    if (!HOLDS_IDS.test(field)) return value;
    return Array.isArray(value) ? value.map((id) => names.get(id) ?? id) : (names.get(value as string) ?? value);
  };
  return record && Object.fromEntries(Object.entries(record).map(([field, value]) => [field, named(field, value)]));
}

/** What a call was made on, when its input gives only ids. */
export function subjectIn({ id, ids, noticeId, roleId }: Snapshot, names: Names, t: Translate): string | undefined {
  const all = textsIn(ids ?? id ?? noticeId ?? roleId).flatMap((one) => names.get(one) ?? []);
  const shown = all.slice(0, NAMED_IN_SUBJECT).join(t('people.separator'));
  return all.length > NAMED_IN_SUBJECT ? `${shown}…` : shown || undefined;
}

import type { Services } from '@/lib/backend/platform/services';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { ConfigEntry, ConfigGroup, ConfigValues } from './entries';
import { seal, unseal } from './sealing';

type Store = Pick<Services, 'db' | 'settings'>;

export interface EntryState {
  name: string;
  entry: ConfigEntry;
  value: unknown;
  /** Something is stored that cannot be used, such as a secret sealed with another key. The default applies. */
  unreadable: boolean;
}

const rowsOfGroup = remembered((db, name: string) =>
  db.selectFrom('config').selectAll().where('groupName', '=', name).execute(),
);

export async function readEntries({ db, settings }: Store, group: ConfigGroup): Promise<EntryState[]> {
  const rows = await rowsOfGroup(db, group.name);
  return Object.entries(group.entries).map(([name, entry]) => {
    const row = rows.find((candidate) => candidate.name === name);
    if (!row) return { name, entry, value: entry.initial, unreadable: false };
    const stored = fromJson(row.value);
    const opened = entry.control === 'secret' ? unseal(settings, `${group.name}.${name}`, String(stored)) : stored;
    const { success, data } = entry.schema.safeParse(opened);
    return { name, entry, value: success ? data : entry.initial, unreadable: !success };
  });
}

/** A change applies at once in every process. */
export async function readConfig<Group extends ConfigGroup>(store: Store, group: Group): Promise<ConfigValues<Group>> {
  const states = await readEntries(store, group);
  return Object.fromEntries(states.map(({ name, value }) => [name, value])) as ConfigValues<Group>;
}

/** Sets the given entries, all or none, and leaves the others. */
export async function writeConfig<Group extends ConfigGroup>(
  { db, settings }: Store,
  group: Group,
  values: Partial<ConfigValues<Group>>,
): Promise<void> {
  const rows = Object.entries(group.entries).flatMap(([name, { control }]) => {
    const value = values[name];
    if (value === undefined) return [];
    const stored = control === 'secret' ? seal(settings, `${group.name}.${name}`, String(value)) : value;
    return { groupName: group.name, name, value: toJson<unknown>(stored) };
  });
  if (rows.length === 0) return;
  await db
    .insertInto('config')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['groupName', 'name']).doUpdateSet(({ ref }) => ({ value: ref('excluded.value') })),
    )
    .execute();
}

export async function resetConfig(db: Db, group: ConfigGroup): Promise<void> {
  await db.deleteFrom('config').where('groupName', '=', group.name).execute();
}

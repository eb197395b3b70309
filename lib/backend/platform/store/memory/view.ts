import { sql } from 'kysely';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { storeOf } from '@/lib/backend/platform/store/relay';
import type { Db } from '@/lib/backend/platform/store/schema';
import { commitsIn, VERSIONS } from './versions';

/** Each table's version at one moment. */
export type Versions = ReadonlyMap<string, number>;

/** What a `Db` knows of the versions. */
export interface View {
  versions(): Promise<Versions>;
  /** Inside a remembered function: the tables that its result rests on. */
  tables?: Set<string>;
  /** Its statements take turns already. Taking a second turn could wait for ever. */
  inSlowLane?: boolean;
}

/** In milliseconds. A request that takes longer may have waited for another process to write. */
const LONGEST_VIEW = 250;

const views = new WeakMap<Db, View>();
const lastRead = new WeakMap<object, { sum: number; versions: Versions }>();

const TABLE = sql.table(VERSIONS);

// The versions are random, so their sum changes with any of them. Mostly it has not, and they need not be listed.
const selectVersions = compiledOnce((db, known: number) =>
  db.selectNoFrom([
    sql<number>`(select sum(version) from ${TABLE})`.as('sum'),
    sql<string | null>`case when (select sum(version) from ${TABLE}) <> ${known}
      then (select string_agg(name || ' ' || version, ' ') from ${TABLE}) end`.as('text'),
  ]),
);

async function readVersions(db: Db): Promise<Versions> {
  const last = lastRead.get(storeOf(db));
  const [{ sum = 0, text = null } = {}] = await selectVersions(db, last?.sum ?? -1);
  const latest = lastRead.get(storeOf(db));
  for (const known of [latest, last]) if (known?.sum === sum) return known.versions;
  const versions = new Map<string, number>();
  const words = text?.split(' ') ?? [];
  for (let at = 1; at < words.length; at += 2) versions.set(words[at - 1] ?? '', Number(words[at]));
  lastRead.set(storeOf(db), { sum, versions });
  return versions;
}

/** Outside a request, the versions are read each time that they are needed. */
export function viewOf(db: Db): View {
  return views.get(db) ?? { versions: () => readVersions(db) };
}

export function withView(view: View, db: Db): Db {
  views.set(db, view);
  return db;
}

/** The store for one request. It reads the versions when it first needs them, and again after this process has written. */
export function forOneRequest(db: Db): Db {
  let known: { versions: Promise<Versions>; commits: number; until: number } | undefined;
  function versions(): Promise<Versions> {
    const [commits, now] = [commitsIn(storeOf(db)), performance.now()];
    if (known?.commits !== commits || now > known.until) {
      known = { versions: readVersions(db), commits, until: now + LONGEST_VIEW };
    }
    return known.versions;
  }
  return withView({ versions }, db.withoutPlugins());
}

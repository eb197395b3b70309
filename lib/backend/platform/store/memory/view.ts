import { sql } from 'kysely';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { storeOf } from '@/lib/backend/platform/store/relay';
import type { Db } from '@/lib/backend/platform/store/schema';
import { commitsIn, VERSIONS } from './versions';

/** Each table's version at one moment. */
export type Versions = ReadonlyMap<string, string>;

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
const lastRead = new WeakMap<object, { text: string; versions: Versions }>();

const selectVersions = compiledOnce((db) =>
  db
    .selectFrom(sql.table(VERSIONS).as(VERSIONS))
    .select(sql<string>`string_agg(name || ' ' || version, ' ')`.as('text')),
);

async function readVersions(db: Db): Promise<Versions> {
  const text = (await selectVersions(db))[0]?.text ?? '';
  const last = lastRead.get(storeOf(db));
  if (last?.text === text) return last.versions;
  const versions = new Map<string, string>();
  const words = text.split(' ');
  for (let at = 1; at < words.length; at += 2) versions.set(words[at - 1] ?? '', words[at] ?? '');
  lastRead.set(storeOf(db), { text, versions });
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

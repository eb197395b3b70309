import { randomInt } from 'node:crypto';
import {
  CompiledQuery,
  PostgresAdapter,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import { Catalogue } from './catalogue';

// Each table has a version, which the transaction that changes the table replaces as its last statement. That is done
// here, below every caller, so none can forget it. Versions are drawn at random, so none returns after a restore.

export const VERSIONS = 'tableVersions';

/** These are written all the time, so they have no version, and nothing that was read from them is held. */
export const UNVERSIONED = new Set([
  'jobs',
  'processes',
  'operations',
  'filechunks',
  'searches',
  'recentviews',
  VERSIONS.toLowerCase(),
]);

/** The sum of all tables' versions must stay a safe integer. */
const VERSION_RANGE = 2 ** 44;

const ONLY_READS = /^\s*select\b/i;
const WRITES_TO = /\b(into|update(?:\s+or\s+\w+)?|delete\s+from)\s+"?(?!(?:set|skip)\b)(\w+)/gi;
const CHANGES_TABLES = /^\s*(create|alter|drop|truncate)\b/i;
const COUNTS_ALL_CHANGES = /^\s*(?:insert|update|delete)\b/i;

interface Store {
  driver: Driver;
  onPostgres: boolean;
  catalogue?: Catalogue;
  /** How many of this process's transactions have replaced a version. */
  commits: number;
}

const stores = new WeakMap<object, Store>();

export const commitsIn = (store: object): number => stores.get(store)?.commits ?? 0;

class VersioningConnection implements DatabaseConnection {
  private isTransaction = false;
  /** By table, whether rows were deleted from it. */
  private readonly written = new Map<string, boolean>();
  private tables: 'same' | 'added' | 'changed' = 'same';

  constructor(
    readonly inner: DatabaseConnection,
    private readonly store: Store,
  ) {}

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return ONLY_READS.test(query.sql) ? this.inner.executeQuery(query) : this.write(query);
  }

  streamQuery(): never {
    throw new Error('Long reads page by key; they are not streamed');
  }

  async begin(settings: TransactionSettings): Promise<void> {
    this.isTransaction = true;
    await this.store.driver.beginTransaction(this.inner, settings);
  }

  async commit(): Promise<void> {
    if (this.written.size === 0 && this.tables === 'same') return this.store.driver.commitTransaction(this.inner);
    await this.replaceVersions();
    await this.store.driver.commitTransaction(this.inner).finally(() => {
      this.store.commits++;
      if (this.tables !== 'same') this.store.catalogue = undefined;
    });
  }

  private async write<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const verb = CHANGES_TABLES.exec(query.sql)?.[1]?.toLowerCase();
    const targets = verb ? [] : targetsOf(query.sql);
    if (!verb && targets.length === 0) return this.inner.executeQuery(query);
    if (!this.isTransaction) return this.inOwnTransaction(() => this.write(query));
    const result = await this.inner.executeQuery<Row>(query);
    if (verb && this.tables !== 'changed') this.tables = verb === 'create' ? 'added' : 'changed';
    if (result.numAffectedRows === 0n && COUNTS_ALL_CHANGES.test(query.sql)) return result;
    for (const { table, deletes } of targets) this.written.set(table, deletes || (this.written.get(table) ?? false));
    return result;
  }

  private async inOwnTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      await this.begin({});
      const result = await work();
      await this.commit();
      return result;
    } catch (error) {
      // On a lost connection this fails too, and the first error is the one to report.
      await this.store.driver.rollbackTransaction(this.inner).catch(() => undefined);
      throw error;
    }
  }

  private async replaceVersions(): Promise<void> {
    const { inner, store, tables } = this;
    const read = (): Promise<Catalogue> => Catalogue.read(inner, store.onPostgres);
    if (![...this.written.keys()].every((table) => store.catalogue?.names.has(table))) store.catalogue = undefined;
    const catalogue = tables === 'same' ? (store.catalogue ??= await read()) : await read();
    // The store has not been migrated yet, so nothing is held from it.
    if (!catalogue.names.has(VERSIONS.toLowerCase())) return;
    if (tables === 'added') await this.setVersions([...catalogue.names], 'nothing');
    const changed = tables === 'changed' ? [...catalogue.names] : catalogue.reachedFrom(this.written);
    await this.setVersions(changed, 'update set version = excluded.version');
  }

  /** All transactions lock these rows last and in one order, so they cannot deadlock over them. */
  private async setVersions(tables: string[], ifPresent: string): Promise<void> {
    const names = tables.filter((name) => !UNVERSIONED.has(name)).sort();
    if (names.length === 0) return;
    const rows = this.store.onPostgres
      ? 'value, $1::bigint from json_array_elements_text($2::json)'
      : 'value, ? from json_each(?) where true';
    const statement = `insert into "${VERSIONS}" (name, version) select ${rows} on conflict (name) do ${ifPresent}`;
    await this.inner.executeQuery(CompiledQuery.raw(statement, [randomInt(VERSION_RANGE), JSON.stringify(names)]));
  }
}

function targetsOf(statement: string): { table: string; deletes: boolean }[] {
  return [...statement.matchAll(WRITES_TO)]
    .map(([, verb = '', table = '']) => ({ table: table.toLowerCase(), deletes: /^delete/i.test(verb) }))
    .filter(({ table }) => !UNVERSIONED.has(table));
}

function versioningDriver(store: Store): Driver {
  const { driver } = store;
  return {
    init: () => driver.init(),
    acquireConnection: async () => new VersioningConnection(await driver.acquireConnection(), store),
    beginTransaction: (held: VersioningConnection, settings) => held.begin(settings),
    commitTransaction: (held: VersioningConnection) => held.commit(),
    rollbackTransaction: (held: VersioningConnection) => driver.rollbackTransaction(held.inner),
    releaseConnection: (held: VersioningConnection) => driver.releaseConnection(held.inner),
    destroy: () => driver.destroy(),
  };
}

export function withVersions(dialect: Dialect): Dialect {
  const adapter = dialect.createAdapter();
  const store: Store = { driver: dialect.createDriver(), onPostgres: adapter instanceof PostgresAdapter, commits: 0 };
  stores.set(adapter, store);
  return {
    createDriver: () => versioningDriver(store),
    createAdapter: () => adapter,
    createQueryCompiler: () => dialect.createQueryCompiler(),
    createIntrospector: (db) => dialect.createIntrospector(db),
  };
}

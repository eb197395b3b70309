import { Failure } from '@/lib/backend/platform/core/failure';
import { lock } from './dialect';
import { VERSIONS } from './memory/versions';
import { migrations } from './migrations';
import type { Db } from './schema';
import { tableNames } from './whole-store';

/** The migrations that a store has had. An empty store has none. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  if (!(await tableNames(db)).includes('migrations')) return [];
  return (await db.selectFrom('migrations').select('name').execute()).map((row) => row.name);
}

/** What is missing after these, in the order in which they run. Data of a newer release is refused. */
export function migrationsAfter(applied: string[]): string[] {
  if (applied.some((name) => !(name in migrations))) throw new Failure('conflict', { key: 'settings.databaseNewer' });
  return Object.keys(migrations).filter((name) => !applied.includes(name));
}

/** Applies what is missing, all or nothing. Steps count from 1. */
export async function migrate(db: Db, onStep?: (step: number) => void): Promise<void> {
  await db.transaction().execute((tx) => applyMigrations(tx, undefined, onStep));
}

/** With `only`, it makes the tables of the release that had just those. */
export async function applyMigrations(tx: Db, only?: string[], onStep?: (step: number) => void): Promise<void> {
  await lock(tx, 'migrate');
  await tx.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .execute();
  await tx.schema
    .createTable(VERSIONS)
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('version', 'bigint', (column) => column.notNull())
    .execute();
  for (const [at, name] of migrationsAfter(await appliedMigrations(tx)).entries()) {
    if (only && !only.includes(name)) continue;
    onStep?.(at + 1);
    await migrations[name]?.(tx);
    await tx.insertInto('migrations').values({ name }).execute();
  }
}

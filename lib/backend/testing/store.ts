import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { newId } from '@/lib/backend/platform/core/ids';
import { createDatabase, dropDatabase, onPostgres, POSTGRES_URL } from './postgres';

export type Dialect = 'sqlite' | 'postgres';

/** Runs a suite on SQLite, and on PostgreSQL when `TEST_DATABASE_URL` names one. CI never skips it. */
export function describeOnBothDatabases(name: string, body: (dialect: Dialect) => void) {
  if (process.env.CI && !POSTGRES_URL) throw new Error('CI must set TEST_DATABASE_URL');
  describe(`${name} (SQLite)`, () => body('sqlite'));
  if (POSTGRES_URL) describe(`${name} (PostgreSQL)`, () => body('postgres'));
  else describe.skip(`${name} (PostgreSQL, skipped: TEST_DATABASE_URL is not set)`, () => body('postgres'));
}

/** The settings of an empty store of its own, also for a command run as a process. */
export async function createScratchStore(dialect: Dialect) {
  if (dialect === 'sqlite') return scratchStore();
  const schema = `test_${newId()}`;
  await onPostgres(`create schema ${schema}`);
  const address = `${POSTGRES_URL}?options=-c%20search_path%3D${schema}`;
  return scratchStore(address, () => onPostgres(`drop schema ${schema} cascade`));
}

/** The same with its tables, copied from the store that the global set-up migrated. */
export async function createMigratedStore(dialect: Dialect) {
  if (dialect === 'postgres') {
    const database = `test_${newId()}`;
    return scratchStore(await createDatabase(database, process.env.TEMPLATE_DATABASE), () => dropDatabase(database));
  }
  const store = scratchStore();
  cpSync(process.env.TEMPLATE_FOLDER!, store.environment.WORKBENCH_DATA, { recursive: true });
  return store;
}

function scratchStore(DATABASE_URL = '', drop = async () => {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-'));
  async function remove() {
    await drop();
    rmSync(folder, { recursive: true, force: true });
  }
  return { environment: { WORKBENCH_DATA: folder, DATABASE_URL }, remove };
}

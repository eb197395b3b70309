import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  cpSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { writeBackup } from '@/lib/backend/admin/backup/write';
import { openAsItIs, openServices } from '@/lib/backend/main/open';
import { compiledFile, PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import type { Services } from '@/lib/backend/platform/services';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { refreshForecasts } from '@/lib/backend/analysis/forecasts/job';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { migrate } from '@/lib/backend/platform/store/migrate';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { baseRows, CORPUS_NOW, corpusRows, REAL_NOTICES } from './corpus';
import { grow } from './growth';

export type Dialect = 'sqlite' | 'postgres';

/** The settings that lead to a store. */
export type Store = Record<'WORKBENCH_DATA' | 'DATABASE_URL' | 'WORKBENCH_NOW', string>;

export const IS_SHORT = Boolean(process.env.BENCH_SHORT);
export const MEDIUM = IS_SHORT ? 10_000 : 100_000;
export const LARGE = Number(process.env.BENCH_LARGE ?? 1_000_000);
export const BENCH_FOLDER = path.resolve(process.env.BENCH_DATA ?? path.join(PACKAGE_ROOT, '.bench'));

const POSTGRES_URL = process.env.BENCH_DATABASE_URL;
const BASE = 25_000;
/** While a store grows, its log holds a whole table. */
const BYTES_A_NOTICE = 18_000;

export const DIALECTS: Dialect[] = POSTGRES_URL && !IS_SHORT ? ['sqlite', 'postgres'] : ['sqlite'];

/**
 * The real notices as they are for `REAL_NOTICES`. Any other size is a third awards: imported up to the base's size, and
 * grown from the base beyond it. A store is kept between runs, and one that was broken off is built again.
 */
export async function corpusStore(rows: number, dialect: Dialect = 'sqlite'): Promise<Store> {
  const name = `${dialect}_${rows}`;
  const isBuilt = existsSync(path.join(BENCH_FOLDER, name, 'built'));
  const store = await namedStore(name, dialect, !isBuilt);
  if (!isBuilt) {
    console.log(`Building ${name}`);
    checkFreeDisk(rows * BYTES_A_NOTICE);
    await (rows > BASE ? growFromBase(store, rows, dialect) : importRows(store, rows));
    writeFileSync(path.join(store.WORKBENCH_DATA, 'built'), '');
  }
  // Opened in the usual way, it would first be backed up.
  const { db } = await openAsItIs(parseSettings(store));
  await migrate(db).finally(() => db.destroy());
  return store;
}

async function importRows(store: Store, rows: number): Promise<void> {
  await importFile(store, rows === REAL_NOTICES ? corpusFile(0, rows) : fileOf(await baseRows(rows)));
  await inStore(store, workOutForecasts);
}

async function growFromBase(store: Store, rows: number, dialect: Dialect): Promise<void> {
  if (dialect === 'sqlite') copyStore(await corpusStore(BASE), store);
  else await restoreBase(store);
  await inStore(store, ({ db }) => grow(db, Math.round(rows / BASE)));
}

async function restoreBase(store: Store): Promise<void> {
  const file = path.join(store.WORKBENCH_DATA, 'base.backup');
  await inStore(await corpusStore(BASE), (services) => writeBackup(services, file));
  await runCommand(compiledFile('cli'), store, 'restore', file);
  rmSync(file);
}

/** An import leaves this to the worker, which would then be busy while the store is measured. */
async function workOutForecasts(services: Services): Promise<void> {
  while (await workOnce(services, [refreshForecasts]));
}

/** Lends an empty SQLite store, or a copy of one, for work that changes it. */
export async function withScratchStore<Result>(
  original: Store | null,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await namedStore(`scratch_${randomUUID()}`, 'sqlite', true);
  if (original) copyStore(original, store);
  return work(store).finally(() => rmSync(store.WORKBENCH_DATA, { recursive: true }));
}

export async function inStore<Result>(store: Store, work: (services: Services) => Promise<Result>): Promise<Result> {
  const services = await openServices(parseSettings(store));
  return work(services).finally(() => services.db.destroy());
}

export const corpusFile = (from: number, to: number): string => fileOf([...corpusRows(from, to)]);

function fileOf(rows: NoticeRow[]): string {
  const file = path.join(BENCH_FOLDER, `rows-${process.pid}.jsonl`);
  mkdirSync(BENCH_FOLDER, { recursive: true });
  if (!existsSync(file)) process.once('exit', () => rmSync(file, { force: true }));
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
  return file;
}

export const importFile = (store: Store, file: string): Promise<void> =>
  runCommand(compiledFile('cli'), store, 'import', file);

/** Runs a build's `workbench` on a store. */
export async function runCommand(command: string, store: Store, ...words: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, [command, ...words], { env: { ...process.env, ...store } });
}

export async function namedStore(name: string, dialect: Dialect, isEmptied: boolean): Promise<Store> {
  const store = { WORKBENCH_DATA: path.join(BENCH_FOLDER, name), DATABASE_URL: '', WORKBENCH_NOW: CORPUS_NOW };
  if (isEmptied) rmSync(store.WORKBENCH_DATA, { recursive: true, force: true });
  mkdirSync(store.WORKBENCH_DATA, { recursive: true });
  if (dialect === 'sqlite') return store;
  if (isEmptied) {
    const client = new Client(POSTGRES_URL);
    await client.connect();
    await client.query(`drop schema if exists ${name} cascade; create schema ${name}`).finally(() => client.end());
  }
  return { ...store, DATABASE_URL: `${POSTGRES_URL}?options=-c%20search_path%3D${name}` };
}

function copyStore(from: Store, to: Store): void {
  const filter = (file: string): boolean => !['backups', 'built'].includes(path.basename(file));
  cpSync(from.WORKBENCH_DATA, to.WORKBENCH_DATA, { recursive: true, filter });
  // Otherwise the disk is still busy with the copy while it is measured.
  const copy = openSync(path.join(to.WORKBENCH_DATA, 'workbench.db'), 'r+');
  fsyncSync(copy);
  closeSync(copy);
}

function checkFreeDisk(needed: number): void {
  const { bavail, bsize } = statfsSync(BENCH_FOLDER);
  if (bavail * bsize < needed) throw new Error(`${BENCH_FOLDER} needs ${Math.ceil(needed / 1e9)} GB of free disk`);
}

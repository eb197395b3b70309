import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  cpSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { openServices } from '@/lib/backend/main/open';
import { compiledFile, PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import type { Services } from '@/lib/backend/platform/services';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { refreshForecasts } from '@/lib/backend/analysis/forecasts/job';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { CORPUS_NOW, corpusRows } from './corpus';

export type Dialect = 'sqlite' | 'postgres';

/** The settings that lead to a store. */
export type Store = Record<'WORKBENCH_DATA' | 'DATABASE_URL' | 'WORKBENCH_NOW', string>;

export const IS_SHORT = Boolean(process.env.BENCH_SHORT);
export const MEDIUM = IS_SHORT ? 10_000 : 100_000;
export const LARGE = Number(process.env.BENCH_LARGE ?? 1_000_000);
export const BENCH_FOLDER = path.resolve(process.env.BENCH_DATA ?? path.join(PACKAGE_ROOT, '.bench'));

const POSTGRES_URL = process.env.BENCH_DATABASE_URL;
const ROWS_A_STEP = 20_000;
const BYTES_A_NOTICE = 12_000;

export const DIALECTS: Dialect[] = POSTGRES_URL && !IS_SHORT ? ['sqlite', 'postgres'] : ['sqlite'];

/** A store of the corpus's first rows. It is kept between runs, and a build that was broken off goes on. */
export async function corpusStore(rows: number, dialect: Dialect = 'sqlite'): Promise<Store> {
  const name = `${dialect}_${rows}`;
  const store = await namedStore(name, dialect);
  const progress = path.join(store.WORKBENCH_DATA, 'rows');
  if (dialect === 'sqlite' && rows > MEDIUM && !existsSync(progress)) copyStore(await corpusStore(MEDIUM), store);
  let done = existsSync(progress) ? Number(readFileSync(progress, 'utf8')) : 0;
  checkFreeDisk((rows - done) * BYTES_A_NOTICE);
  while (done < rows) {
    const next = Math.min(done + ROWS_A_STEP, rows);
    await importFile(store, corpusFile(done, next));
    writeFileSync(progress, String((done = next)));
    console.log(`Building ${name}: ${done} notices`);
  }
  await inStore(store, workOutForecasts);
  return store;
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
  const store = await namedStore(`scratch_${randomUUID()}`, 'sqlite');
  if (original) copyStore(original, store);
  return work(store).finally(() => rmSync(store.WORKBENCH_DATA, { recursive: true }));
}

export async function inStore<Result>(store: Store, work: (services: Services) => Promise<Result>): Promise<Result> {
  const services = await openServices(parseSettings(store));
  return work(services).finally(() => services.db.destroy());
}

export function corpusFile(from: number, to: number): string {
  const file = path.join(BENCH_FOLDER, `rows-${process.pid}.jsonl`);
  mkdirSync(BENCH_FOLDER, { recursive: true });
  if (!existsSync(file)) process.once('exit', () => rmSync(file, { force: true }));
  writeFileSync(file, Array.from(corpusRows(from, to), (row) => JSON.stringify(row)).join('\n'));
  return file;
}

export async function importFile(store: Store, file: string): Promise<void> {
  const env = { ...process.env, ...store };
  await promisify(execFile)(process.execPath, [compiledFile('cli'), 'import', file], { env });
}

async function namedStore(name: string, dialect: Dialect): Promise<Store> {
  const store = { WORKBENCH_DATA: path.join(BENCH_FOLDER, name), DATABASE_URL: '', WORKBENCH_NOW: CORPUS_NOW };
  mkdirSync(store.WORKBENCH_DATA, { recursive: true });
  if (dialect === 'sqlite') return store;
  const client = new Client(POSTGRES_URL);
  await client.connect();
  await client.query(`create schema if not exists ${name}`).finally(() => client.end());
  return { ...store, DATABASE_URL: `${POSTGRES_URL}?options=-c%20search_path%3D${name}` };
}

function copyStore(from: Store, to: Store): void {
  const filter = (file: string): boolean => path.basename(file) !== 'backups';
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

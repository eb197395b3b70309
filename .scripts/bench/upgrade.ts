import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { openAsItIs } from '@/lib/backend/main/open';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { appliedMigrations } from '@/lib/backend/platform/store/migrate';
import type { Db } from '@/lib/backend/platform/store/schema';
import { READER_VERSION } from '@/lib/backend/reading/extract/read';
import { SECOND, startOf } from '@/lib/domain/time';
import { millisecondsOf, report, shown } from './support/figures';
import { OUR_COMMAND, releaseCommand } from './support/release';
import { corpusFile, namedStore, runCommand, withScratchStore, type Store } from './support/stores';

const ROWS = Number(process.env.BENCH_UPGRADE ?? 100_000);
const ROWS_A_FILE = 25_000;

type Server = ChildProcessByStdio<null, null, Readable>;

/** What no upgrade may change. */
const KEPT = {
  notices: `select id, "sortKey", title, "publishedAt", "versionHash" from notices`,
  'raw copies': `select id, hash, length(row) from "noticeVersions"`,
  'links to imports': `select "batchId", hash from "batchNotices"`,
};

/** Each finds what is missing or does not add up. */
const FLAWS = {
  'not read again': `select 1 from notices where id not in (select "noticeId" from readings where "readerVersion" = ${READER_VERSION})`,
  'no raw copy': `select 1 from notices where ("sortKey", "versionHash") not in (select "sortKey", hash from "noticeVersions")`,
  'no clues': `select 1 from notices where "sortKey" not in (select "sortKey" from "linkClues")`,
  'no project': `select 1 from notices where "projectId" not in (select id from projects)`,
  'empty project': `select 1 from projects where id not in (select "projectId" from notices)`,
  'lot of no project': `select 1 from ledger where "projectId" not in (select id from projects)`,
  'not searchable': `select 1 from notices where "sortKey" not in (select rowid from "noticeSearch")`,
  'wrong monthly total': `select substr(day, 1, 7), count(*), coalesce(sum(amount), 0) from ledger group by 1
    except select month, sum(lots), sum(amount) from "ledgerMonths" where "productLine" = '' group by 1`,
  'job given up': `select 1 from jobs where status = 'failed'`,
  'broken reference': 'select 1 from pragma_foreign_key_check',
  damaged: `select 1 from pragma_quick_check where quick_check <> 'ok'`,
};

/** It is kept between runs. */
async function releasedStore(): Promise<Store> {
  const name = `released_${ROWS}`;
  const built = path.join((await namedStore(name, 'sqlite', false)).WORKBENCH_DATA, 'built');
  const store = await namedStore(name, 'sqlite', !existsSync(built));
  if (existsSync(built)) return store;
  const command = releaseCommand();
  for (let done = 0; done < ROWS; done += ROWS_A_FILE) {
    console.log(`Building ${name}: ${done} notices`);
    const file = corpusFile(done, Math.min(done + ROWS_A_FILE, ROWS));
    await runCommand(command, store, 'import', file);
  }
  writeFileSync(built, '');
  return store;
}

/** In a process group of its own, so that one signal kills all its processes. */
function start(store: Store): Server {
  // The clock goes on between starts, as a real one would.
  const now = new Date((startOf(store.WORKBENCH_NOW) ?? 0) + performance.now()).toISOString();
  const env = { ...process.env, ...store, WORKBENCH_NOW: now, PORT: '0', WORKBENCH_LANG: 'en' };
  const server = spawn(process.execPath, [OUR_COMMAND, 'start'], {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  createInterface(server.stderr).on('line', (line) => console.log(`  ${line}`));
  return server;
}

async function whileStarted(store: Store, work: (server: Server) => Promise<void>): Promise<void> {
  const server = start(store);
  const ended = once(server, 'exit');
  const failed = ended.then(() => Promise.reject(new Error('The workbench ended by itself')));
  try {
    await Promise.race([work(server), failed]);
  } finally {
    if (server.exitCode === null) process.kill(-Number(server.pid), 'SIGKILL');
    await ended;
  }
}

async function untilSaid(server: Server, words: string): Promise<void> {
  await new Promise<void>((resolve) => server.stderr.on('data', (text) => String(text).includes(words) && resolve()));
}

async function untilRead(db: Db, share: number): Promise<void> {
  for (;;) {
    const pass = await db.selectFrom('sweeps').selectAll().where('kind', '=', 'reread').executeTakeFirst();
    if (pass?.failure) throw new Error(pass.failure);
    if (pass && (pass.finishedAt !== null || (share < 1 && pass.done >= share * pass.total))) return;
    await sleep(SECOND / 10);
  }
}

async function fingerprints(db: Db): Promise<Record<string, string>> {
  const prints: Record<string, string> = {};
  for (const [name, query] of Object.entries(KEPT))
    prints[name] = JSON.stringify((await sql.raw(`${query} order by 1, 2`).execute(db)).rows);
  return prints;
}

async function flawsIn(db: Db, before: Record<string, string>): Promise<string[]> {
  const after = await fingerprints(db);
  const flaws = Object.keys(KEPT).flatMap((name) => (before[name] === after[name] ? [] : `changed: ${name}`));
  for (const [flaw, query] of Object.entries(FLAWS)) {
    const { rows } = await sql.raw(query).execute(db);
    if (rows.length > 0) flaws.push(`${flaw}: ${rows.length}`);
  }
  return flaws;
}

async function upgrade(store: Store, db: Db): Promise<void> {
  const [before, released] = [await fingerprints(db), await appliedMigrations(db)];
  console.log('Killed during the migrations:');
  await whileStarted(store, async (server) => {
    await untilSaid(server, 'Migrating');
    await sleep(ROWS / 100);
  });
  report('Migrations that the kill left applied', (await appliedMigrations(db)).length - released.length, {
    atMost: 0,
  });

  console.log('Killed when half is read again:');
  let [down, reading] = [0, 0];
  await whileStarted(store, async () => {
    down = await millisecondsOf(() => untilRead(db, 0));
    reading = await millisecondsOf(() => untilRead(db, 0.5));
  });
  const done = async (): Promise<number> =>
    (await db.selectFrom('sweeps').select('done').where('kind', '=', 'reread').executeTakeFirstOrThrow()).done;
  const killedAt = await done();
  let pause = 0;
  await whileStarted(store, async () => {
    pause = await millisecondsOf(() => untilRead(db, (killedAt + 1) / ROWS));
    reading += await millisecondsOf(() => untilRead(db, 1));
  });

  const total = await done();
  console.log(`${total} notices: backed up and migrated in ${shown(down / SECOND)} s, while the workbench is down`);
  console.log(
    `Read again in ${shown(reading / SECOND)} s, ${shown((total * SECOND) / reading)} a second, while it serves`,
  );
  console.log(`After the kill at ${killedAt}, it went on in ${shown(pause / SECOND)} s`);
  const flaws = await flawsIn(db, before);
  report(`Flaws afterwards${flaws.map((flaw) => `, ${flaw}`).join('')}`, flaws.length, { atMost: 0 });
}

export async function run(): Promise<void> {
  await withScratchStore(await releasedStore(), async (store) => {
    const { db } = await openAsItIs(parseSettings(store));
    await upgrade(store, db).finally(() => db.destroy());
  });
}

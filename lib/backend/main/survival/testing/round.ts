import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { User } from '@/e2e/support/workbench';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { WEBHOOKS } from '@/lib/backend/messaging/delivery/testing/chat';
import { asLines, noticesOf, uploadOf } from './notices';
import { killChild, until } from './processes';
import type { Rig } from './rig';

export const ROWS_A_FILE = 300;

/** When each process is killed: so many milliseconds into its work. */
export interface Round {
  number: number;
  /** The kind of job that the worker is to have in hand. */
  during: string;
  delays: Record<'web' | 'api' | 'worker' | 'command', number>;
  /** Otherwise the killed worker's leases are ended at once, which spares 30 seconds. */
  awaitsLeases: boolean;
}

/** What the workbench has acknowledged, and what the kills hit. */
export const emptyRecord = () => ({
  titles: [] as string[],
  uploads: [] as string[],
  batches: [] as string[],
  mails: [] as string[],
  alerts: [] as string[],
  orders: [] as { id: string; token: string }[],
  interrupted: [] as string[],
});

type RunRecord = ReturnType<typeof emptyRecord>;

const titlesOf = (rows: { title: string }[]) => rows.map(({ title }) => title);

async function startWork({ portal }: Rig, { call, token }: User, round: number, record: RunRecord) {
  const webhook = `${WEBHOOKS.wecomRobot}-${round}`;
  const robot = await call('POST /delivery/robot', { name: '投标群', webhook });
  const [alert] = noticesOf(`提醒${round}期`, 1);
  const filter = { keyword: `提醒${round}期` };
  await call('POST /subscriptions/save', { name: '机房', filter, mode: 'instant', channels: [robot.id] });
  await call('POST /workbenches/import/batch', { notices: [alert] });
  record.alerts.push(alert.title);

  const order = await call('POST /workbenches/order/add', { kind: 'notices', format: 'csv' });
  record.orders.push({ id: order.id, token });

  const rows = noticesOf(`上传${round}期`, ROWS_A_FILE);
  record.uploads.push((await call('POST /workbenches/import/upload', uploadOf('a.jsonl', asLines(rows)))).id);
  record.titles.push(...titlesOf(rows), ...titlesOf(Array.from({ length: 6 }, () => portal.publish())));
  await call('POST /collect/sources/{id}/run', { id: 'ccgp' });
}

/** Writes without a pause, as a user who tries again, and notes what was acknowledged. */
async function keepWriting({ call, token }: User, round: number, record: RunRecord, signal: AbortSignal) {
  for (let turn = 0; !signal.aborted; turn++) {
    const series = `接口${round}期${turn}批`;
    const notices = noticesOf(series, 10);
    try {
      await call('POST /email/send', { to: 'lin@example.com', subject: series, content: '<p>请查收</p>' });
      record.mails.push(series);
      await call('POST /workbenches/import/batch', { notices });
      record.batches.push(series);
      record.titles.push(...titlesOf(notices));
      const order = { kind: 'notices', format: 'csv', query: `keyword=${series}` } as const;
      record.orders.push({ id: (await call('POST /workbenches/order/add', order)).id, token });
    } catch {
      await sleep(100);
    }
  }
}

async function killWorker({ db, pid }: Rig, round: Round, afterJob: number, record: RunRecord) {
  const begun = db.selectFrom('jobs').select('id').where('id', '>', afterJob).where('tries', '>', 0);
  await until(`${round.during} runs`, () => begun.where('kind', '=', round.during).executeTakeFirst(), 10);
  await sleep(round.delays.worker);
  await killChild(pid, 'worker');
  const held = await db.selectFrom('jobs').select(['kind', 'lease']).where('lease', 'is not', null).execute();
  for (const { kind, lease } of held) {
    record.interrupted.push(kind);
    if (!round.awaitsLeases) await db.updateTable('jobs').set({ runAt: 0 }).where('lease', '=', lease).execute();
  }
}

/** Kills `workbench import` part of the way, and runs it again, as its user would. */
async function killCommand({ db, environment, command }: Rig, { number, delays }: Round, record: RunRecord) {
  const rows = noticesOf(`命令${number}期`, ROWS_A_FILE);
  const file = path.join(environment.WORKBENCH_DATA, `round-${number}.jsonl`);
  writeFileSync(file, asLines(rows));
  const env = { ...process.env, ...environment };
  const child = spawn(process.execPath, [compiledFile('cli'), 'import', file], { env, stdio: 'ignore' });
  const ended = once(child, 'exit');
  const batch = db.selectFrom('batches').select('id').where('name', '=', path.basename(file));
  await until('the command imports', () => batch.executeTakeFirst(), 10);
  await sleep(delays.command);
  if (child.kill('SIGKILL')) record.interrupted.push('command');
  await ended;
  await command('import', file);
  record.titles.push(...titlesOf(rows));
}

/** Sets import, collection, delivery and export going, kills each process once, and waits for the work to end. */
export async function playRound(rig: Rig, round: Round, record: RunRecord) {
  const { db } = rig;
  const user = await rig.addUser('administrator');
  const lastJob = await db.selectFrom('jobs').select('id').orderBy('id', 'desc').executeTakeFirst();
  const writing = new AbortController();
  async function killServers() {
    await startWork(rig, user, round.number, record);
    // The kills fall on a mail, a batch and an export in turn.
    const written = [record.mails, record.batches, record.orders][(round.number + 1) % 3];
    const before = written.length;
    const writes = keepWriting(user, round.number, record, writing.signal);
    await until('a write is acknowledged', () => written.length > before, 10);
    const roles = ['api', 'web'] as const;
    await Promise.all(roles.map((role) => sleep(round.delays[role]).then(() => killChild(rig.pid, role))));
    writing.abort();
    await writes;
  }
  await Promise.all([
    killServers(),
    killWorker(rig, round, lastJob?.id ?? 0, record),
    killCommand(rig, round, record),
  ]).finally(() => writing.abort());
  await rig.serves();
  // A small export is made by the API, and the worker would step in only after two minutes.
  await db.updateTable('jobs').set({ runAt: 0 }).where('kind', '=', 'makeOrder').where('tries', '=', 0).execute();
  // Forecasts are made in the background, at their own pace.
  const open = db
    .selectFrom('jobs')
    .select('kind')
    .where('status', '=', 'open')
    .where('kind', '<>', 'refreshForecasts');
  await until('the jobs are done', async () => !(await open.executeTakeFirst()));
}

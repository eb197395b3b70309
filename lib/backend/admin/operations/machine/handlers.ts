import { statfs } from 'node:fs/promises';
import os from 'node:os';
import { sql } from 'kysely';
import type { Handlers, RequestContext } from '@/lib/backend/access/handler';
import { JOB_STATUS } from '@/lib/backend/admin/operations/timers/job-list';
import { databaseBytes, isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Machine, machineCalls } from '@/lib/contract/machine';
import packageJson from '@/package.json';
import { SILENCE_OF_THE_DEAD } from './heartbeat';

async function diskOf(folder: string): Promise<Machine['disk']> {
  const disk = await statfs(folder).catch(() => null);
  return disk && { totalBytes: disk.blocks * disk.bsize, freeBytes: disk.bavail * disk.bsize };
}

async function databaseOf(db: Db): Promise<Machine['database']> {
  const files = await db
    .selectFrom('fileChunks')
    .select(sql<number | null>`sum(length(bytes))`.as('bytes'))
    .executeTakeFirst();
  return {
    kind: isPostgres(db) ? 'PostgreSQL' : 'SQLite',
    bytes: await databaseBytes(db),
    fileBytes: files?.bytes ?? 0,
  };
}

async function queueOf({ db, now }: RequestContext): Promise<Machine['queue']> {
  const dueAt = sql<number>`case when "runAt" > "createdAt" then "runAt" else "createdAt" end`;
  const groups = await db
    .selectFrom('jobs')
    .select(({ fn }) => [JOB_STATUS.as('state'), fn.countAll<number>().as('count'), fn.min<number>(dueAt).as('dueAt')])
    .where('status', 'in', ['open', 'failed'])
    .groupBy('state')
    .execute();
  const [waiting, running, failed] = ['waiting', 'running', 'failed'].map((wanted) =>
    groups.find(({ state }) => state === wanted),
  );
  return {
    ...{ waiting: waiting?.count ?? 0, running: running?.count ?? 0, failed: failed?.count ?? 0 },
    oldestDueAt: waiting && waiting.dueAt <= now ? waiting.dueAt : null,
  };
}

export const machineHandlers: Handlers<typeof machineCalls> = {
  'GET /sysMachine/query': async (_input, context) => {
    const { db, now, settings } = context;
    // In a container, its limit counts and not the machine's.
    const totalBytes = Math.min(os.totalmem(), process.constrainedMemory() || Infinity);
    return {
      host: {
        name: os.hostname(),
        system: `${os.type()} ${os.release()} ${os.arch()}`,
        cores: os.availableParallelism(),
        load: os.loadavg()[0] ?? 0,
        node: process.version,
        version: packageJson.version,
      },
      memory: { totalBytes, freeBytes: Math.min(process.availableMemory(), totalBytes) },
      disk: await diskOf(settings.WORKBENCH_DATA),
      database: await databaseOf(db),
      queue: await queueOf(context),
      processes: await db
        .selectFrom('processes')
        .selectAll()
        .where('seenAt', '>', now - SILENCE_OF_THE_DEAD)
        .orderBy('role')
        .orderBy('id')
        .execute(),
    };
  },
};

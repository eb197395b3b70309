import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers, RequestContext } from '@/lib/backend/access/handler';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { jobName } from '@/lib/backend/platform/jobs/name';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { nextRun, TIMER_KEY } from '@/lib/backend/platform/jobs/timers';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { Timer, timerCalls } from '@/lib/contract/timers';
import type { Instant } from '@/lib/domain/time';
import { jobRow, pageOfJobs, retryJob } from './job-list';

type ScheduledJob = Job & { cron: string };

const isScheduled = (job: Job): job is ScheduledJob => job.cron !== undefined;

function scheduledJob({ registry }: RequestContext, id: string): ScheduledJob {
  const job = registry.jobs.filter(isScheduled).find(({ kind }) => kind === id);
  if (!job) throw new Failure('notFound');
  return job;
}

async function timerOf(context: RequestContext, { kind, cron: defaultCron }: ScheduledJob): Promise<Timer> {
  const { db, now, t } = context;
  const stored = await db.selectFrom('timers').selectAll().where('kind', '=', kind).executeTakeFirst();
  const last = await db
    .selectFrom('jobs')
    .selectAll()
    .where('kind', '=', kind)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { cron = defaultCron, enabled = 1 } = stored ?? {};
  return {
    ...{ id: kind, name: jobName(kind, t), cron, defaultCron, enabled: enabled === 1 },
    nextRunAt: enabled ? nextRun(cron, now) : null,
    lastRun: last ? jobRow(last, context) : null,
  };
}

/** The schedule counts from now, so a change never sets off a run that was missed under the old one. */
async function setTimer(context: RequestContext, id: string, changes: Partial<Schema['timers']>): Promise<null> {
  const { db, now } = context;
  const { kind, cron } = scheduledJob(context, id);
  await db
    .insertInto('timers')
    .values({ kind, cron, enabled: 1, lastRunAt: now, ...changes })
    .onConflict((conflict) => conflict.column('kind').doUpdateSet({ ...changes, lastRunAt: now }))
    .execute();
  return null;
}

function checkedCron(typed: string, now: Instant): string {
  const cron = typed.normalize('NFKC').replace(/\s+/g, ' ');
  let next: Instant | null;
  try {
    if (!/^(?:[\w*/,#-]+(?: |$)){5}$/.test(cron)) throw new TypeError(cron);
    next = nextRun(cron, now);
  } catch {
    throw new Failure('badInput', { key: 'timers.badCron' }, 'cron');
  }
  if (next === null) throw new Failure('badInput', { key: 'timers.neverRuns' }, 'cron');
  return cron;
}

export const timerHandlers: Handlers<typeof timerCalls> = {
  'GET /sysTimers/list': (_input, context) =>
    Promise.all(context.registry.jobs.filter(isScheduled).map((job) => timerOf(context, job))),

  'GET /sysTimers/detail': ({ id }, context) => timerOf(context, scheduledJob(context, id)),

  'POST /sysTimers/edit': ({ id, cron }, context) => setTimer(context, id, { cron: checkedCron(cron, context.now) }),

  'POST /sysTimers/start': ({ id }, context) => setTimer(context, id, { enabled: 1 }),

  'POST /sysTimers/stop': ({ id }, context) => setTimer(context, id, { enabled: 0 }),

  'POST /sysTimers/run': async ({ id }, context) => {
    const { db, now } = context;
    const queued = await enqueue(db, scheduledJob(context, id), {}, { now, key: TIMER_KEY });
    if (!queued) throw new Failure('conflict', { key: 'timers.alreadyQueued' });
    return null;
  },

  'GET /sysJob/kinds': async (_input, { t, registry }) =>
    registry.jobs.map(({ kind }) => ({ kind, name: jobName(kind, t) })),

  'GET /sysJob/page': (query, context) => pageOfJobs(context, query),

  'POST /sysJob/retry': async ({ id }, { db, registry }) => {
    await db.transaction().execute((tx) => retryJob(tx, registry.jobs, id));
    return null;
  },
};

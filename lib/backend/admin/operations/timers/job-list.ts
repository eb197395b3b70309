import { sql, type Selectable } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import { sayStored } from '@/lib/backend/platform/core/wording';
import type { RequestContext } from '@/lib/backend/access/handler';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { jobName } from '@/lib/backend/platform/jobs/name';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Page } from '@/lib/contract/paging';
import type { JobQuery, JobRow } from '@/lib/contract/timers';

export const JOB_STATUS = sql<JobRow['status']>`
  case when status <> 'open' then status when lease is null then 'waiting' else 'running' end`;

/** A job whose giving up changed other records can run again only if it knows how to undo that. */
function retriable(jobs: Job[], kind: string): Job | undefined {
  return jobs.find((job) => job.kind === kind && (!job.onGiveUp || job.onRetry));
}

export function jobRow(job: Selectable<Schema['jobs']>, { t, registry }: RequestContext): JobRow {
  const status = job.status !== 'open' ? job.status : job.lease ? 'running' : 'waiting';
  const canRetry = status === 'failed' && retriable(registry.jobs, job.kind) !== undefined;
  return { ...job, name: jobName(job.kind, t), status, problem: sayStored(t, job.error), canRetry };
}

export async function pageOfJobs(context: RequestContext, query: JobQuery): Promise<Page<JobRow>> {
  const { db } = context;
  let rows = db.selectFrom('jobs').selectAll().orderBy('id', 'desc');
  if (query.kind) rows = rows.where('kind', '=', query.kind);
  if (query.searchStatus) rows = rows.where(JOB_STATUS, '=', query.searchStatus);
  return mapPage(await paginate(db, rows, query), (job) => jobRow(job, context));
}

export async function retryJob(tx: Db, jobs: Job[], id: number): Promise<void> {
  const reopened = await tx
    .updateTable('jobs')
    .set({ status: 'open', tries: 0, runAt: 0, finishedAt: null })
    .where('id', '=', id)
    .where('status', '=', 'failed')
    .returning(['kind', 'payload'])
    .executeTakeFirst();
  if (!reopened) throw new Failure('conflict', { key: 'timers.notFailed' });
  const job = retriable(jobs, reopened.kind);
  const payload = job?.payload.safeParse(JSON.parse(reopened.payload));
  if (!job || !payload?.success) throw new Failure('conflict', { key: 'timers.retryElsewhere' });
  if ((await job.onRetry?.(payload.data, tx)) === false) throw new Failure('conflict', { key: 'timers.notFailed' });
}

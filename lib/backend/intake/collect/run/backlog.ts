import { Failure } from '@/lib/backend/platform/core/failure';
import { Postponed, type JobContext } from '@/lib/backend/platform/jobs/job';
import { ingestNotices } from '@/lib/backend/records/notices/ingest';
import type { Entry } from '@/lib/backend/intake/sources/model/types';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import { MINUTE } from '@/lib/domain/time';
import { fetchPolitely } from '../fetch/fetcher';
import { haveManyFailed, recordDetailFailure } from '../health/record';
import { portalOf, siteOf } from '../sources/open';
import type { BacklogItem, Source } from '../tables';
import { troubleOf, type Trouble } from '../trouble';
import { fetchAttachment } from './attachment';
import { BACKLOG_RETRIES } from './back-off';
import { heed, isNotFound } from './heed';
import { parseCollected } from './parse';
import { addToBacklog, attachmentsWanted } from './wanted';

async function fetchDetail(source: Source, item: BacklogItem, entry: Entry, context: JobContext): Promise<void> {
  const options = { pace: portalOf(source).pace, signal: context.signal };
  const reply = await fetchPolitely(context, entry.detail ?? { url: entry.row.url }, options);
  const detail = siteOf(source, context.settings).parseDetail(reply, entry);
  const parsed = parseCollected(detail.row, context.clock.now());
  if ('refusal' in parsed) throw new Failure('badInput', parsed.refusal);
  const notice = { ...parsed, noticeId: item.noticeId, page: reply.body };
  await ingestNotices(context, { id: item.runId, kind: 'run' }, [notice], {
    transact: context.transact,
    async alongside(tx) {
      await tx.deleteFrom('sourceBacklog').where('id', '=', item.id).execute();
      await addToBacklog(tx, item.runId, [{ id: item.noticeId, wanted: attachmentsWanted(source, detail) }]);
      await tx.updateTable('sources').set({ failedDetails: 0 }).where('id', '=', source.id).execute();
    },
  });
}

async function putOff(item: BacklogItem, trouble: Trouble, { clock, transact }: JobContext): Promise<void> {
  // What will not mend by itself soon is tried again only after the long waits, and a file not at all.
  const waits = trouble.nature === 'passing' ? BACKLOG_RETRIES : item.kind === 'detail' ? BACKLOG_RETRIES.slice(3) : [];
  const wait = waits[item.tries];
  await transact(async (tx) => {
    const now = clock.now();
    await tx
      .updateTable('sourceBacklog')
      .set({ tries: item.tries + 1, dueAt: wait === undefined ? null : now + wait, error: toJson(trouble.wording) })
      .where('id', '=', item.id)
      .where('dueAt', 'is not', null)
      .execute();
    // One page that keeps failing says nothing about its site.
    const isNews =
      item.tries === 0 &&
      (item.error === null || (trouble.nature === 'turnedAway' && (await haveManyFailed(tx, item.sourceId))));
    if (item.kind === 'detail' && isNews) await recordDetailFailure(tx, item.sourceId, trouble, now);
  });
}

/** A page that is missing again, long after any firewall would have relented, does not exist. The list's row stands. */
async function doWithout({ id, tries }: BacklogItem, { clock, transact }: JobContext): Promise<void> {
  const again = { tries: 1, dueAt: clock.now() + 10 * MINUTE };
  await transact(async (tx) => {
    if (tries > 0) await tx.deleteFrom('sourceBacklog').where('id', '=', id).execute();
    else await tx.updateTable('sourceBacklog').set(again).where('id', '=', id).where('dueAt', 'is not', null).execute();
  });
}

/** Fetches one detail page or attachment. If that fails, its notice stays as it is, and it is tried again later. */
export async function fetchBacklogItem(source: Source, item: BacklogItem, context: JobContext): Promise<void> {
  const wanted = fromJson(item.wanted);
  try {
    if (wanted.kind === 'detail') await fetchDetail(source, item, wanted.entry, context);
    else await fetchAttachment(source, item, wanted.attachment, context);
  } catch (error) {
    if (context.signal.aborted) throw error;
    if (!(error instanceof Postponed)) {
      const portal = portalOf(source);
      if (wanted.kind === 'attachment') return putOff(item, troubleOf(error), context);
      if (portal.passing404 && isNotFound(error)) return doWithout(item, context);
      return putOff(
        item,
        await heed(context, portal, wanted.entry.detail?.url ?? wanted.entry.row.url, error),
        context,
      );
    }
    if (item.kind === 'detail' || error.until <= context.clock.now() + MINUTE) throw error;
    // Files often lie on another host, whose long pause must not hold up the lists.
    await context.db.updateTable('sourceBacklog').set({ dueAt: error.until }).where('id', '=', item.id).execute();
  }
}

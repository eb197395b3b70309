import { idFrom } from '@/lib/backend/platform/core/ids';
import type { JobContext } from '@/lib/backend/platform/jobs/job';
import { idsOfNotices, ingestNotices, type IncomingNotice } from '@/lib/backend/records/notices/ingest';
import type { Entry } from '@/lib/backend/intake/sources/model/types';
import type { Db } from '@/lib/backend/platform/store/schema';
import { startOf, type Instant } from '@/lib/domain/time';
import type { Run, Source, Wanted } from '../tables';
import { parseCollected } from './parse';
import { addToBacklog, attachmentsWanted } from './wanted';

interface Listed extends IncomingNotice {
  entry: Entry;
  noticeId: string;
  titleHash: string;
}

async function listed(entries: Entry[], run: Run, { db, clock }: JobContext): Promise<Listed[]> {
  const rows = entries.flatMap((entry) => {
    const parsed = parseCollected(entry.row, clock.now());
    return 'refusal' in parsed ? [] : { ...parsed, entry, partial: entry.detail !== undefined };
  });
  const ids = await idsOfNotices(db, run.id, rows);
  return rows.map((row, at) => ({ ...row, noticeId: ids[at] ?? '', titleHash: idFrom(row.record.title) }));
}

/** Rows that are new to this source or retitled, each with what is still to be fetched for it. */
async function unseenOf(db: Db, source: Source, rows: Listed[]): Promise<Map<string, Listed & { wanted: Wanted[] }>> {
  const ids = rows.map(({ noticeId }) => noticeId);
  if (ids.length === 0) return new Map();
  const [known, whole] = await Promise.all([
    db.selectFrom('sourceNotices').selectAll().where('sourceId', '=', source.id).where('noticeId', 'in', ids).execute(),
    db
      .selectFrom('notices')
      .innerJoin('noticeVersions', 'noticeVersions.sortKey', 'notices.sortKey')
      .select('notices.id as noticeId')
      .where('notices.id', 'in', ids)
      .where('partial', '=', 0)
      .execute(),
  ]);
  const titles = new Map(known.map(({ noticeId, titleHash }) => [noticeId, titleHash]));
  const unseen = rows.filter(({ noticeId, titleHash }) => titles.get(noticeId) !== titleHash);
  return new Map(
    unseen.map((row) => {
      const { noticeId: id, entry } = row;
      const broughtByAnother = !titles.has(id) && whole.some(({ noticeId }) => noticeId === id);
      const wanted: Wanted[] = entry.detail
        ? [{ kind: 'detail', entry }]
        : attachmentsWanted(source, { row: entry.row, attachments: entry.attachments ?? [] });
      return [id, { ...row, wanted: broughtByAnother ? [] : wanted }];
    }),
  );
}

function delayOf(publishedAt: string, readUpTo: Instant | undefined, now: Instant): number | null {
  const published = publishedAt.length > 10 ? startOf(publishedAt) : null;
  return published !== null && readUpTo !== undefined && published >= readUpTo ? Math.max(0, now - published) : null;
}

/**
 * Stores a page's unseen rows, which can be searched from then on. The same transaction notes them as seen and puts
 * their detail pages in the backlog, so a worker that dies loses none and repeats none.
 */
export async function storeEntries(
  source: Source,
  run: Run,
  entries: Entry[],
  readUpTo: Instant | undefined,
  context: JobContext,
): Promise<{ unseen: number; refused: number }> {
  const rows = await listed(entries, run, context);
  const unseen = await unseenOf(context.db, source, rows);
  await ingestNotices(context, { id: run.id, kind: 'run' }, [...unseen.values()], {
    transact: context.transact,
    async alongside(tx, outcomes) {
      const now = context.clock.now();
      const stored = outcomes.flatMap(({ id }) => unseen.get(id) ?? []);
      const seen = stored.map(({ noticeId, titleHash, record: { publishedAt } }) => {
        const delayMs = delayOf(publishedAt, readUpTo, now);
        return { sourceId: source.id, noticeId, titleHash, publishedAt, seenAt: now, delayMs };
      });
      await tx
        .insertInto('sourceNotices')
        .values(seen)
        .onConflict((conflict) =>
          conflict
            .columns(['noticeId', 'sourceId'])
            .doUpdateSet(({ ref }) => ({ titleHash: ref('excluded.titleHash') })),
        )
        .execute();
      await addToBacklog(
        tx,
        run.id,
        stored.map(({ noticeId: id, wanted }) => ({ id, wanted })),
      );
      const added = outcomes.filter(({ change }) => change === 'added').length;
      await tx
        .updateTable('sourceRuns')
        .set((row) => ({ added: row('added', '+', added) }))
        .where('id', '=', run.id)
        .execute();
    },
  });
  return { unseen: unseen.size, refused: entries.length - rows.length };
}

import type { Detail } from '@/lib/backend/intake/sources/model/types';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Source, Wanted } from '../tables';
import { isOurs, rankOfItem } from './ranks';

const MOST_ATTACHMENTS = 10;

/** A file that is the notice's only body is taken even where the source leaves attachments alone. */
export function attachmentsWanted(source: Source, { row, attachments, isStub = false }: Detail): Wanted[] {
  const isBody = isStub || (!row.html && !row.text);
  const taken = attachments.filter((file) => source.withAttachments || isBody || 'base64' in file);
  return taken.slice(0, MOST_ATTACHMENTS).map((attachment) => ({ kind: 'attachment', attachment, isBody }));
}

/** Call this once the notices are stored: their regions decide what comes first. */
export async function addToBacklog(tx: Db, runId: string, notices: { id: string; wanted: Wanted[] }[]): Promise<void> {
  const ids = notices.filter(({ wanted }) => wanted.length > 0).map(({ id }) => id);
  if (ids.length === 0) return;
  const run = await tx.selectFrom('sourceRuns').selectAll().where('id', '=', runId).executeTakeFirstOrThrow();
  const regions = await tx.selectFrom('notices').select(['id', 'region']).where('id', 'in', ids).execute();
  const { regions: ourRegions } = fromJson(run.plan);
  const items = notices.flatMap(({ id, wanted }) => {
    const ours = isOurs(regions.find((notice) => notice.id === id)?.region ?? null, ourRegions);
    return wanted.map((want) => ({
      ...{ sourceId: run.sourceId, runId, noticeId: id, kind: want.kind, wanted: toJson(want), tries: 0 },
      rank: rankOfItem(run.kind, want.kind === 'attachment' && !want.isBody ? 'attachment' : 'detail', ours),
      dueAt: 0,
    }));
  });
  await tx.insertInto('sourceBacklog').values(items).execute();
}

import { toJson } from '@/lib/backend/platform/core/json';
import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { LAYERS } from '@/lib/backend/records/linking/clues';
import { groupIntoProjects } from '@/lib/backend/records/linking/group';
import type { Edit } from '@/lib/backend/records/notices/corrected/slots';
import type { StoredNotice } from '@/lib/backend/records/notices/derivation';
import { prepareNotices } from '@/lib/backend/records/notices/aside';
import { loadCurrentVersions, type CurrentVersion } from '@/lib/backend/records/notices/raw';
import { writeNotices } from '@/lib/backend/records/notices/write';
import type { Neighbourhood } from '../neighbourhood';
import { loadLayered } from './corrected';
import { inheritancesIn, prevailing } from './rules';

export type Inheritors = Map<string, Pick<StoredNotice, 'facts'>>;

const summary = (edits: Edit[]): string =>
  edits
    .map((edit) => JSON.stringify(edit))
    .sort()
    .join();

/**
 * Passes staff's corrections on to the notices that repeat the wrong value, and reads those again. Who is related is
 * judged without any inherited correction, so the outcome cannot feed itself, and no order of events changes it.
 */
export async function spreadCorrections(
  tx: Db,
  found: Neighbourhood,
  occasion: Occasion,
  arriving: StoredNotice[],
): Promise<Inheritors> {
  const notices = found.neighbours.map(({ clues }) => clues);
  const corrected = new Set(notices.flatMap(({ id, layers }) => (layers ? id : [])));
  if (corrected.size === 0) return new Map();
  const groups = LAYERS.flatMap((layer) => {
    const forms = notices.map((clues) => clues.layers?.[layer] ?? clues);
    return groupIntoProjects(forms, found.pins, found.common).map(({ members }) => members);
  }).filter((members) => members.some(({ id }) => corrected.has(id)));
  const layered = await loadLayered(tx, [...new Set(groups.flat().map(({ id }) => id))]);
  const offers = groups.flatMap((members) => inheritancesIn(members, layered));

  const changed: string[] = [];
  const wanted = [...layered].flatMap(([id, layers]) => {
    const own = prevailing(
      offers.filter(({ noticeId }) => noticeId === id),
      layers,
    );
    if (summary(own.map(({ edit }) => edit)) !== summary(layers.inherited)) changed.push(id);
    return own;
  });
  for (const ids of inSlices([...layered.keys()]))
    await tx.deleteFrom('inheritedCorrections').where('noticeId', 'in', ids).execute();
  for (const some of inSlices(wanted)) {
    const rows = some.map(({ noticeId, correctionId, edit, previous }) => ({
      ...{ noticeId, correctionId },
      edit: toJson(edit),
      previous: toJson(previous),
    }));
    await tx.insertInto('inheritedCorrections').values(rows).execute();
  }
  if (changed.length === 0) return new Map();
  await writeNotices(tx, await prepareNotices(tx, await versionsOf(tx, changed, arriving)), occasion);
  return new Map([...(await loadLayered(tx, changed))].map(([id, { facts }]) => [id, { facts }]));
}

/** The raw copy of a notice that is just arriving is not stored yet. */
async function versionsOf(tx: Db, ids: string[], arriving: StoredNotice[]): Promise<CurrentVersion[]> {
  const records = new Map(arriving.map(({ id, record }) => [id, record]));
  const rows = await tx.selectFrom('notices').select(['id', 'versionHash as hash']).where('id', 'in', ids).execute();
  const stored = await loadCurrentVersions(
    tx,
    ids.filter((id) => !records.has(id)),
  );
  return [
    ...stored,
    ...rows.flatMap((row) => {
      const record = records.get(row.id);
      return record ? { ...row, record } : [];
    }),
  ];
}

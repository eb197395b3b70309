import { replaceInLedger } from '@/lib/backend/records/ledger/store';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import type { Db } from '@/lib/backend/platform/store/schema';
import { cluesOf } from '@/lib/backend/records/linking/clues';
import { replaceClues } from './key-index';
import { neighbourhoodOf, type Neighbour } from './neighbourhood';
import { announceArrivals } from './news';
import { relink } from './relink';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';

export const linkDerivation: Derivation = {
  async stored(tx, notices, occasion) {
    const fresh = notices.map((notice) => {
      const json = notice.foreseen && !notice.sample ? notice.foreseen.clues : toJson(cluesOf(notice));
      return { notice, sortKey: notice.sortKey, json, clues: fromJson(json) };
    });
    const knownIds = notices.flatMap(({ id, isNew }) => (isNew ? [] : id));
    // Those that were related to a notice as it used to read may now stand differently too.
    const rows = new Map<string, Neighbour>();
    const former = (await neighbourhoodOf(tx, knownIds, { rows })).neighbours.map((neighbour) => neighbour.clues);
    const old = former.filter(({ id }) => knownIds.includes(id));
    const nearbyIds = [...former.map(({ id }) => id), ...(await replaceClues(tx, old, fresh))];
    for (const { clues } of fresh) Object.assign(rows.get(clues.id) ?? {}, { clues });
    const { projects, inheritors } = await relink(
      tx,
      occasion,
      notices.map(({ id }) => id),
      nearbyIds,
      { arriving: fresh.filter(({ notice }) => notice.isNew), rows },
    );
    // The watchers, and the derivations that come after this one, must see what a notice has just inherited.
    for (const notice of notices) Object.assign(notice, inheritors.get(notice.id));
    await announceArrivals(tx, notices, projects, former, occasion);
  },

  async removing(tx, ids, occasion) {
    const { neighbours } = await neighbourhoodOf(tx, ids);
    const leaving = neighbours.filter(({ clues }) => ids.includes(clues.id));
    const staying = neighbours.filter(({ clues }) => !ids.includes(clues.id));
    await keepIdsAlive(tx, leaving, staying);
    const concerned = await replaceClues(
      tx,
      leaving.map(({ clues }) => clues),
      [],
    );
    await relink(tx, occasion, [], [...staying.map(({ clues }) => clues.id), ...concerned]);
    await tx.deleteFrom('projects').where('id', 'in', ids).execute();
    await replaceInLedger(tx, ids, []);
  },
};

/** Any notice's id may once have been its project's, and be in someone's link. */
async function keepIdsAlive(tx: Db, leaving: Neighbour[], staying: Neighbour[]): Promise<void> {
  const heirs = new Map(staying.map(({ projectId, clues }) => [projectId, clues.id]));
  for (const { projectId, clues } of leaving) {
    const noticeId = heirs.get(projectId);
    if (!noticeId) continue;
    await tx.updateTable('projectAliases').set({ noticeId }).where('noticeId', '=', clues.id).execute();
    await tx
      .insertInto('projectAliases')
      .values({ id: clues.id, noticeId })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ noticeId }))
      .execute();
  }
}

import type { Occasion } from '@/lib/backend/platform/services';
import { confirmationsOf } from '@/lib/backend/records/ledger/confirmations';
import { productLinesOf } from '@/lib/backend/records/ledger/product-lines';
import { ledgerRowsOf } from '@/lib/backend/records/ledger/rows';
import { replaceInLedger } from '@/lib/backend/records/ledger/store';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { groupIntoProjects } from '@/lib/backend/records/linking/group';
import { settle, type Settled } from '@/lib/backend/records/linking/group/settle';
import { deadlinesOf } from '@/lib/backend/records/linking/group/standing';
import { neighbourhoodOf, type Neighbour, type Place } from './neighbourhood';
import { announceChanges } from './news';

/**
 * Works out the projects round some notices again, under the notices' lock, and gives those that it wrote: the ones
 * of `noticeIds`, and the others, with those of `nearbyIds`, only where they come out differently.
 */
export async function relink(
  tx: Db,
  occasion: Occasion,
  noticeIds: string[],
  nearbyIds: string[] = [],
): Promise<Settled[]> {
  const neighbours = await neighbourhoodOf(tx, [...new Set([...noticeIds, ...nearbyIds])]);
  const before = new Map(neighbours.map((neighbour) => [neighbour.clues.id, neighbour]));
  const pins = new Map(neighbours.flatMap(({ clues, pin }) => (pin ? [[clues.id, pin] as const] : [])));
  const touched = new Set(noticeIds);
  const changed = settle(
    groupIntoProjects(
      neighbours.map(({ clues }) => clues),
      pins,
    ),
  ).filter(
    ({ id, signature, members }) =>
      signature !== before.get(id)?.project?.signature || members.some((member) => touched.has(member.id)),
  );
  await placeNotices(tx, changed, before);
  await storeProjects(tx, changed);
  await announceChanges(tx, changed, before, occasion);
  return changed;
}

/** Writes each notice's project, the copy that it folds into, and the deadlines that now hold for it. */
async function placeNotices(tx: Db, projects: Settled[], before: Map<string, Neighbour>): Promise<void> {
  const updates = new Map<string, { place: Place; ids: string[] }>();
  for (const { id: projectId, members, reposts } of projects) {
    for (const notice of members) {
      const place = { projectId, originalId: reposts.get(notice.id) ?? null, ...deadlinesOf(notice, members) };
      const stored: Record<string, unknown> = before.get(notice.id) ?? {};
      if (Object.entries(place).every(([column, value]) => stored[column] === value)) continue;
      const key = JSON.stringify(place);
      updates.set(key, { place, ids: [...(updates.get(key)?.ids ?? []), notice.id] });
    }
  }
  for (const { place, ids } of updates.values())
    await tx.updateTable('notices').set(place).where('id', 'in', ids).execute();
}

async function storeProjects(tx: Db, projects: Settled[]): Promise<void> {
  // A project is filed under one of its notices, so this also clears those that were merged away.
  const memberIds = projects.flatMap(({ members }) => members.map(({ id }) => id));
  const awarded = projects.filter(({ lines }) => lines.length > 0);
  const productLines = await productLinesOf(
    tx,
    awarded.map(({ id }) => id),
  );
  const isConfirmed = await confirmationsOf(
    tx,
    awarded.flatMap(({ members }) => members.map(({ id }) => id)),
  );
  const rows = awarded.flatMap(({ id, lines, members }) =>
    ledgerRowsOf(id, lines, members, productLines(id), isConfirmed),
  );
  await replaceInLedger(tx, memberIds, rows);
  for (const ids of inSlices(memberIds)) await tx.deleteFrom('projects').where('id', 'in', ids).execute();
  for (const some of inSlices(projects)) {
    const values = some.map(({ id, state, bidDeadline, round, retenderOf, plan, signature }) => ({
      ...{ id, state, bidDeadline, round, signature },
      retenderOfId: retenderOf?.id ?? null,
      planId: plan?.id ?? null,
    }));
    await tx.insertInto('projects').values(values).execute();
  }
}

import type { Occasion } from '@/lib/backend/platform/services';
import { confirmationsOf } from '@/lib/backend/records/ledger/confirmations';
import { productLinesOf } from '@/lib/backend/records/ledger/product-lines';
import { ledgerRowsOf } from '@/lib/backend/records/ledger/rows';
import { replaceInLedger } from '@/lib/backend/records/ledger/store';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { groupIntoProjects } from '@/lib/backend/records/linking/group';
import { settle, type Settled } from '@/lib/backend/records/linking/group/settle';
import { TERMS, termsOf, type Terms } from '@/lib/backend/records/linking/present/terms';
import type { Clues } from '@/lib/backend/records/linking/clues';
import { toJson } from '@/lib/backend/platform/core/json';
import { amendedResults, type Result } from '@/lib/backend/records/linking/restated';
import { loadLayered } from './spread/corrected';
import { spreadCorrections, type Inheritors } from './spread/store';
import { neighbourhoodOf, type AtHand, type Neighbour, type Place } from './neighbourhood';
import { announceChanges } from './news';
import { insertMany } from '@/lib/backend/platform/store/insert-many';

export interface Relinked {
  /** Those that were written. */
  projects: Settled[];
  /** The new facts of the notices that have gained or lost a correction of another's. */
  inheritors: Inheritors;
}

/**
 * Works out the projects round some notices again, under the notices' lock. It writes the ones of `noticeIds`, and
 * the others, with those of `nearbyIds`, only where they come out differently.
 */
export async function relink(
  tx: Db,
  occasion: Occasion,
  noticeIds: string[],
  nearbyIds: string[] = [],
  atHand: AtHand = {},
): Promise<Relinked> {
  const ids = [...new Set([...noticeIds, ...nearbyIds])];
  const found = await neighbourhoodOf(tx, ids, atHand);
  const inheritors = await spreadCorrections(tx, found, occasion, atHand.arriving?.map(({ notice }) => notice) ?? []);
  const { neighbours, pins, common } = inheritors.size > 0 ? await neighbourhoodOf(tx, ids) : found;
  const before = new Map(neighbours.map((neighbour) => [neighbour.clues.id, neighbour]));
  const touched = new Set(noticeIds);
  const notices = neighbours.map(({ clues }) => clues);
  const projects = settle(groupIntoProjects(notices, pins, common)).filter(
    ({ id, signature, members }) =>
      signature !== before.get(id)?.project?.signature || members.some((member) => touched.has(member.id)),
  );
  await placeNotices(tx, projects, before);
  await storeProjects(tx, projects, before);
  await announceChanges(tx, projects, before, occasion);
  return { projects, inheritors };
}

/** Writes each notice's project, the copy that it folds into, and the terms that now hold for it. */
async function placeNotices(tx: Db, projects: Settled[], before: Map<string, Neighbour>): Promise<void> {
  const updates = new Map<string, { changes: Partial<Place>; ids: string[] }>();
  for (const project of projects) {
    const results = amendedResults(project.members, project.reposts);
    const wereAmended = project.members.filter(({ id }) => before.get(id)?.amended?.includes('"winners"'));
    const read = await loadLayered(
      tx,
      wereAmended.map(({ id }) => id),
    );
    for (const notice of project.members) {
      const stored: Record<string, unknown> = before.get(notice.id) ?? {};
      const result = results.get(notice.id);
      // Clues do not hold the list of winners as it was stated.
      const winners = (result ?? read.get(notice.id)?.facts)?.winners;
      const place: Partial<Place> = placeOf(notice, project, result);
      if (winners) place.winners = toJson(winners);
      const changes = Object.entries(place).filter(([column, value]) => stored[column] !== value);
      if (changes.length === 0) continue;
      const key = JSON.stringify(changes);
      updates.set(key, { changes: Object.fromEntries(changes), ids: [...(updates.get(key)?.ids ?? []), notice.id] });
    }
  }
  for (const { changes, ids } of updates.values())
    await tx.updateTable('notices').set(changes).where('id', 'in', ids).execute();
}

function placeOf(notice: Clues, { id: projectId, reposts, present }: Settled, result?: Result): Omit<Place, 'winners'> {
  const terms = present.termsFor(notice);
  const moved = TERMS.flatMap((term) => (terms[term] === notice[term] ? [] : [[term, terms[term]]]));
  const { bidDeadline, documentDeadline, budget } = terms;
  const { awardAmount } = result ?? notice;
  return {
    projectId,
    bidDeadline,
    documentDeadline,
    budget,
    awardAmount,
    originalId: reposts.get(notice.id) ?? null,
    amount: awardAmount ?? budget,
    amended:
      moved.length > 0 || result ? toJson<Partial<Terms & Result>>({ ...Object.fromEntries(moved), ...result }) : null,
  };
}

async function storeProjects(tx: Db, projects: Settled[], before: Map<string, Neighbour>): Promise<void> {
  // A project is filed under one of its notices, so this also clears those that were merged away.
  const memberIds = projects.flatMap(({ members }) => members.flatMap(({ id }) => (before.get(id)?.project ? id : [])));
  const awarded = projects.filter(({ lines }) => lines.length > 0);
  const productLines = await productLinesOf(
    tx,
    awarded.map(({ id }) => id),
  );
  const isConfirmed = await confirmationsOf(
    tx,
    awarded.flatMap(({ members }) => members.map(({ id }) => id)),
  );
  const rows = awarded.flatMap(({ id, lines, members, present }) =>
    ledgerRowsOf(
      id,
      lines,
      members.map((member) => Object.assign({}, member, present.termsFor(member))),
      productLines(id),
      isConfirmed,
    ),
  );
  await replaceInLedger(tx, memberIds, rows);
  for (const ids of inSlices(memberIds)) await tx.deleteFrom('projects').where('id', 'in', ids).execute();
  const values = projects.map(({ id, present, round, retenderOf, plan, signature }) => {
    const { state, buyer } = present;
    const [retenderOfId, planId] = [retenderOf?.id ?? null, plan?.id ?? null];
    return Object.assign(termsOf(present), { id, round, signature, state, buyer, retenderOfId, planId });
  });
  await insertMany(tx, 'projects', values);
  const lots = projects.flatMap(({ id: projectId, present }) =>
    (present.lots.length > 1 ? present.lots : []).map(({ lot, state, notices, ...terms }, position) => ({
      ...{ projectId, position, lot, state, ...termsOf(terms) },
      noticeId: notices[0].id,
    })),
  );
  await insertMany(tx, 'projectLots', lots);
}

import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { formsOf, storedClues, type Clues } from '@/lib/backend/records/linking/clues';
import { Relatives } from '@/lib/backend/records/linking/group/relatives';
import { commonAmong, holdersOf, keysHeldBy } from './key-index';
import type { Standing } from './watcher';
import { toJson } from '@/lib/backend/platform/core/json';
import type { StoredNotice } from '@/lib/backend/records/notices/derivation';

export type Place = Pick<
  Schema['notices'],
  | 'projectId'
  | 'originalId'
  | 'bidDeadline'
  | 'documentDeadline'
  | 'budget'
  | 'amount'
  | 'awardAmount'
  | 'winners'
  | 'amended'
>;

/** A notice, and what is now stored about its place in a project. */
export type Neighbour = Place & {
  clues: Clues;
  pin: string | null;
  /** Null for a notice that has not been linked yet. */
  project: (Standing & Pick<Schema['projects'], 'signature' | 'documentDeadline' | 'budget'>) | null;
};

interface Arriving {
  notice: StoredNotice;
  clues: Clues;
}

/** What the transaction knows already, and need not read. */
export interface AtHand {
  arriving?: Arriving[];
  /** By id. Those that have to be read are added. */
  rows?: Map<string, Neighbour>;
}

export interface Neighbourhood {
  neighbours: Neighbour[];
  pins: Map<string, string>;
  /** Those of their keys that tell nothing. */
  common: Set<string>;
}

/**
 * These notices and all whose project they can affect: their relatives, those notices' relatives, and everyone's
 * fellow members. Grouping this set alone gives what grouping the whole store would.
 */
export async function neighbourhoodOf(
  tx: Db,
  noticeIds: string[],
  { arriving = [], rows = new Map() }: AtHand = {},
): Promise<Neighbourhood> {
  const common = new Set<string>();
  const found = new Map<string, Neighbour>();
  const filed = new Set<string>();
  const relatives = new Relatives(common);
  const [askedKeys, askedGroups] = [new Set<string>(), new Set<string>()];
  const load = async (ids: string[]): Promise<Neighbour[]> => {
    const missing = ids.filter((id) => !rows.has(id));
    for (const neighbour of await loadNeighbours(tx, missing)) rows.set(neighbour.clues.id, neighbour);
    const loaded = ids.flatMap((id) => rows.get(id) ?? []);
    for (const { clues } of loaded.filter((each) => !filed.has(each.clues.id))) {
      filed.add(clues.id);
      for (const form of formsOf(clues)) relatives.add(form);
    }
    return loaded;
  };
  for (const each of arriving) {
    rows.set(each.notice.id, unlinked(each));
    askedGroups.add(each.notice.id);
  }

  let frontier = await load(noticeIds);
  while (frontier.length > 0) {
    for (const neighbour of frontier) found.set(neighbour.clues.id, neighbour);
    const members = [
      ...(await membersOf(
        tx,
        firstAsked(
          askedGroups,
          frontier.map(({ projectId }) => projectId),
        ),
      )),
      ...(await pinnedWith(
        tx,
        firstAsked(
          askedGroups,
          frontier.flatMap(({ pin }) => pin ?? []),
        ),
      )),
    ];
    const clues = frontier.map((neighbour) => neighbour.clues);
    const keys = firstAsked(askedKeys, keysHeldBy(clues));
    for (const key of await commonAmong(tx, keys)) common.add(key);
    const holders = await holdersOf(
      tx,
      keys.filter((key) => !common.has(key)),
    );
    await load([...new Set([...members, ...holders])]);
    const kin = clues.flatMap(formsOf).flatMap((form) => relatives.of(form, found).map(({ member }) => member.id));
    frontier = await load([...new Set([...members, ...kin])].filter((id) => !found.has(id)));
  }
  const neighbours = [...found.values()];
  const pins = new Map(neighbours.flatMap(({ clues, pin }) => (pin ? [[clues.id, pin] as const] : [])));
  return { neighbours, pins, common };
}

/** What has just been written of a new notice, which is alone in a project that has no row yet. */
function unlinked({ notice: { id, facts }, clues }: Arriving): Neighbour {
  const { bidDeadline, documentDeadline, budget, awardAmount } = facts;
  return {
    projectId: id,
    originalId: null,
    bidDeadline,
    documentDeadline,
    budget,
    amount: awardAmount ?? budget,
    awardAmount,
    winners: toJson(facts.winners),
    amended: null,
    pin: null,
    project: null,
    clues,
  };
}

function firstAsked(asked: Set<string>, values: string[]): string[] {
  return values.filter((value) => !asked.has(value) && asked.add(value));
}

export async function membersOf(db: Db, projectIds: string[]): Promise<string[]> {
  const members: string[] = [];
  for (const ids of inSlices(projectIds)) {
    const rows = await db.selectFrom('notices').select('id').where('projectId', 'in', ids).execute();
    for (const { id } of rows) members.push(id);
  }
  return members;
}

async function pinnedWith(tx: Db, pins: string[]): Promise<string[]> {
  if (pins.length === 0) return [];
  const rows = await tx.selectFrom('linkPins').select('noticeId').where('pin', 'in', pins).execute();
  return rows.map(({ noticeId }) => noticeId);
}

async function loadNeighbours(tx: Db, noticeIds: string[]): Promise<Neighbour[]> {
  const neighbours: Neighbour[] = [];
  for (const ids of inSlices(noticeIds)) {
    const rows = await tx
      .selectFrom('notices')
      .innerJoin('linkClues', 'linkClues.sortKey', 'notices.sortKey')
      .leftJoin('linkPins', 'linkPins.noticeId', 'notices.id')
      .leftJoin('projects', 'projects.id', 'notices.projectId')
      .select(['projectId', 'originalId', 'notices.bidDeadline', 'notices.documentDeadline', 'notices.budget'])
      .select(['amount', 'awardAmount', 'winners', 'notices.buyer', 'amended', 'clues', 'pin'])
      .select(['signature', 'state', 'projects.bidDeadline as bidsClose'])
      .select(['projects.documentDeadline as documentsClose', 'projects.budget as projectBudget'])
      .where('notices.id', 'in', ids)
      .execute();
    for (const row of rows) {
      const { projectId: id, signature, state, bidsClose: bidDeadline, documentsClose: documentDeadline } = row;
      const project =
        signature === null ? null : { id, state, signature, bidDeadline, documentDeadline, budget: row.projectBudget };
      neighbours.push(Object.assign(row, { project, clues: storedClues(row) }));
    }
  }
  return neighbours;
}

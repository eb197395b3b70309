import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { requireProjectId } from './find';
import { membersOf } from './neighbourhood';
import { relink } from './relink';

export interface Decider extends Occasion {
  userId: string;
}

/** Pins each side together, and apart from the other. Notices that come later still join by the rules. */
async function decide(tx: Db, sides: string[][], decider: Decider): Promise<void> {
  const { userId, now } = decider;
  const decisionId = newId();
  const pins = sides.flatMap((side, index) =>
    side.map((noticeId) => ({ noticeId, pin: `${decisionId}.${index}`, decisionId, userId, createdAt: now })),
  );
  for (const ids of inSlices(sides.flat())) await tx.deleteFrom('linkPins').where('noticeId', 'in', ids).execute();
  for (const some of inSlices(pins)) await tx.insertInto('linkPins').values(some).execute();
  await relink(tx, decider, sides.flat());
}

export async function splitProject(tx: Db, projectId: string, noticeIds: string[], decider: Decider): Promise<void> {
  const members = await membersOf(tx, [projectId]);
  const leaving = [...new Set(noticeIds)];
  const staying = members.filter((id) => !leaving.includes(id));
  if (leaving.some((id) => !members.includes(id))) throw new Failure('conflict', { key: 'project.errors.changed' });
  if (leaving.length === 0) throw new Failure('badInput', { key: 'project.errors.noneChosen' }, 'noticeIds');
  if (staying.length === 0) throw new Failure('badInput', { key: 'project.errors.allChosen' }, 'noticeIds');
  await decide(tx, [leaving, staying], decider);
}

/** `other` is an id, or a link to a notice as people paste it. */
export async function mergeProjects(tx: Db, projectId: string, other: string, decider: Decider): Promise<void> {
  const otherId = await requireProjectId(tx, /\b[\da-f]{20}\b/.exec(other)?.[0] ?? other, 'other');
  if (otherId === projectId) throw new Failure('badInput', { key: 'project.errors.alreadyOne' }, 'other');
  const kinds = await tx
    .selectFrom('notices')
    .select('sample')
    .distinct()
    .where('id', 'in', [projectId, otherId])
    .execute();
  if (kinds.length > 1) throw new Failure('badInput', { key: 'project.errors.sampleAndReal' }, 'other');
  await decide(tx, [await membersOf(tx, [projectId, otherId])], decider);
}

/** Undoes both sides of each split that the project came from. */
export async function resetProject(tx: Db, projectId: string, decider: Decider): Promise<void> {
  const decisions = tx
    .selectFrom('linkPins')
    .innerJoin('notices', 'notices.id', 'linkPins.noticeId')
    .select('decisionId')
    .where('projectId', '=', projectId);
  const freed = await tx.deleteFrom('linkPins').where('decisionId', 'in', decisions).returning('noticeId').execute();
  await relink(
    tx,
    decider,
    freed.map(({ noticeId }) => noticeId),
  );
}

import type { Db } from '@/lib/backend/platform/store/schema';
import { storedClues } from '@/lib/backend/records/linking/clues';
import { lotsMeet } from '@/lib/backend/records/linking/group/kinship';
import { sumsDiffer } from '@/lib/backend/records/linking/sums';
import type { Interest } from './audience';

/**
 * Leaves out the wins that their watcher has heard of: an award's contract, and a result that is published again.
 * A first candidate's provisional news does not stand for the award.
 */
export async function withoutRepeatedWins(tx: Db, interests: Interest[]): Promise<Interest[]> {
  const noticeIds = [...new Set(interests.flatMap(({ as, noticeId }) => (as === 'rival' ? noticeId : [])))];
  if (noticeIds.length === 0) return interests;
  const projects = tx.selectFrom('notices').select('projectId').where('id', 'in', noticeIds);
  const members = tx.selectFrom('notices').where('projectId', 'in', projects);
  const rows = await members
    .innerJoin('linkClues', 'linkClues.sortKey', 'notices.sortKey')
    .innerJoin('noticeCompanies as named', 'named.noticeId', 'notices.id')
    .select(['projectId', 'companyId', 'clues', 'awardAmount', 'buyer'])
    .where('role', '=', 'winner')
    .execute();
  const wins = rows.map((row) => ({ ...storedClues(row), projectId: row.projectId, companyId: row.companyId }));
  const earlier = await tx
    .selectFrom('companyNews')
    .selectAll()
    .where('noticeId', 'in', members.select('id'))
    .execute();
  const told = new Set(earlier.map(({ userId, noticeId }) => userId + noticeId));
  return interests.filter(({ as, userId, noticeId, companyId }) => {
    const win = as === 'rival' && wins.find((each) => each.id === noticeId && each.companyId === companyId);
    if (!win) return true;
    const isKnown = wins.some(
      (other) =>
        other !== win &&
        other.projectId === win.projectId &&
        other.companyId === companyId &&
        told.has(userId + other.id) &&
        (other.stage !== 'candidates' || win.stage === 'candidates') &&
        lotsMeet(other, win) &&
        !(other.stage === win.stage && sumsDiffer(other.awardAmount, win.awardAmount)),
    );
    return !isKnown && told.add(userId + noticeId);
  });
}

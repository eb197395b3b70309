import type { Db } from '@/lib/backend/platform/store/schema';
import type { Wording } from '@/messages';

const NEWEST = 40;
const EARLIER = { least: 60, most: 400 };

/** Says so when a source's bodies used to yield a project number or a sum, and its newest hardly do. */
export async function factsDrift(db: Db, sourceId: string): Promise<Wording | null> {
  const notices = await db
    .selectFrom('sourceNotices')
    .innerJoin('notices', 'notices.id', 'sourceNotices.noticeId')
    .select(['projectNo', 'amount'])
    .where('sourceNotices.sourceId', '=', sourceId)
    .where(
      'sourceNotices.noticeId',
      'not in',
      db.selectFrom('sourceBacklog').select('noticeId').where('sourceId', '=', sourceId),
    )
    .orderBy('sourceNotices.publishedAt', 'desc')
    .limit(NEWEST + EARLIER.most)
    .execute();
  if (notices.length < NEWEST + EARLIER.least) return null;
  const percent = (some: typeof notices): number =>
    Math.round(
      (100 * some.filter(({ projectNo, amount }) => projectNo !== null || amount !== null).length) / some.length,
    );
  const [share, usual] = [percent(notices.slice(0, NEWEST)), percent(notices.slice(NEWEST))];
  return usual >= 50 && share < usual / 4
    ? { key: 'collect.drift.facts', values: { count: NEWEST, share, usual } }
    : null;
}

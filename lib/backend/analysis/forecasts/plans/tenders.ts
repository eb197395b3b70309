import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import type { Db, Flag, Schema } from '@/lib/backend/platform/store/schema';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import type { Plan } from '@/lib/contract/plans';
import { NOTICE_TYPES } from '@/lib/domain/notice-types';
import { stageOf } from '@/lib/domain/project-stages';
import { allOf } from '@/lib/domain/search-syntax';
import { searchWords } from '@/lib/domain/search-text';
import { startOf } from '@/lib/domain/time';

const MOST_NOTICES = 60;
const CITY_DIGITS = 4;
/** A shorter name, such as 老旧小区改造, may be anyone's. */
const TELLING_LENGTH = 10;
const BUYING_TYPES = NOTICE_TYPES.filter((type) => !['intention', 'other'].includes(stageOf(type)));
const COLUMNS = [
  'notices.id',
  'notices.projectId',
  'notices.title',
  'publishedAt',
  'type',
  'notices.buyer',
  'notices.region',
] as const;

export type PlanRow = Schema['plans'] & { projectId: string; sortKey: number; sample: Flag };

/**
 * Works are let in several purchases (design, building, supervision, wiring), whose titles each hold the works' name.
 * They are looked up when asked for, so the order in which notices arrive makes no difference.
 */
export async function tendersOf(db: Db, plan: PlanRow): Promise<Plan['tenders']> {
  const words = searchWords(plan.name.replace(/(?:建设)?(?:工程)?(?:项目)?$/, '').replace(/[^\p{L}\p{N}]+/gu, ' '));
  const { query, key } = noticesMatching(db, allOf(words, 'title'));
  const [linked, named] = await Promise.all([
    db
      .selectFrom('notices')
      .select(COLUMNS)
      .where('projectId', '=', plan.projectId)
      .where('type', 'in', BUYING_TYPES)
      .execute(),
    words.length === 0
      ? []
      : query
          .select(COLUMNS)
          .where(key, '>=', firstKeyAt(startOf(plan.day) ?? 0))
          .where('type', 'in', BUYING_TYPES)
          .where('sample', '=', plan.sample)
          .orderBy(key, 'desc')
          .limit(MOST_NOTICES)
          .execute(),
  ]);
  const isTelling = words.join('').length >= TELLING_LENGTH;
  const theirs = named.filter(
    ({ buyer, region }) => (buyer && buyer === plan.owner) || (isTelling && inOneCity(region, plan.region)),
  );
  const seen = new Set<string>();
  return [...linked, ...theirs]
    .sort((a, b) => b.publishedAt.localeCompare(a.publishedAt))
    .filter(({ projectId }) => !seen.has(projectId) && seen.add(projectId))
    .map(({ id, title, publishedAt, type }) => ({ id, title, type, day: publishedAt.slice(0, 10) }));
}

/** As far as both are known. */
function inOneCity(one: string | null, other: string | null): boolean {
  const digits = Math.min(one?.length ?? 0, other?.length ?? 0, CITY_DIGITS);
  return digits > 0 && one?.slice(0, digits) === other?.slice(0, digits);
}

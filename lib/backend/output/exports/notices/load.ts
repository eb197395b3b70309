import { sql } from 'kysely';
import { stateAt } from '@/lib/backend/records/projects/listing';
import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import type { OrderContext } from '@/lib/backend/output/orders/maker';
import { presentFacts } from '@/lib/backend/records/notices/stored-facts';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Facts } from '@/lib/contract/facts';
import type { ProjectState } from '@/lib/domain/project-stages';
import { pursuitsOf, type Pursued } from '@/lib/backend/output/exports/pursuits';
import { companyIdOf } from '@/lib/backend/reading/names';
import { customersOf, type Managed } from '@/lib/backend/output/exports/customers';
import type { Counted } from './counted';

export interface ExportedNotice extends NoticeColumns, Pursued, Managed, Partial<Counted> {
  facts: Facts;
  /** Empty unless its column was chosen. */
  text: string;
  projectState: ProjectState | null;
  productLines: string[];
  /** The winners' operator groups. */
  operators: string[];
}

/** No cell holds more. */
const LONGEST_TEXT = 32_767;

/** These notices, in the order of their keys. One that has since been removed is left out. */
export async function loadNotices(context: OrderContext, keys: number[], columns: string[]): Promise<ExportedNotice[]> {
  const { db, now } = context;
  const text = columns.includes('text') ? sql<string>`substr(readings.text, 1, ${sql.lit(LONGEST_TEXT)})` : sql.lit('');
  const notices = await db
    .selectFrom('notices')
    .innerJoin('readings', 'readings.noticeId', 'notices.id')
    .leftJoin('projects', 'projects.id', 'notices.projectId')
    .selectAll('notices')
    .select(['readings.facts', text.as('text'), 'projects.state', 'projects.bidDeadline as projectDeadline'])
    .where('notices.sortKey', 'in', keys)
    .execute();
  const [linesOf, operatorsOf] = await Promise.all([productLinesOf(db, keys), winningOperatorsOf(db, keys)]);
  const pursuits = await pursuitsOf(context, notices);
  const buyerIds = new Map(notices.map(({ sortKey, buyer, region }) => [sortKey, companyIdOf(buyer, region)]));
  const customers = await customersOf(context, [...buyerIds.values()]);
  const byKey = new Map(notices.map((notice) => [notice.sortKey, notice]));
  return keys.flatMap((key) => {
    const notice = byKey.get(key);
    if (!notice) return [];
    return Object.assign(notice, {
      facts: presentFacts(notice),
      projectState: stateAt({ state: notice.state, bidDeadline: notice.projectDeadline }, now),
      pursuits: pursuits(notice.projectId),
      customers: customers(buyerIds.get(key)),
      productLines: linesOf.get(key) ?? [],
      operators: operatorsOf.get(key) ?? [],
    });
  });
}

async function productLinesOf(db: Db, keys: number[]): Promise<Map<number, string[]>> {
  const lines = db
    .selectFrom('noticeProductLines as matches')
    .innerJoin('productLines', 'productLines.keyCode', 'matches.keyCode')
    .select(['sortKey', 'name'])
    .where('sortKey', 'in', keys)
    .where('deletedAt', 'is', null)
    .orderBy('matches.position');
  return namesByKey(await lines.execute());
}

async function winningOperatorsOf(db: Db, keys: number[]): Promise<Map<number, string[]>> {
  const groups = db
    .selectFrom('notices')
    .innerJoin('noticeCompanies as named', 'named.noticeId', 'notices.id')
    .innerJoin('companies as spelt', 'spelt.id', 'named.companyId')
    .innerJoin('companies', 'companies.id', 'spelt.mainId')
    .innerJoin('operatorGroups', 'operatorGroups.id', 'companies.operatorId')
    .select(['notices.sortKey', 'operatorGroups.name'])
    .where('notices.sortKey', 'in', keys)
    .where('named.role', '=', 'winner')
    .orderBy('operatorGroups.position');
  return namesByKey(await groups.execute());
}

function namesByKey(rows: { sortKey: number; name: string }[]): Map<number, string[]> {
  const names = new Map<number, string[]>();
  for (const { sortKey, name } of rows) names.set(sortKey, [...(names.get(sortKey) ?? []), name]);
  return names;
}

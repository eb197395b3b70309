import { sql, type SelectQueryBuilder } from 'kysely';
import { leadConditions } from '@/lib/backend/analysis/forecasts/lead-filter';
import { given } from '@/lib/backend/platform/store/conditions';
import { linesOfNotice, noticeInMarket } from '@/lib/backend/records/product-lines/queries';
import { cappedTotal, countedPage, selectCount, sortDirection, windowOf } from '@/lib/backend/platform/store/paging';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import type { Page } from '@/lib/contract/paging';
import type { Plan, PlanQuery } from '@/lib/contract/plans';
import { regionName } from '@/lib/domain/regions';
import { tendersOf, type PlanRow } from './tenders';

function selectPlans(db: Db): SelectQueryBuilder<Schema, 'plans' | 'notices', PlanRow> {
  return db
    .selectFrom('plans')
    .innerJoin('notices', 'id', 'noticeId')
    .selectAll('plans')
    .select(['projectId', 'sortKey', 'sample']);
}

export async function searchPlans(db: Db, input: PlanQuery): Promise<Page<Plan>> {
  const { kind, stage, sector, sortField = 'day' } = input;
  const conditions = given([
    ...leadConditions(db, input, 'plans', { title: 'name', body: 'scope', buyer: 'owner' }),
    stage && sql`stage = ${stage}`,
    sector && sql`sector = ${sector}`,
    // What is planned is works, so some ICT in it is as much as can be asked.
    noticeInMarket({ ...input, withWorks: true }),
  ]);
  const query = conditions
    .reduce((all, condition) => all.where(condition), selectPlans(db))
    .where('kind', '=', kind)
    .where('originalId', 'is', null)
    .$if(sortField === 'amount', (all) => all.orderBy(sql`plans.amount is null`))
    .orderBy(`plans.${sortField}`, sortDirection(input, 'desc'))
    .orderBy('sortKey', 'desc');
  const { limit: pageSize, offset } = windowOf(input);
  const [rows, counted] = await Promise.all([
    query.limit(pageSize).offset(offset).execute(),
    rememberedRows(db, selectCount(db, query)),
  ]);
  const shown = await Promise.all(rows.map((row) => planOf(db, row)));
  return countedPage(input, cappedTotal(counted), shown);
}

const selectPlan = compiledOnce((db, noticeId: string) => selectPlans(db).where('noticeId', '=', noticeId));

export async function findPlan(db: Db, noticeId: string): Promise<Plan | null> {
  const [row] = await selectPlan(db, noticeId);
  return row ? planOf(db, row) : null;
}

async function planOf(db: Db, row: PlanRow): Promise<Plan> {
  const { noticeId, scope, projectId, sortKey, sample, ...shown } = row;
  const [lines, tenders] = await Promise.all([linesOfNotice(db, sortKey), tendersOf(db, row)]);
  return {
    ...shown,
    tenders,
    id: noticeId,
    regionName: (row.region && regionName(row.region)) || null,
    productLines: lines.map(({ name }) => name),
    sample: sample === 1,
  };
}

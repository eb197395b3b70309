import { sql, type SelectQueryBuilder } from 'kysely';
import { fromJson } from '@/lib/backend/platform/core/json';
import { given, type Condition } from '@/lib/backend/platform/store/conditions';
import { mapPage, paginate, sortDirection } from '@/lib/backend/platform/store/paging';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Forecast, ForecastFilter, ForecastQuery } from '@/lib/contract/forecasts';
import type { Page } from '@/lib/contract/paging';
import { addDays } from '@/lib/domain/days';
import { regionName } from '@/lib/domain/regions';
import { formatDay, type Instant } from '@/lib/domain/time';
import { listInMarket } from '@/lib/backend/records/product-lines/queries';
import { isHit, judging } from './hit-rate';
import { leadConditions } from './lead-filter';
import type { ForecastRow } from './work-out';

/** The forecasts that a filter asks for, in no order. Make each row a `Forecast` with `forecastOf`. */
export async function findForecasts(
  db: Db,
  filter: ForecastFilter,
  now: Instant,
): Promise<{ query: SelectQueryBuilder<Schema, 'forecasts', ForecastRow> }> {
  const { kind, industry = [], withinDays, madeSince, companyId, supplierId } = filter;
  const today = formatDay(now);
  const mainId = (id: string): Condition => sql`(select "mainId" from companies where id = ${id})`;
  const inGeneral = given([await inView(db, filter.state ?? 'open', today), kind && sql`kind = ${kind}`]);
  const conditions = given([
    ...leadConditions(db, filter, 'forecasts', { title: 'name', body: 'need', buyer: 'buyer' }),
    // `is true` keeps SQLite to the company's few rows, and from going through all that are open.
    ...(companyId || supplierId ? inGeneral.map((condition): Condition => sql`(${condition}) is true`) : inGeneral),
    industry.length > 0 && sql`industry in (${sql.join(industry)})`,
    listInMarket('productLines', filter),
    withinDays !== undefined && sql`"windowStart" <= ${addDays(today, withinDays)}`,
    madeSince && sql`"madeOn" >= ${madeSince}`,
    companyId && sql`"groupId" = ${mainId(companyId)}`,
    supplierId &&
      sql`kind <> 'intention' and "noticeId" in (select notices.id from companies
        join ledger on "winnerId" = companies.id join notices on notices."projectId" = ledger."projectId"
        where "mainId" = ${mainId(supplierId)})`,
  ]);
  return {
    query: conditions.reduce((query, condition) => query.where(condition), db.selectFrom('forecasts').selectAll()),
  };
}

async function inView(
  db: Db,
  view: NonNullable<ForecastFilter['state']>,
  today: string,
): Promise<Condition | undefined> {
  if (view === 'judged' || view === 'hit') {
    const { isJudged } = await judging(db, today);
    return view === 'hit' ? sql`${isJudged} and ${isHit}` : isJudged;
  }
  return {
    open: sql<boolean>`"closedOn" is null and "lapsesOn" >= ${today}`,
    lapsed: sql<boolean>`"closedOn" is null and "lapsesOn" < ${today}`,
    tendered: sql<boolean>`"closedOn" is not null`,
    all: undefined,
  }[view];
}

export async function searchForecasts(db: Db, input: ForecastQuery, now: Instant): Promise<Page<Forecast>> {
  const { query } = await findForecasts(db, input, now);
  const { sortField = 'window', state = 'open' } = input;
  const column = sql.ref(sortField === 'window' ? 'windowEnd' : sortField);
  // What is overdue is the least likely to come, so it stands after what is still ahead.
  const goesLast =
    sortField === 'window' && state === 'open'
      ? sql`${column} is null or ${column} < ${formatDay(now)}`
      : sql`${column} is null`;
  const direction = sortDirection(input, sortField === 'window' && state === 'open' ? 'asc' : 'desc');
  const ordered = query
    .orderBy(sql`(${goesLast})`)
    .orderBy(sql`${column} is null`)
    .orderBy(column, direction)
    .orderBy('id');
  return mapPage(await paginate(db, ordered, input), (row) => forecastOf(row, now));
}

export function forecastOf(row: ForecastRow, now: Instant): Forecast {
  const { groupId, position, industry, productLines, lapsesOn, ...shown } = row;
  const today = formatDay(now);
  const state = row.closedOn ? 'tendered' : lapsesOn < today ? 'lapsed' : 'open';
  return {
    ...shown,
    state,
    overdue: state === 'open' && row.windowEnd !== null && row.windowEnd < today,
    regionName: (row.region && regionName(row.region)) || null,
    suppliers: fromJson(row.suppliers),
    grounds: fromJson(row.grounds),
    sample: row.sample === 1,
  };
}

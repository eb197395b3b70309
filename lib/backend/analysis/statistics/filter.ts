import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import { fromWan } from '@/lib/domain/money';
import { daysOfPeriod } from '@/lib/domain/periods';
import { formatDay, startOf, type Instant } from '@/lib/domain/time';
import { listInMarket } from '@/lib/backend/records/product-lines/queries';
import { KEYS, PARTIES } from './dimensions';
import { idsOfCompanies, idsOfOperators } from '@/lib/backend/records/companies/families';

/** A handler's context is one. */
export interface Reader {
  db: Db;
  now: Instant;
}

/** Holds what the ledger gives for a query until a table changes, or the day does. */
export function rememberedForDay<Query, Value>(
  load: (reader: Reader, query: Query) => Promise<Value>,
): (reader: Reader, query: Query) => Promise<Value> {
  const held = remembered((db, query: string, day: string) =>
    load({ db, now: startOf(day) ?? 0 }, JSON.parse(query) as Query),
  );
  return ({ db, now }, query) => held(db, JSON.stringify(query), formatDay(now));
}

export type LedgerSelect = SelectQueryBuilder<Schema, 'ledger', object>;

/** 1 while the sample is all that there is to count, else 0. Invented and real money are never added together. */
export const COUNTED_SAMPLE = sql<0 | 1>`(case when exists
  (select 1 from "ledgerMonths" where "ledgerMonths".sample = 0 and "ledgerMonths".lots > 0) then 0 else 1 end)`;

const AMOUNTS = {
  known: sql`ledger.amount is not null`,
  unknown: sql`ledger.amount is null and ledger."absurdAmount" is null`,
  absurd: sql`ledger."absurdAmount" is not null`,
  budgeted: sql`ledger.amount is not null and ledger.budget is not null`,
};

/** The first and last day that all of a filter's periods allow. */
export function daysOfFilter(filter: LedgerFilter, now: Instant): { first?: string; last?: string } {
  const { startDate, endDate, period, year, month } = filter;
  const recent = period && daysOfPeriod(period, now);
  const firsts = [startDate, recent?.startDate, year && `${year}-01-01`, month && `${month}-01`];
  const lasts = [endDate, recent?.endDate, year && `${year}-12-31`, month && `${month}-31`];
  const inOrder = (days: unknown[]): string[] =>
    days
      .filter((day) => typeof day === 'string')
      .filter(Boolean)
      .sort();
  return { first: inOrder(firsts).at(-1), last: inOrder(lasts)[0] };
}

/** The filter as one condition on a row of `ledger`. `lotsOf` picks the same rows in memory. */
export function ledgerCondition(filter: LedgerFilter, now: Instant): RawBuilder<SqlBool> {
  const { monthOfYear, place, operatorId, branches, amounts } = filter;
  const { region = [], industry = [], method = [], lacks = [] } = filter;
  const { first, last } = daysOfFilter(filter, now);
  const conditions = [
    sql`ledger.sample = ${COUNTED_SAMPLE}`,
    first && sql`ledger.day >= ${first}`,
    last && sql`ledger.day <= ${last}`,
    monthOfYear && sql`${KEYS.monthOfYear} = ${String(monthOfYear).padStart(2, '0')}`,
    region.length > 0 && inRegions('ledger.region', region),
    place && inRegions('ledger.region', [place]),
    industry.length > 0 && sql`ledger.industry in (${sql.join(industry)})`,
    listInMarket('ledger.productLines', filter),
    filter.withoutMall && sql`coalesce(ledger.method, '') <> 'mall'`,
    method.length > 0 && sql`ledger.method in (${sql.join(method)})`,
    ...PARTIES.map((party) => {
      const ids = filter[`${party}Id`] ?? [];
      return ids.length > 0 && sql`${KEYS[party]} in ${idsOfCompanies(ids, branches)}`;
    }),
    operatorId && sql`ledger."winnerId" in ${idsOfOperators(operatorId)}`,
    ...lacks.map((by) => sql`(${KEYS[by]}) is null`),
    amounts && AMOUNTS[amounts],
    filter.fromAmount && sql`ledger.amount >= ${fromWan(filter.fromAmount)}`,
    filter.belowAmount && sql`ledger.amount < ${fromWan(filter.belowAmount)}`,
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

/** The rows that a filter asks for, in no order and with no columns chosen yet. */
export function selectLedger({ db, now }: Reader, filter: LedgerFilter): LedgerSelect {
  return db.selectFrom('ledger').where(ledgerCondition(filter, now));
}

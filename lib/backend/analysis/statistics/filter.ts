import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Dimension, LedgerFilter } from '@/lib/contract/ledger-query';
import { fromWan } from '@/lib/domain/money';
import { daysOfPeriod } from '@/lib/domain/periods';
import type { Instant } from '@/lib/domain/time';
import { listInMarket } from '@/lib/backend/records/product-lines/queries';
import { DIMENSIONS, IS_IN_LINE, PARTIES } from './dimensions';
import { idsOfCompanies, idsOfOperators } from '@/lib/backend/records/companies/families';

/** A handler's context is one. */
export interface Reader {
  db: Db;
  now: Instant;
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

const between = (first: string, last: string): RawBuilder<unknown> => sql`ledger.day between ${first} and ${last}`;

function lacking(by: Dimension): RawBuilder<unknown> {
  if (by === 'productLine') return sql`not exists (select 1 from "productLines" as line where ${IS_IN_LINE})`;
  return sql`(${DIMENSIONS[by].key}) is null`;
}

/** The filter as one condition on a row of `ledger`. */
export function ledgerCondition(filter: LedgerFilter, now: Instant): RawBuilder<SqlBool> {
  const { period, year, month, monthOfYear, place, operatorId, branches, amounts } = filter;
  const { region = [], industry = [], method = [], lacks = [] } = filter;
  const ranges: { startDate?: string; endDate?: string }[] = period ? [filter, daysOfPeriod(period, now)] : [filter];
  const conditions = [
    sql`ledger.sample = ${COUNTED_SAMPLE}`,
    ...ranges.flatMap(({ startDate, endDate }) => [
      startDate && sql`ledger.day >= ${startDate}`,
      endDate && sql`ledger.day <= ${endDate}`,
    ]),
    year && between(`${year}-01-01`, `${year}-12-31`),
    month && between(`${month}-01`, `${month}-31`),
    monthOfYear && sql`${DIMENSIONS.monthOfYear.key} = ${String(monthOfYear).padStart(2, '0')}`,
    region.length > 0 && inRegions('ledger.region', region),
    place && inRegions('ledger.region', [place]),
    industry.length > 0 && sql`ledger.industry in (${sql.join(industry)})`,
    listInMarket('ledger.productLines', filter),
    filter.withoutMall && sql`coalesce(ledger.method, '') <> 'mall'`,
    method.length > 0 && sql`ledger.method in (${sql.join(method)})`,
    ...PARTIES.map((party) => {
      const ids = filter[`${party}Id`] ?? [];
      return ids.length > 0 && sql`${DIMENSIONS[party].key} in ${idsOfCompanies(ids, branches)}`;
    }),
    operatorId && sql`ledger."winnerId" in ${idsOfOperators(operatorId)}`,
    ...lacks.map(lacking),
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

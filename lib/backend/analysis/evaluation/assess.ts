import { sql, type RawBuilder } from 'kysely';
import { windowOf } from '@/lib/backend/platform/store/paging';
import { findMain, refOf } from '@/lib/backend/records/companies/find';
import { DIMENSIONS, groupingOf, otherSide } from '@/lib/backend/analysis/statistics/dimensions';
import { exactPage } from '@/lib/backend/analysis/statistics/exact-page';
import { ledgerCondition, type Reader } from '@/lib/backend/analysis/statistics/filter';
import { keysMatching } from '@/lib/backend/analysis/statistics/ranking';
import type { Assessment, AssessmentQuery, Model } from '@/lib/contract/evaluation';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import type { Page } from '@/lib/contract/paging';
import { monthsBefore } from '@/lib/domain/days';
import type { Indicator } from '@/lib/domain/evaluation';
import { formatDay } from '@/lib/domain/time';
import { measurementsSince } from './indicators';
import { modelOf } from './model';

type Measured = Partial<Record<Indicator, number | null>> & { counted: number; score: number | null };
type Named = { id: string; name: string; place: string | null };

const real = (value: unknown): RawBuilder<number> => sql`cast(${value} as double precision)`;

const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** The weighted mean of each value's share of its target. It needs enough lots, and half of the weight known. */
function scoreOf({ indicators, leastLots }: Model): RawBuilder<number | null> {
  const sumOf = (term: (value: RawBuilder<unknown>, target: RawBuilder<number>) => unknown): RawBuilder<number> => {
    const terms = indicators.map(({ indicator, weight, target }) => {
      const value = sql.ref(indicator);
      return sql`case when ${value} is null then 0 else ${real(weight)} * ${term(value, real(target))} end`;
    });
    return sql`(${sql.join(terms, sql` + `)})`;
  };
  const earned = sumOf((value, target) => sql`(case when ${value} < ${target} then ${value} / ${target} else 1 end)`);
  const known = sumOf(() => sql`1`);
  const half = indicators.reduce((sum, { weight }) => sum + weight, 0) / 2;
  return sql`case when counted >= ${leastLots} and ${known} >= ${real(half)} then 100 * ${earned} / ${known} end`;
}

export async function assess(
  { db, now }: Reader,
  query: AssessmentQuery,
): Promise<Page<Assessment> & { model: Model }> {
  const { side, companyId, companyName, region = [], branches } = query;
  const [model, company] = await Promise.all([modelOf(db, side), companyId ? findMain(db, companyId) : null]);
  const startDate = monthsBefore(formatDay(now), model.months);
  const measurements = measurementsSince(monthsBefore(formatDay(now), 12));
  const filter: LedgerFilter = { startDate, region, branches, [`${side}Id`]: company ? [company.id] : [] };
  const { key, joins } = company ? { key: sql`cast(${company.id} as text)`, joins: sql`` } : groupingOf(side, filter);
  const values = model.indicators.map(({ indicator }) => real(measurements[indicator].value).as(indicator));
  const among = companyName && !company ? sql`in ${keysMatching(db, companyName, branches)}` : sql`is not null`;
  const { limit, offset } = windowOf(query);
  const { rows } = await sql<Measured & Named & { total: number }>`
    select scored.*, companies.id, companies.name, companies.place, count(*) over () as total
    from (select measured.*, ${scoreOf(model)} as score from (
      select ${key} as "key", count(*) as counted, ${sql.join(values)} from ledger ${joins}
      left join companies as other on other.id = ${DIMENSIONS[otherSide(side)].key}
      where ${ledgerCondition(filter, now)} and ${key} ${among} group by 1) as measured) as scored
    join companies on companies.id = scored."key"
    ${company || companyName ? sql`` : sql`where score is not null`}
    order by score desc nulls last, counted desc, companies.id limit ${limit} offset ${offset}`.execute(db);

  function describe(row: Measured & Named): Assessment {
    const used = model.indicators.filter(({ weight }) => weight > 0);
    const known = used.reduce((sum, { indicator, weight }) => sum + (row[indicator] == null ? 0 : weight), 0);
    const parts = used.map(({ indicator, weight, target }) => {
      const value = row[indicator] ?? null;
      const possible = value === null ? 0 : (100 * weight) / known;
      const points = value === null || row.score === null ? null : toTenths(possible * Math.min(value / target, 1));
      const { narrowing = {} } = measurements[indicator];
      return { indicator, value, target, possible: toTenths(possible), points, narrowing };
    });
    return {
      ...{ ...refOf(row), parts, lots: row.counted },
      score: row.score === null ? null : toTenths(row.score),
      filter: { startDate, region, [`${side}Id`]: row.id, ...(branches && { branches: 'true' }) },
    };
  }
  const found = company && rows.length === 0 ? [{ ...company, counted: 0, score: null }] : rows;
  return { ...exactPage(query, rows[0]?.total ?? found.length, found.map(describe)), model };
}

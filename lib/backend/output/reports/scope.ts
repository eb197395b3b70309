import { Failure } from '@/lib/backend/platform/core/failure';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { namesOf, type Namer } from '@/lib/backend/analysis/statistics/names';
import type { Occasion } from '@/lib/backend/platform/services';
import type { LedgerFilter, Measure } from '@/lib/contract/ledger-query';
import type { ReportDocument, ReportSection } from '@/lib/contract/report-document';
import type { OperatorQuery, ReportPeriod, ReportQuery } from '@/lib/contract/reports';
import { daysOfReport, lengthOf, LONGEST_PERIOD_DAYS, type Days } from '@/lib/domain/report-periods';
import { formatMinute, type Instant } from '@/lib/domain/time';
import { linesIn, marketIn } from '@/lib/domain/market';

export type Reporter = Reader & Namer & Occasion;

/** What every section of one report counts. */
export interface Scope extends Reporter {
  /** The filters without the period. */
  market: LedgerFilter;
  days: Days;
  /** Both together. */
  filter: LedgerFilter;
  measure: Measure;
}

export function checkedDays(period: ReportPeriod, now: Instant): Days {
  const days = daysOfReport(period, now);
  if (lengthOf(days) > LONGEST_PERIOD_DAYS) throw new Failure('badInput', { key: 'reports.tooLong' }, 'startDate');
  return days;
}

export function scopeOf({ db, now, t, registry }: Reporter, query: ReportQuery & OperatorQuery): Scope {
  const { region, place, industry, method, measure = 'amount' } = query;
  const market = { region, place, industry, ...marketIn(query), method };
  const days = checkedDays(query, now);
  return { db, now, t, registry, market, days, filter: { ...market, ...days }, measure };
}

/** The filters in words, such as "Anhui · Education". */
export async function subjectOf(namer: Namer, market: LedgerFilter): Promise<string> {
  const { t } = namer;
  const { region = [], place, industry = [], method = [] } = market;
  const chosen = [
    ['county', region],
    ['county', place ? [place] : []],
    ['industry', industry],
    ['productLine', linesIn(market).map(String)],
    ['method', method],
  ] as const;
  const parts = region.length > 0 || place ? [] : [t('reports.everywhere')];
  if (market.ict && linesIn(market).length === 0) parts.push(t('market.ict'));
  for (const [by, keys] of chosen) {
    if (keys.length > 0) parts.push(keys.map(await namesOf(namer, by, [...keys])).join(t('reports.comma')));
  }
  return parts.join(' · ');
}

/** Sections with nothing in them are left out. */
export async function documentOf(scope: Scope, title: string, sections: ReportSection[]): Promise<ReportDocument> {
  return {
    ...{ title, ...scope.days },
    subject: await subjectOf(scope, scope.market),
    madeAt: formatMinute(scope.now),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

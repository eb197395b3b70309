import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { ReportSection, Words } from '@/lib/contract/report-document';
import { daysUpTo, lengthOf } from '@/lib/domain/report-periods';
import { toQuery } from '@/lib/domain/route';
import { linkedMarket } from '@/lib/domain/market';
import type { Scope } from '../scope';
import { paragraph } from './figures';

/** Says that the period is empty, and leads to the latest one that is not. */
export async function emptySection(scope: Scope, page: string): Promise<ReportSection> {
  const { t, market, days } = scope;
  const { lastDay } = await totalsOf(scope, market);
  const advice: Words = lastDay
    ? {
        text: t('reports.empty.latest', { lastDay }),
        href: page + toQuery({ ...market, ...linkedMarket(market), ...daysUpTo(lastDay, lengthOf(days)) }),
      }
    : { text: t('reports.empty.never') };
  const blocks = [paragraph({ text: t('reports.totals.empty', { ...days }) }, advice)];
  return { id: 'empty', heading: t('reports.empty.title'), blocks };
}

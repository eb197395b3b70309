import { sql } from 'kysely';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { RequestContext } from '@/lib/backend/access/handler';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import type { Coverage } from '@/lib/contract/coverage';
import { regionChildren, regionName, shortRegionName } from '@/lib/domain/regions';
import { DAY, formatDay, startOf, type Instant } from '@/lib/domain/time';
import { collectConfig } from '../config';
import { lastDays } from '../health/figures';
import { isOurs } from '../run/ranks';
import { servingSources } from './serving';

const DAYS = 14;
const MONTHS = 12;

interface CoverageQuery {
  region?: string;
  by?: 'day' | 'month';
  endDate?: string;
}

function periodsUpTo(end: Instant, by: CoverageQuery['by']): Coverage['periods'] {
  if (by !== 'month') return lastDays(DAYS, end).map((day) => ({ label: day, from: day, to: day }));
  const last = new Date(formatDay(end));
  const dayOf = (back: number, day: number): string =>
    formatDay(Date.UTC(last.getUTCFullYear(), last.getUTCMonth() - back, day));
  return Array.from({ length: MONTHS }, (_, at) => {
    const from = dayOf(MONTHS - 1 - at, 1);
    return { label: from.slice(0, 7), from, to: dayOf(MONTHS - 2 - at, 0) };
  });
}

const sumOf = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** Counts notices in the regions under one: ours, then the busiest. A region with none is listed too: that is the gap. */
export async function coverageOf(
  { region = '', by, endDate }: CoverageQuery,
  context: RequestContext,
): Promise<Coverage> {
  const { db, now, t } = context;
  if (region && !regionName(region)) throw new Failure('badInput', { key: 'input.notOffered' }, 'region');
  const periods = periodsUpTo(startOf(endDate ?? '') ?? now, by);
  const [first, last] = [startOf(periods[0]?.from ?? '') ?? 0, startOf(periods.at(-1)?.to ?? '') ?? 0];
  const children = regionChildren(region || null);
  const cells = await db
    .selectFrom('notices')
    .select(({ fn, ref }) => [
      'region',
      sql<string>`substr(${ref('publishedAt')}, 1, ${sql.lit(by === 'month' ? 7 : 10)})`.as('period'),
      fn.countAll<number>().as('count'),
      fn.sum<number>('sample').as('sample'),
    ])
    .where('sortKey', '>=', firstKeyAt(first))
    .where('sortKey', '<', firstKeyAt(last + DAY))
    .where('originalId', 'is', null)
    .$if(region !== '', (query) => query.where(inRegions('region', [region])))
    .groupBy(['region', 'period'])
    .execute();
  const placed = cells.map((cell) => ({
    ...cell,
    child: children.find(({ code }) => cell.region?.startsWith(code))?.code ?? null,
  }));
  const countsOf = (some: typeof placed): number[] =>
    periods.map(({ label }) => some.reduce((sum, { period, count }) => sum + (period === label ? count : 0), 0));

  const { ourRegions } = await readConfig(context, collectConfig);
  const { national, localTo } = await servingSources(db, t);
  const regions = children.map(({ code, name }) => ({
    ...{ code, name: shortRegionName(name), ours: isOurs(code, ourRegions), own: localTo(code) },
    sources: localTo(code).flatMap((source) => (source.enabled ? source.name : [])),
    counts: countsOf(placed.filter(({ child }) => child === code)),
  }));
  const unplaced = placed.filter(({ child }) => child === null);
  const rest = {
    code: null,
    name: t('collect.unplaced'),
    ours: false,
    sources: [],
    own: [],
    counts: countsOf(unplaced),
  };
  return {
    periods,
    totals: countsOf(placed),
    regions: [
      ...regions.sort((a, b) => Number(b.ours) - Number(a.ours) || sumOf(b.counts) - sumOf(a.counts)),
      ...(unplaced.length > 0 ? [rest] : []),
    ],
    nationalSources: national.map(({ name }) => name),
    national,
    sampleNotices: sumOf(cells.map(({ sample }) => sample)),
  };
}

import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { Measure, Totals } from '@/lib/contract/ledger-query';
import type { Block, Words } from '@/lib/contract/report-document';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { growth, lengthOf, periodBefore, yearBefore, type Days } from '@/lib/domain/report-periods';
import type { Scope } from '../scope';
import { countText, moneyText, paragraph, percentText, table, wanText } from './figures';

const LONG_PERIOD = 60;

export interface Period extends Totals {
  name: 'current' | 'before' | 'yearBefore';
  days: Days;
}

export interface Comparison {
  current: Period;
  earlier: Period[];
}

export async function compare(scope: Scope): Promise<Comparison> {
  const period = async (name: Period['name'], days: Days): Promise<Period> => ({
    ...{ name, days },
    ...(await totalsOf(scope, { ...scope.market, ...days })),
  });
  const [before, yearAgo] = [periodBefore(scope.days), yearBefore(scope.days)];
  // For a whole year the two are the same.
  const earlier = [
    ...(yearAgo?.startDate === before.startDate ? [] : [period('before', before)]),
    ...(yearAgo ? [period('yearBefore', yearAgo)] : []),
  ];
  const [current, others] = await Promise.all([period('current', scope.days), Promise.all(earlier)]);
  return { current, earlier: others };
}

function changeWords({ t }: Scope, rate: number): string {
  const direction = Math.abs(rate) < 0.0005 ? 'level' : rate > 0 ? 'up' : 'down';
  return t(`reports.change.${direction}`, { rate: percentText(Math.abs(rate)) });
}

function against(scope: Scope, current: Period, earlier: Period): Words {
  const { t } = scope;
  const period = t(`reports.periodsInText.${earlier.name}`);
  const [lots, amount] = [growth(current.lots, earlier.lots), growth(current.amount, earlier.amount)];
  if (lots === null) return { text: t('reports.totals.noBase', { period }) };
  const values = { period, lots: changeWords(scope, lots), amount: amount === null ? '' : changeWords(scope, amount) };
  return { text: t(amount === null ? 'reports.totals.againstLots' : 'reports.totals.against', values) };
}

/** Records that cover under half of a long period tell more of what was collected than of the market. */
function patchiness({ t }: Scope, { name, days, firstDay, lastDay }: Period): Words[] {
  if (!firstDay || !lastDay || lengthOf(days) < LONG_PERIOD) return [];
  if (lengthOf({ startDate: firstDay, endDate: lastDay }) * 2 >= lengthOf(days)) return [];
  return [{ text: t('reports.totals.patchy', { period: t(`reports.periodsInText.${name}`), firstDay, lastDay }) }];
}

export function totalSentences(scope: Scope, { current, earlier }: Comparison): Words[] {
  const { t, filter, days } = scope;
  const { lots, amount, unknown, absurd } = current;
  if (lots === 0) return [{ text: t('reports.totals.empty', { ...days }) }];
  const money = amount === null ? '' : moneyText(t, amount);
  const apart = (amounts: 'unknown' | 'absurd', count: number): Words[] =>
    count > 0
      ? [{ text: t(`reports.totals.${amounts}`, { count }), href: tenderDetailAddress(filter, { amounts }) }]
      : [];
  return [
    { text: t(amount === null ? 'reports.totals.lotsOnly' : 'reports.totals.all', { ...days, lots, money }) },
    ...earlier.map((period) => against(scope, current, period)),
    ...(earlier.some((period) => period.lots > 0) ? [current, ...earlier] : []).flatMap((period) =>
      patchiness(scope, period),
    ),
    ...apart('unknown', unknown),
    ...apart('absurd', absurd),
  ];
}

export function totalBlocks(scope: Scope, comparison: Comparison): Block[] {
  const { t, market } = scope;
  const { current, earlier } = comparison;
  const rateOf = (period: Period, measure: Measure): Words => {
    const rate = period === current ? null : growth(current[measure], period[measure]);
    return { text: rate === null ? '' : `${rate > 0 ? '+' : ''}${percentText(rate)}` };
  };
  const rows = [current, ...earlier].map((period) => {
    const href = period.lots > 0 ? tenderDetailAddress(market, period.days) : undefined;
    return [
      { text: `${t(`reports.periods.${period.name}`)} ${t('reports.days', { ...period.days })}` },
      ...[{ text: countText(period.lots), href }, rateOf(period, 'lots')],
      ...[{ text: wanText(period.amount), href: period.amount === null ? undefined : href }, rateOf(period, 'amount')],
      { text: countText(period.unknown + period.absurd) },
    ];
  });
  return [
    paragraph(...totalSentences(scope, comparison)),
    ...table(
      t('reports.totals.comparison'),
      [
        [t('reports.columns.period'), 'name'],
        [t('statistics.measures.lots'), 'figure'],
        [t('reports.columns.lotsChange'), 'figure'],
        [t('statistics.amountInWan'), 'figure'],
        [t('reports.columns.amountChange'), 'figure'],
        [t('reports.columns.uncounted'), 'figure'],
      ],
      rows,
    ),
  ];
}

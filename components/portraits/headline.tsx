import { formatFigure } from '@/components/ui/chart/figures';
import { unitOf, valueOf } from '@/components/ui/ledger/points';
import { Link } from '@/components/ui/link';
import type { Tile } from '@/components/ui/tiles';
import type { Trend } from '@/lib/contract/portraits';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { scaled } from '@/lib/domain/money';
import { growth as rateOfGrowth } from '@/lib/domain/report-periods';
import type { Portrait } from './load';

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** `+12.5%`. There is no growth from nothing. */
export function growth(now: number | null, before: number | null): string | null {
  const rate = rateOfGrowth(now, before);
  return rate === null ? null : (rate >= 0 ? '+' : '') + percent(rate);
}

/** A year in which the company's records only begin is no base for a rate of growth. */
export function isWholeYear({ years }: Trend, year: number): boolean {
  return (years[0]?.firstDay ?? '') < `${year}-02`;
}

function yearOnYear({ t, trend, allTime, measure }: Portrait): Tile[] {
  if (!trend.year || !trend.toDate || trend.toDate.before.lots === 0) return [];
  const { current, before } = trend.toDate;
  const addressOf = ({ startDate, endDate }: typeof current): string =>
    tenderDetailAddress(allTime, { startDate, endDate });
  const [value, base] = [valueOf(current, measure), valueOf(before, measure)];
  const { unit, decimals } = unitOf(t, measure);
  const change = isWholeYear(trend, trend.year - 1) && growth(value, base);
  const note = (
    <>
      <Link href={addressOf(before)}>
        {t('portraits.yearBefore', { figure: `${formatFigure(base, decimals)} ${unit}` })}
      </Link>
      {change && <div>{t('portraits.change', { change })}</div>}
    </>
  );
  const label = t('statistics.conditions.year', { name: String(trend.year) });
  return [
    { label, unit, note, href: addressOf(current), value: value === null ? null : formatFigure(value, decimals) },
  ];
}

export function headlineOf(portrait: Portrait): Tile[] {
  const { t, side, filter, summary, assessment } = portrait;
  const { totals, counterpartCount, repeat } = summary;
  const href = tenderDetailAddress(filter);
  return [
    {
      ...{ label: t(`portraits.${side}.amount`), href },
      value: totals.amount === null ? null : scaled(totals.amount).sum,
      unit: t(scaled(totals.amount ?? 0).unit === 'yi' ? 'ui.chart.yi' : 'statistics.units.amount'),
      note: totals.amount === null && t('statistics.lots.undisclosed'),
    },
    { label: t('statistics.measures.lots'), value: formatFigure(totals.lots), unit: t('statistics.units.lots'), href },
    {
      ...{ label: t(`portraits.${side}.counterparts`), unit: t('portraits.companiesUnit'), href },
      value: counterpartCount > 0 ? formatFigure(counterpartCount) : null,
      note: repeat.companies > 0 && t('portraits.repeating', { count: repeat.companies }),
    },
    ...yearOnYear(portrait),
    {
      ...{ label: t(`evaluation.sides.${side}`), unit: t('evaluation.points'), href: '#score' },
      value: assessment?.score?.toFixed(1) ?? null,
      note: assessment?.score == null && t('evaluation.noScore'),
    },
  ];
}

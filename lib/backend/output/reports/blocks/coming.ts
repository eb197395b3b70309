import { searchForecasts } from '@/lib/backend/analysis/forecasts/list';
import type { Block } from '@/lib/contract/report-document';
import { forecastAddress } from '@/lib/domain/forecasts';
import { linkedMarket, marketIn } from '@/lib/domain/market';
import { toQuery } from '@/lib/domain/route';
import type { Scope } from '../scope';
import { DASH, paragraph, table, wanText } from './figures';
import { companyWords, TOP } from './rankings';

const DAYS_AHEAD = 180;

/** As of today, whatever the report's period. */
export async function comingBlocks({ db, now, t, market }: Scope, most = TOP): Promise<Block[]> {
  const filter = { region: market.region, industry: market.industry, ...marketIn(market), withinDays: DAYS_AHEAD };
  const { rows, totalRows, totalCapped } = await searchForecasts(
    db,
    { ...filter, sortField: 'amount', pageSize: most },
    now,
  );
  if (totalRows === 0) return [paragraph({ text: t('reports.industry.nothingComing', { days: DAYS_AHEAD }) })];
  const text = t('reports.industry.comingCount', { days: DAYS_AHEAD, count: totalRows, more: totalCapped ? '+' : '' });
  return [
    paragraph({ text, href: `/bidsNotice${toQuery({ ...filter, ...linkedMarket(filter) })}` }),
    ...table(
      t('reports.industry.coming'),
      [
        [t('statistics.lots.title'), 'name'],
        [t('statistics.dimensions.buyer'), 'name'],
        [t('reports.columns.grounds'), 'short'],
        [t('reports.columns.expectedAmount'), 'figure'],
        [t('reports.columns.expected'), 'short'],
      ],
      rows.map((row) => [
        { text: row.name, href: forecastAddress(row) },
        companyWords(row.buyer === null ? null : { id: row.buyerId, name: row.buyer }),
        { text: t(`forecasts.kinds.${row.kind}`) },
        { text: wanText(row.amount) },
        { text: row.windowStart?.slice(0, 7) ?? DASH },
      ]),
    ),
  ];
}

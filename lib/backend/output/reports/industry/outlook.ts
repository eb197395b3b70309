import { searchForecasts } from '@/lib/backend/analysis/forecasts/list';
import { frequentWordsOf } from '@/lib/backend/sales/portraits/notices';
import type { Block } from '@/lib/contract/report-document';
import { forecastAddress } from '@/lib/domain/forecasts';
import { toQuery } from '@/lib/domain/route';
import { linkedMarket, marketIn } from '@/lib/domain/market';
import { DASH, paragraph, table, wanText } from '../blocks/figures';
import { companyWords, TOP } from '../blocks/rankings';
import type { Scope } from '../scope';

const MOST_WORDS = 20;
const DAYS_AHEAD = 180;

export async function wordBlocks(scope: Scope, userId: string): Promise<Block[]> {
  const { t, market, days } = scope;
  const notices = { region: market.region, industry: market.industry, ...marketIn(market), ...days };
  const { since, words } = await frequentWordsOf({ ...scope, userId }, notices, MOST_WORDS);
  const repeated = words.filter((word) => word.notices > 1);
  if (repeated.length === 0) return [];
  const search = { ...notices, startDate: since ?? days.startDate, scope: 'title', synonyms: false };
  const first = repeated.slice(0, 3).map(({ word }) => t('reports.quoted', { word: word.toUpperCase() }));
  const chips = repeated.map(({ word, notices: count }) => ({
    text: `${word.toUpperCase()} ${count}`,
    href: `/opportunityCheck${toQuery({ ...search, keyword: word })}`,
  }));
  return [
    paragraph({
      text: t('reports.industry.topWords', { since: search.startDate, words: first.join(t('reports.comma')) }),
    }),
    { kind: 'chips', label: t('reports.industry.words'), chips },
  ];
}

/** As of today, whatever the report's period. */
export async function comingBlocks({ db, now, t, market }: Scope): Promise<Block[]> {
  const filter = { region: market.region, industry: market.industry, ...marketIn(market), withinDays: DAYS_AHEAD };
  const { rows, totalRows, totalCapped } = await searchForecasts(
    db,
    { ...filter, sortField: 'amount', pageSize: TOP },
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

import type { ReactNode } from 'react';
import { Chart } from '@/components/ui/chart/chart';
import { Columns } from '@/components/ui/columns';
import { Empty } from '@/components/ui/empty';
import { ledgerFields, ledgerFilterIn } from '@/components/ui/ledger/filters';
import { noteOf, unitOf, valueOf } from '@/components/ui/ledger/points';
import { TotalsLine } from '@/components/ui/ledger/totals-line';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import type { PageContext } from '@/components/ui/page/define-page';
import { Panel } from '@/components/ui/panel';
import type { Measure } from '@/lib/contract/ledger-query';
import type { PartyRow } from '@/lib/contract/portraits';
import { companyAddress, portraitAddress, tenderDetailAddress } from '@/lib/domain/company-addresses';
import type { Side } from '@/lib/domain/evaluation';
import { single } from '@/lib/web/addresses';
import { call, send } from '@/lib/web/api';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';
import { partyColumns } from './ranking-columns';

const SIDES = {
  buyer: { path: '/purchaser', topTen: 'GET /workbenches/statistic/company/topTen' },
  winner: { path: '/tenderer', topTen: 'GET /workbenches/statistic/wtb/company/topTen' },
} as const;

const MEASURES: Measure[] = ['amount', 'lots'];

/** The list of buyers, or of winners, with its top tens. */
export async function rankingPage(
  side: Side,
  { query: given, title, t }: PageContext<'/purchaser'>,
): Promise<ReactNode> {
  const { path, topTen } = SIDES[side];
  // A link that names a company looks for it in the whole market.
  const filter = ledgerFilterIn(inMarket(given, !given.companyName));
  const query = { ...given, ...filter };
  const companyName = single(given.companyName)?.trim();
  const { pageNo, pageSize, sortField, sortOrder } = given;
  const [reply, whole, fields] = await Promise.all([
    send('POST /workbenches/company/search', { ...filter, side, companyName, pageNo, pageSize, sortField, sortOrder }),
    send('POST /workbenches/statistic/company/history', { ...filter, pageSize: 1 }),
    ledgerFields(t, query),
  ]);
  const isLong = reply.success && reply.data.totalRows > 1 && reply.data.pageNo === 1;
  const tops = await Promise.all(
    (isLong ? MEASURES : []).map(async (measure) => ({
      measure,
      rows: await call(topTen, { ...filter, companyName, sortField: measure }),
    })),
  );
  const lotsOf = ({ id }: PartyRow): string => tenderDetailAddress(filter, { [`${side}Id`]: id });
  const { period, region, industry, keyCodes, method, branches, startDate, endDate } = fields;
  return listPage({
    ...{ path, query, reply },
    name: side,
    label: t(`portraits.ranking.${side}.list`),
    header: {
      title,
      description: whole.success && (
        <TotalsLine totals={whole.data.totals} filter={filter} lead={companyName && t('portraits.ranking.everyone')} />
      ),
    },
    filters: {
      fields: [
        {
          ...{ name: 'companyName', kind: 'search', suggest: 'company' },
          ...{ label: t('companies.name'), placeholder: t('portraits.nameHint') },
        },
      ],
      children: <MarketChips {...{ path, query }} />,
      more: [period, region, industry, keyCodes, method, branches],
      advanced: [startDate, endDate],
    },
    columns: partyColumns(t, side, filter),
    exports: { kind: `${side}s`, query: { ...filter, companyName, sortField, sortOrder } },
    sortedBy: 'amount',
    empty: (
      <Empty title={t(`portraits.ranking.${side}.none`)} hint={t('portraits.ranking.noneHint')}>
        {companyName && (
          <Link href={companyAddress({ name: companyName })}>
            {t('portraits.ranking.lookUp', { name: companyName })}
          </Link>
        )}
      </Empty>
    ),
    after: (
      <Columns>
        {tops.map(({ measure, rows }) => (
          <Panel key={measure} title={t(`portraits.ranking.topTen.${measure}`)}>
            <Chart
              kind="ranking"
              label={t(`portraits.ranking.topTen.${measure}`)}
              {...unitOf(t, measure)}
              points={rows.map((row) => ({
                ...{
                  label: row.name,
                  labelHref: portraitAddress(side, row, { branches: filter.branches }),
                  href: lotsOf(row),
                },
                ...{ values: [valueOf(row, measure)], note: noteOf(t, row, measure) },
              }))}
            />
          </Panel>
        ))}
      </Columns>
    ),
  });
}

import { Amount } from '@/components/ui/amount';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import { buyerColumn } from '@/components/ui/notice/columns';
import { SampleTag } from '@/components/ui/notice/tags';
import type { Translate } from '@/components/ui/page/define-page';
import type { Forecast } from '@/lib/contract/forecasts';
import { ellipsis } from '@/lib/domain/ellipsis';
import { forecastAddress } from '@/lib/domain/forecasts';
import { toQuery } from '@/lib/domain/route';
import { ForecastState, groundsText, KindTag, Parties, windowText } from './parts';

const LONGEST_GROUNDS = 100;
const LONGEST_TAB = 30;

export function forecastColumns(t: Translate): Column<Forecast>[] {
  return [
    {
      key: 'name',
      header: t('forecasts.name'),
      card: 'title',
      cell: (row) => (
        <>
          <div className="two-lines">
            {row.sample && <SampleTag />}{' '}
            <Link
              href={forecastAddress(row) + toQuery({ selfTitle: ellipsis(row.name, LONGEST_TAB) })}
              title={row.name}
            >
              {row.name}
            </Link>
          </div>
          <small>{ellipsis(groundsText(t, row), LONGEST_GROUNDS)}</small>
        </>
      ),
    },
    { key: 'kind', header: t('forecasts.kind'), card: 'under', cell: ({ kind }) => <KindTag kind={kind} /> },
    {
      key: 'state',
      header: t('forecasts.state'),
      card: 'under',
      cell: (row) => <ForecastState forecast={row} />,
    },
    { ...buyerColumn(t), card: 'under' },
    { key: 'regionName', header: t('notice.fields.region'), card: 'under', cell: (row) => row.regionName },
    {
      key: 'amount',
      header: t('ui.amountHeader'),
      width: 112,
      align: 'right',
      sort: 'desc',
      cell: ({ amount }) => amount !== null && <Amount fen={amount} />,
    },
    { key: 'window', header: t('forecasts.window'), width: 150, sort: 'asc', cell: (row) => windowText(t, row) },
    {
      key: 'suppliers',
      header: t('forecasts.supplier'),
      width: 140,
      card: 'wide',
      cell: ({ suppliers }) =>
        suppliers.length > 0 && (
          <div className="two-lines">
            <Parties parties={suppliers} />
          </div>
        ),
    },
    {
      key: 'madeOn',
      header: t('forecasts.madeOn'),
      width: 120,
      sort: 'desc',
      hidden: true,
      cell: ({ madeOn }) => madeOn,
    },
  ];
}

import type { ReactNode } from 'react';
import { Amount } from '@/components/ui/amount';
import { formatFigure } from '@/components/ui/chart/figures';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag } from '@/components/ui/tag';
import type { PartyRow } from '@/lib/contract/portraits';
import { portraitAddress, tenderDetailAddress } from '@/lib/domain/company-addresses';
import type { Side } from '@/lib/domain/evaluation';
import type { Query } from '@/lib/web/addresses';

export function partyColumns(t: Translate, side: Side, filter: Query): Column<PartyRow>[] {
  const linked = ({ id }: PartyRow, figure: ReactNode, amounts?: string): ReactNode => (
    <Link href={tenderDetailAddress(filter, { [`${side}Id`]: id, amounts })}>{figure}</Link>
  );
  const name = (row: PartyRow): ReactNode => (
    <div className="two-lines">
      <Link href={portraitAddress(side, row, { branches: filter.branches })}>{row.name}</Link>{' '}
      {row.placeName && <Tag>{row.placeName}</Tag>} {row.operatorName && <Tag tone="blue">{row.operatorName}</Tag>}
    </div>
  );
  const uncounted = (key: 'unknown' | 'absurd'): Column<PartyRow> => ({
    ...{ key, header: t(`statistics.amounts.${key}`), width: 110, align: 'right' },
    cell: (row) => row[key] > 0 && linked(row, formatFigure(row[key]), key),
  });
  return [
    { key: 'rank', header: t('portraits.ranking.rank'), width: 64, card: 'none', cell: ({ rank }) => rank },
    { key: 'name', header: t(`statistics.dimensions.${side}`), card: 'title', cell: name },
    {
      ...{ key: 'amount', header: t('ui.amountHeader'), width: 150, align: 'right', sort: 'desc' },
      cell: (row) => row.amount !== null && linked(row, <Amount fen={row.amount} />),
    },
    {
      ...{ key: 'lots', header: t('statistics.measures.lots'), width: 116, align: 'right', sort: 'desc' },
      cell: (row) => linked(row, formatFigure(row.lots)),
    },
    uncounted('unknown'),
    uncounted('absurd'),
    { key: 'lastDay', header: t('portraits.lastDay'), width: 116, cell: ({ lastDay }) => lastDay },
  ];
}

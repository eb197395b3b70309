import { Amount } from '@/components/ui/amount';
import type { Column } from '@/components/ui/list/types';
import { buyerColumn } from '@/components/ui/notice/columns';
import type { Translate } from '@/components/ui/page/define-page';
import type { Pursuit } from '@/lib/contract/pursuits';
import { formatDay } from '@/lib/domain/time';
import type { Rights } from './rights';
import { RowAction } from './row-action';
import { StageTag } from './stage-tag';
import { nextStepOf, PursuitLink, Standing } from './standing';

export function pursuitColumns(t: Translate, rights: Rights): Column<Pursuit>[] {
  return [
    {
      key: 'title',
      header: t('pursuits.fields.title'),
      card: 'title',
      cell: (row) => (
        <>
          <div className="two-lines">
            <PursuitLink pursuit={row} />
          </div>
          <small>{row.reason ? t(`pursuits.reasons.${row.reason}`) : nextStepOf(row)}</small>
        </>
      ),
    },
    {
      key: 'stage',
      header: t('pursuits.fields.stage'),
      width: 100,
      card: 'bare',
      cell: (row) => <StageTag pursuit={row} />,
    },
    {
      key: 'due',
      header: t('pursuits.fields.left'),
      width: 118,
      sort: 'asc',
      card: 'bare',
      cell: (row) =>
        row.projectState && (
          <div className="stacked">
            <Standing pursuit={row} />
          </div>
        ),
    },
    { key: 'bidDeadline', header: t('pursuits.fields.bidDeadline'), width: 138, cell: (row) => row.bidDeadline },
    { ...buyerColumn(t), card: 'under' },
    {
      key: 'budget',
      header: t('pursuits.fields.budget'),
      width: 116,
      align: 'right',
      sort: 'desc',
      cell: ({ budget }) => budget !== null && <Amount fen={budget} />,
    },
    { key: 'owner', header: t('pursuits.fields.owner'), width: 84, cell: (row) => row.owner },
    {
      key: 'updatedAt',
      header: t('pursuits.fields.updatedAt'),
      width: 104,
      sort: 'desc',
      hidden: true,
      cell: (row) => formatDay(row.updatedAt),
    },
    {
      key: 'action',
      header: t('pursuits.fields.action'),
      width: 84,
      card: 'actions',
      cell: (pursuit) => <RowAction {...{ pursuit, rights }} />,
    },
  ];
}

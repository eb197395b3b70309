import type { ListedNotice } from '@/lib/contract/notices';
import { Amount } from '../amount';
import { CompanyLink, CompanyLinks } from '../company-link';
import type { Column } from '../list/types';
import type { Translate } from '../page/define-page';
import { Deadlines, hasDeadlines } from './deadlines';
import { TypeTag } from './tags';
import { sourcesOf, TitleCell } from './title-cell';

export function buyerColumn(
  t: Translate,
): Column<{ buyer: string | null; buyerId?: string | null; region?: string | null }> {
  return {
    key: 'buyer',
    header: t('notice.fields.buyer'),
    width: 150,
    card: 'wide',
    cell: ({ buyer, buyerId, region }) =>
      buyer && (
        <div className="two-lines">
          <CompanyLink name={buyer} id={buyerId} region={region} />
        </div>
      ),
  };
}

/** The columns of every list of notices. A keyword is marked, and carried on to the notice's page. */
export function noticeColumns(t: Translate, keyword = ''): Column<ListedNotice>[] {
  return [
    {
      key: 'title',
      header: t('notice.fields.title'),
      card: 'title',
      cell: (row) => <TitleCell row={row} keyword={keyword} />,
    },
    {
      key: 'type',
      header: t('notice.fields.type'),
      card: 'under',
      cell: ({ type }) => type && <TypeTag type={type} />,
    },
    { ...buyerColumn(t), card: 'under' },
    {
      key: 'regionName',
      header: t('notice.fields.region'),
      card: 'under',
      cell: ({ regionName }) => regionName,
    },
    {
      key: 'amount',
      header: t('ui.amountHeader'),
      width: 96,
      card: 'bare',
      align: 'right',
      sort: 'desc',
      cell: ({ amount }) => amount !== null && <Amount fen={amount} />,
    },
    {
      key: 'bidDeadline',
      header: t('notice.deadlines'),
      width: 148,
      sort: 'asc',
      card: 'bare',
      cell: (row) => hasDeadlines(row) && <Deadlines row={row} />,
    },
    {
      key: 'publishedAt',
      header: t('notice.fields.publishedAt'),
      width: 100,
      sort: 'desc',
      card: 'none',
      cell: ({ publishedAt }) => publishedAt.slice(0, 10),
    },
    {
      key: 'winners',
      header: t('notice.fields.winners'),
      width: 170,
      card: 'wide',
      hidden: true,
      cell: ({ winners, region }) =>
        winners.length > 0 && (
          <div className="two-lines">
            <CompanyLinks names={winners} region={region} />
          </div>
        ),
    },
    {
      key: 'projectNo',
      header: t('notice.fields.projectNo'),
      width: 150,
      hidden: true,
      cell: ({ projectNo }) => projectNo,
    },
    { key: 'source', header: t('notice.fields.source'), width: 130, hidden: true, cell: sourcesOf },
  ];
}

import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { NoticeLink } from '@/components/ui/notice/notice-link';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import { Tag } from '@/components/ui/tag';
import type { Outlook, PastPurchase, Rival } from '@/lib/contract/forecasts';
import { formatWan } from '@/lib/domain/money';
import { Parties } from './parts';

/** What decides a bid. A panel with nothing to show is left out. */
export function OutlookPanels({ outlook: { history, rivals, similar } }: { outlook: Outlook }): ReactNode {
  return (
    <>
      {history.length > 0 && <History history={history} />}
      {rivals.length > 0 && <Rivals rivals={rivals} />}
      {similar.length > 0 && <Similar similar={similar} />}
    </>
  );
}

function History({ history }: { history: PastPurchase[] }): ReactNode {
  const [t, format] = [useTranslations('outlook'), useFormatter()];
  return (
    <Panel id="history" title={t('history')}>
      <SmallTable
        label={t('history')}
        rows={history}
        columns={[
          {
            key: 'title',
            header: t('project'),
            card: 'title',
            cell: ({ id, title, likeBy }) => (
              <>
                <NoticeLink id={id} calm>
                  {title}
                </NoticeLink>{' '}
                {likeBy === 'productLine' && <Tag>{t('sameLine')}</Tag>}
              </>
            ),
          },
          { key: 'day', header: t('day'), align: 'right', card: 'bare', cell: ({ day }) => day },
          {
            key: 'winners',
            header: t('winners'),
            width: 150,
            card: 'wide',
            cell: ({ winners }) => winners.length > 0 && <Parties parties={winners} />,
          },
          {
            key: 'budget',
            header: t('budget'),
            align: 'right',
            cell: ({ budget }) => budget !== null && formatWan(budget),
          },
          {
            key: 'amount',
            header: t('amount'),
            align: 'right',
            cell: ({ amount, resultId }) =>
              amount !== null && resultId && <NoticeLink id={resultId}>{formatWan(amount)}</NoticeLink>,
          },
          {
            key: 'share',
            header: t('share'),
            align: 'right',
            cell: ({ share }) => share !== null && format.number(share, { style: 'percent', minimumFractionDigits: 1 }),
          },
        ]}
      />
    </Panel>
  );
}

const MOST_DAYS = 4;

function Rivals({ rivals }: { rivals: Rival[] }): ReactNode {
  const t = useTranslations('outlook');
  const days = (notices: Rival['bids']): ReactNode =>
    notices.length > 0 &&
    notices.slice(0, MOST_DAYS).flatMap(({ id, title, day }, at) => [
      at > 0 && '、',
      <span key={id} title={title} style={{ whiteSpace: 'nowrap' }}>
        <NoticeLink id={id} calm>
          {day}
        </NoticeLink>
      </span>,
    ]);
  return (
    <Panel id="rivals" title={t('rivals')}>
      <SmallTable
        label={t('rivals')}
        rows={rivals}
        columns={[
          {
            key: 'name',
            header: t('company'),
            card: 'title',
            cell: ({ id, name }) => <CompanyLink id={id} name={name} />,
          },
          {
            key: 'here',
            header: t('wonHere'),
            cell: ({ wins }) => days(wins.filter(({ sameBuyer }) => sameBuyer)),
          },
          { key: 'bids', header: t('bidHere'), cell: ({ bids }) => days(bids) },
          {
            key: 'near',
            header: t('wonNearby'),
            cell: ({ wins }) => days(wins.filter(({ sameBuyer }) => !sameBuyer)),
          },
        ]}
      />
      <p className="aside">{t('rivalsHint')}</p>
    </Panel>
  );
}

function Similar({ similar }: Pick<Outlook, 'similar'>): ReactNode {
  const t = useTranslations();
  return (
    <Panel id="similar" title={t('outlook.similar')} className="no-print">
      <SmallTable
        label={t('outlook.similar')}
        rows={similar}
        columns={[
          {
            key: 'title',
            header: t('notice.fields.title'),
            card: 'title',
            cell: ({ id, title }) => (
              <NoticeLink id={id} calm>
                {title}
              </NoticeLink>
            ),
          },
          {
            key: 'buyer',
            header: t('notice.fields.buyer'),
            width: 170,
            card: 'wide',
            cell: ({ buyer, region }) => buyer && <CompanyLink name={buyer} region={region} />,
          },
          {
            key: 'amount',
            header: t('notice.fields.amountInWan'),
            align: 'right',
            cell: ({ amount }) => amount !== null && formatWan(amount),
          },
          { key: 'day', header: t('outlook.day'), align: 'right', card: 'bare', cell: ({ day }) => day },
        ]}
      />
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { AbsurdRow } from '@/lib/contract/absurd-amounts';
import { formatWan, formatYuan, fromWan, type Fen } from '@/lib/domain/money';
import { formatDay } from '@/lib/domain/time';

export function absurdColumns(t: Translate, confirmed: boolean): Column<AbsurdRow>[] {
  const sumOf = (fen: Fen): string =>
    fen < fromWan(1)
      ? t('absurdAmounts.yuan', { yuan: formatYuan(fen) })
      : t('statistics.totals.amount', { amount: formatWan(fen) });
  const verb = confirmed ? 'undo' : 'confirm';
  const action = ({ noticeId, amount }: AbsurdRow): ReactNode => (
    <Form
      route={`POST /workbenches/absurdAmount/${verb}`}
      values={{ noticeId, amount }}
      dialog={{
        opener: t(`absurdAmounts.${verb}`),
        title: t(`absurdAmounts.${verb}`),
        text: t(`absurdAmounts.${verb}Text`, { sum: sumOf(amount) }),
      }}
      button={{ size: 'small' }}
      submit={t(`absurdAmounts.${verb}`)}
      done={t(`absurdAmounts.${verb}Done`)}
    />
  );
  const by: Column<AbsurdRow> = {
    ...{ key: 'by', header: t('absurdAmounts.by'), width: 170 },
    cell: ({ confirmedBy, confirmedAt }) =>
      [confirmedBy, confirmedAt && formatDay(confirmedAt)].filter(Boolean).join(' '),
  };
  return [
    {
      ...{ key: 'title', header: t('statistics.lots.title'), card: 'title' },
      cell: ({ noticeId, title }) => (
        <Link className="two-lines" href={`/bidsDetails/${noticeId}`}>
          {title}
        </Link>
      ),
    },
    {
      key: 'buyer',
      header: t('statistics.dimensions.buyer'),
      width: 220,
      card: 'wide',
      cell: ({ buyer, region }) => <CompanyLink name={buyer} region={region} />,
    },
    {
      key: 'amount',
      header: t('absurdAmounts.stated'),
      width: 170,
      align: 'right',
      cell: ({ amount }) => sumOf(amount),
    },
    ...(confirmed ? [by] : []),
    { key: 'actions', header: t('reports.actions'), width: 130, card: 'actions', cell: action },
  ];
}

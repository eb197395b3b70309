import type { ReactNode } from 'react';
import type { LotRow } from '@/lib/contract/statistics';
import { formatWan } from '@/lib/domain/money';
import { Amount } from '../amount';
import { CompanyLink } from '../company-link';
import { Link } from '../link';
import type { Column } from '../list/types';
import type { Translate } from '../page/define-page';
import { Tag } from '../tag';
import { formatShare } from '@/lib/domain/prices';

/** A longer one is a sentence about a scale of fees. */
const LONGEST_RATE = 10;

function partyColumn(t: Translate, key: 'buyer' | 'winner' | 'agency'): Column<LotRow> {
  const cell = ({ [key]: party }: LotRow): ReactNode =>
    party && (
      <div className="two-lines">
        <CompanyLink {...party} />
      </div>
    );
  return { key, cell, header: t(`statistics.dimensions.${key}`), width: 180, card: 'wide', hidden: key === 'agency' };
}

function amountOf(t: Translate, { amount, absurdAmount, rate }: LotRow): ReactNode {
  if (amount !== null) return <Amount fen={amount} />;
  if (absurdAmount !== null) return <Tag tone="orange">{t('statistics.lots.absurd')}</Tag>;
  if (rate === null) return t('statistics.lots.undisclosed');
  return rate.length <= LONGEST_RATE ? rate : <span title={rate}>{t('statistics.lots.byRate')}</span>;
}

/** The columns of every list of awarded lots. */
export function lotColumns(t: Translate, { withBudget = false } = {}): Column<LotRow>[] {
  const title = (row: LotRow): ReactNode => (
    <div className="two-lines">
      {row.basis === 'candidates' && <Tag tone="gold">{t('statistics.lots.candidate')}</Tag>}{' '}
      {row.lot && row.lot.length <= 8 && <Tag>{row.lot}</Tag>}{' '}
      <Link href={`/bidsDetails/${row.noticeId}`}>{row.title}</Link>
    </div>
  );
  const money = { width: 124, align: 'right' } as const;
  return [
    { key: 'title', header: t('statistics.lots.title'), card: 'title', cell: title },
    { ...partyColumn(t, 'buyer'), card: 'under' },
    partyColumn(t, 'winner'),
    {
      key: 'amount',
      header: t('ui.amountHeader'),
      ...money,
      card: 'bare',
      sort: 'desc',
      cell: (row) => amountOf(t, row),
    },
    {
      ...{ key: 'budget', header: t('statistics.budgetInWan'), ...money, hidden: !withBudget },
      cell: ({ budget }) => budget !== null && formatWan(budget),
    },
    {
      ...{ key: 'share', header: t('decision.prices.share'), ...money, width: 84, hidden: !withBudget },
      cell: ({ amount, budget }) => amount !== null && budget !== null && formatShare(amount / budget),
    },
    { key: 'region', header: t('search.region'), card: 'under', cell: (row) => row.regionName },
    { key: 'day', header: t('statistics.lots.day'), width: 104, card: 'bare', sort: 'desc', cell: (row) => row.day },
    {
      ...{ key: 'method', header: t('statistics.dimensions.method'), width: 104, hidden: true },
      cell: ({ method }) => method && t(`statistics.methods.${method}`),
    },
    partyColumn(t, 'agency'),
    { key: 'operator', header: t('companies.operator'), width: 104, hidden: true, cell: (row) => row.operatorName },
    { key: 'projectNo', header: t('notice.fields.projectNo'), width: 150, hidden: true, cell: (row) => row.projectNo },
  ];
}

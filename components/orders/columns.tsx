import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { Order } from '@/lib/contract/orders';
import { formatMinute } from '@/lib/domain/time';
import { OrderActions } from './actions';
import { OrderStateTag } from './state-tag';

export function orderColumns(t: Translate, mayCancel: boolean): Column<Order>[] {
  return [
    {
      key: 'name',
      header: t('orders.file'),
      card: 'title',
      cell: ({ id, name }) => (
        <Link className="two-lines" href={`/orders/${id}`}>
          {name}
        </Link>
      ),
    },
    {
      key: 'state',
      header: t('orders.state'),
      width: 110,
      card: 'bare',
      cell: (order) => <OrderStateTag order={order} />,
    },
    {
      key: 'rows',
      header: t('orders.rows'),
      width: 90,
      align: 'right',
      cell: ({ rows }) => rows?.toLocaleString('en-US'),
    },
    { key: 'owner', header: t('orders.owner'), width: 100, card: 'bare', cell: ({ owner }) => owner },
    {
      key: 'createdAt',
      header: t('orders.createdAt'),
      width: 145,
      card: 'bare',
      cell: ({ createdAt }) => formatMinute(createdAt),
    },
    {
      key: 'expiresAt',
      header: t('orders.expiresAt'),
      width: 145,
      cell: ({ state, expiresAt }) => state === 'ready' && expiresAt && formatMinute(expiresAt),
    },
    {
      key: 'actions',
      header: t('orders.actions'),
      width: 110,
      card: 'actions',
      cell: (order) => <OrderActions {...{ order, mayCancel }} inRow />,
    },
  ];
}

import Button from '@mui/material/Button';
import { Actions, NoSubscriptions, Outlets } from '@/components/subscriptions/parts';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import type { Subscription } from '@/lib/contract/subscriptions';
import { send } from '@/lib/web/api';

const path = '/subscriptions';

export default definePage(path, async ({ query, title, t }) => {
  const actions = (
    <>
      <Button href="/opportunityCheck" variant="contained">
        {t('subscriptions.add')}
      </Button>
      <Button href="/subscriptions/digest" variant="outlined">
        {t('subscriptions.digest')}
      </Button>
      <Button href="/account/settings/channels" variant="outlined">
        {t('delivery.title')}
      </Button>
    </>
  );
  return listPage<Subscription>({
    ...{ path, query, reply: await send('GET /subscriptions/list') },
    name: 'subscriptions',
    label: t('subscriptions.mine'),
    header: { title, description: t('subscriptions.description'), actions },
    columns: [
      {
        ...{ key: 'name', header: t('subscriptions.name'), width: 180, card: 'title' },
        cell: ({ id, name }) => <Link href={`${path}/${id}`}>{name}</Link>,
      },
      {
        key: 'conditions',
        header: t('subscriptions.conditions'),
        card: 'wide',
        cell: (row) => row.conditions.join(' · '),
      },
      { key: 'outlets', header: t('subscriptions.how'), card: 'bare', cell: (row) => <Outlets subscription={row} /> },
      {
        ...{ key: 'hits', header: t('subscriptions.recentHits'), width: 130, align: 'right' },
        cell: ({ id, recentHits }) => <Link href={`${path}/${id}`}>{recentHits}</Link>,
      },
      {
        key: 'actions',
        header: t('words.actions'),
        width: 240,
        card: 'actions',
        cell: (row) => <Actions subscription={row} small />,
      },
    ],
    empty: <NoSubscriptions />,
  });
});

import { Form } from '@/components/ui/form/form';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';

const path = '/exportQuotas';

export default definePage(path, async ({ query, title, t }) =>
  listPage({
    ...{ path, query, reply: await send('GET /workbenches/exportQuota/list') },
    name: 'exportQuotas',
    label: t('orders.quotas.list'),
    header: { title, description: t('orders.quotas.description') },
    columns: [
      { key: 'name', header: t('orders.quotas.role'), card: 'title', cell: ({ name }) => name },
      {
        key: 'staff',
        header: t('orders.quotas.staff'),
        width: 120,
        align: 'right',
        cell: ({ staff }) => String(staff),
      },
      {
        ...{ key: 'rowsADay', header: t('orders.quotas.rowsADay'), width: 200, align: 'right' },
        cell: ({ rowsADay }) => rowsADay?.toLocaleString('en-US') ?? t('ui.any'),
      },
      {
        ...{ key: 'actions', header: t('orders.actions'), width: 120, card: 'actions' },
        cell: ({ id, name, rowsADay }) => (
          <Form
            route="POST /workbenches/exportQuota/edit"
            values={{ id }}
            dialog={{ opener: t('orders.quotas.edit'), title: name }}
            button={{ size: 'small' }}
            fields={[
              {
                name: 'rowsADay',
                label: t('orders.quotas.rowsADay'),
                kind: 'number',
                value: rowsADay,
                hint: t('orders.quotas.hint'),
              },
            ]}
            submit={t('orders.quotas.save')}
          />
        ),
      },
    ],
    empty: null,
  }),
);

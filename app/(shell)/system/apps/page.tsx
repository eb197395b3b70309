import { appColumns, AppForm } from '@/components/platform/apps';
import { Empty } from '@/components/ui/empty';
import { searchField } from '@/components/ui/form/common-fields';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/system/apps';

export default definePage(path, async ({ query, user, title, t }) =>
  listPage({
    ...{ path, query, reply: await send('GET /sysApp/list', query) },
    name: 'apps',
    label: t('menuAdmin.apps.list'),
    header: { title, description: t('menuAdmin.apps.description'), actions: may(user, 'menu:add') && <AppForm /> },
    filters: { fields: [searchField(t, t('admin.nameOrCode'))] },
    columns: appColumns(t, user),
    empty: <Empty title={t('admin.noRecords')} hint={t('people.loosen')} />,
  }),
);

import { typeColumns, TypeForm } from '@/components/platform/dictionaries';
import { Empty } from '@/components/ui/empty';
import { searchField } from '@/components/ui/form/common-fields';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/system/dictionaries';

export default definePage(path, async ({ query, user, title, t }) => {
  const code = { name: 'code', label: t('admin.code'), placeholder: t('admin.code'), width: 120 };
  return listPage({
    ...{ path, query, reply: await send('GET /sysDictType/page', query) },
    name: 'dictionaries',
    label: t('dictionaries.list'),
    header: { title, description: t('dictionaries.description'), actions: may(user, 'dictionary:add') && <TypeForm /> },
    filters: { fields: [{ ...searchField(t, t('admin.name')), name: 'name' }, code] },
    columns: typeColumns(t, user),
    empty: <Empty title={t('admin.noRecords')} hint={t('people.loosen')} />,
  });
});
